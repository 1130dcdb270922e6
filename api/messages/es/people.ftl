## Who is in a class

people-add = Añadir alumnos
people-file = La lista de clase
people-file-hint = CSV, xlsx, xls u ods, tal como la guardan Excel, Moodle, Classroom, Canvas o Séneca. Si la importas otra vez, solo se añaden los nombres nuevos.
people-names = O pega los nombres
people-names-hint = Uno en cada línea: «Ana Gil» o «Gil, Ana».
people-preview = Ver la vista previa
people-students = Alumnos
people-teachers = Docentes
people-remove = Quitar
people-teacher-removed = Ese docente ya no está en la clase.
people-cards-lead = Si alguien pierde su tarjeta, abre su nombre y hazle otra.
people-cards-all = Tarjetas nuevas para todos
people-cards-warning = Todas las tarjetas ya repartidas dejarán de valer. No se pierde ningún trabajo.
people-cards-confirm = Sustituir todas las tarjetas

## Sign-in cards

cards-title = Tarjetas de acceso
cards-lead = Imprímelas o guárdalas en PDF ahora: los códigos solo se muestran esta vez.
cards-print = Imprimir
cards-done = Ir a la clase
cards-how = Escanea el cuadrado o escribe tu código en esta dirección:
cards-qr = Código QR para entrar
cards-loopback = Ningún móvil puede llegar a { $url }: esa dirección solo funciona en este ordenador.
cards-loopback-fix = Antes de imprimir tarjetas o enviar enlaces, reinicia Siembra con la dirección de este ordenador en tu red, como en el ejemplo. Los códigos ya creados siguen valiendo.

## One student

student-overall = Todo el trabajo
student-signing-in = Acceso
student-card-lead = Una tarjeta nueva anula la anterior y conserva todo su trabajo.
student-new-card = Hacer una tarjeta nueva
student-has-account = Entra como «{ $username }» con una contraseña, que un administrador puede restablecer.
student-data = Datos personales
student-export = Descargar sus datos
student-erase = Borrar a este alumno
student-erase-sure = Borrar a { $name } y todo su trabajo en esta clase. No se puede deshacer.
student-erase-confirm = Borrar definitivamente
student-erased = Se han borrado los datos y el trabajo de { $name }.

## Invitations

invite-title = Invitar a adultos
invite-lead = Abren un enlace y eligen su propia contraseña.
invite-students = Invitar a estudiantes adultos
invite-co-teacher = Invitar a otro docente
invite-make-teachers = También podrán crear sus propias clases
invite-made = Tu invitación
invite-once = Copia el enlace ahora: no se volverá a mostrar. Vale hasta el { $date }.
invite-for-student = Enlace para estudiantes
invite-for-teacher = Enlace para otro docente
invite-for-site = Enlace para docentes
invite-until = Hasta el { $date }
invite-revoked = Ese enlace ya no vale.
join-title = Tienes una invitación
join-as-student = { $name } te invita a estudiar en «{ $class }».
join-as-teacher = { $name } te invita a compartir la docencia de «{ $class }».
join-site = { $name } te invita a dar tus propias clases en este sitio.
join-as-myself = Aceptar como { $name }
join-new-account = Crea una cuenta
join-name-hint = Con apellidos, tal como lo verán los demás.
join-keep-place = Soy { $name }: conservar mi trabajo y anular mi tarjeta
join-create = Crear mi cuenta y aceptar
join-sign-in = Ya tengo una cuenta

## The admin's page

admin-title = Cuentas e invitaciones
admin-accounts = Cuentas
admin-role-of = Perfil de { $name }
admin-role-student = Estudiante
admin-role-teacher = Docente
admin-role-admin = Administrador
admin-reset = Restablecer la contraseña
admin-reset-made = Enlace para «{ $username }»
admin-reset-once = Dáselo solo a esa persona. Vale una vez, durante tres días, y le permite elegir una contraseña nueva.
admin-lock-out = Bloquear…
admin-lock-out-lead = Para quien ya no está en el centro, o si le han robado la cuenta. Su contraseña, sus sesiones, sus tokens de la API y sus invitaciones dejan de valer en el acto. Sus clases se conservan, y podrá volver a entrar si restableces su contraseña.
admin-lock-out-name = Bloquear a { $name }
admin-locked = Cuenta bloqueada
admin-locked-out = { $name } ya no puede entrar.
admin-invite = Invitar a docentes
admin-invite-lead = Un mismo enlace sirve para toda una promoción, y cada cual podrá crear sus clases. Para que además estudien en una clase tuya, invítalos desde su página Personas.
admin-invite-make = Crear un enlace
