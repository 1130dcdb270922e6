## Alrededor de cada página

site-tagline = Juegos de lógica y estrategia para el aula, con corrección exacta.
site-skip = Saltar al contenido
site-nav = Secciones
site-book = Libro
site-games = Juegos
site-practice = Práctica
site-lab = Laboratorio
site-api = API
site-classes = Clases
site-assignments = Tareas
site-sign-in = Entrar
site-sign-out = Cerrar sesión
site-signed-in-as = Has entrado como { $name }
site-account = Mi cuenta
site-admin = Administrar el sitio
site-breadcrumb = Volver a
site-contact = Contacto
site-legal = Aviso legal
site-privacy = Privacidad

## Los datos del sitio

settings-title = Datos del sitio
settings-name = Nombre del sitio
settings-name-hint = Encabeza todas las páginas. Si es corto, cabe mejor en el móvil.
settings-contact-hint = Una dirección de correo o un enlace, para quien necesite ayuda. Aparece al pie de todas las páginas, igual que los dos enlaces siguientes.
settings-legal-hint = Un enlace a la página que dice quién es responsable de este sitio.
settings-privacy-hint = Un enlace a tu política de privacidad.
error-not-a-link = Tiene que ser un enlace completo, como https://colegio.example/privacidad.
error-not-a-contact = Tiene que ser una dirección de correo, o un enlace completo como https://colegio.example/ayuda.

## Errores

site-error-not-found = Este hoyo está vacío
site-error-refused = No se ha podido hacer
site-error-ours = Algo ha fallado
site-error-reload = Abrir la página de nuevo
site-error-unsent = Lo que has enviado se conserva en esta página. Déjala abierta y vuelve a enviarlo dentro de un momento.
site-error-answer = Tu respuesta
site-error-resend = Enviar de nuevo
site-error-home = Ir a la portada
error-stale-form = No se ha guardado nada: esta página se abrió antes de que { $name } entrara en este dispositivo.
error-form-expired = No se ha guardado nada: la página ha caducado o el navegador bloquea las cookies. Ábrela de nuevo.
error-not-a-whole-number = Tiene que ser un número entero.

## Dates

site-date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
site-time = { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { site-date }, { $clock }
