## Cualquier petición

error-not-found = Aquí no hay nada, o no tienes permiso para verlo.
error-method-not-allowed = Esta dirección no admite ese método.
error-bad-request = No se ha podido leer la petición.
error-too-large = Es demasiado grande. El límite es de { $megabytes } MB.
error-too-many-fields = El formulario es demasiado grande. El límite es de { $max } campos.
error-compressed-body = Envía la petición sin comprimir.
error-malformed-json = El cuerpo no es JSON válido: mira la línea { $line }, columna { $column }.
error-not-an-object = El cuerpo debe ser un objeto JSON.
error-missing-field = Falta el campo «{ $field }».
error-unknown-field = No existe ningún campo llamado «{ $field }».
error-unknown-parameter = No existe ningún parámetro llamado «{ $name }». { $count ->
        [0] Esta dirección no admite ninguno.
       *[other] Esta dirección admite: { $known }.
    }
error-invalid-field = El valor de «{ $field }» no es del tipo esperado.
error-nul-character = El texto contiene un carácter nulo. Quítalo y vuelve a intentarlo.
error-blank = No se puede dejar en blanco.
error-too-long = Es demasiado largo. El límite es de { $max } caracteres.
error-out-of-range = Debe ser un número entero entre { $min } y { $max }.
error-list-changed = La lista ha cambiado. Vuelve a empezar por la primera página.
error-conflict = Otra persona lo estaba cambiando a la vez que tú. Vuelve a intentarlo.
error-idempotency-key-reused = Esta Idempotency-Key ya se usó con otra petición.
error-already-received = Esta petición ya se ha atendido, pero su respuesta no está disponible.
error-failed-after-change = Esta petición ya se recibió y el cambio llegó a aplicarse, pero después hubo un fallo. Comprueba el resultado antes de enviarla con otra Idempotency-Key.
error-busy = El sitio está saturado. Vuelve a intentarlo dentro de un momento.
error-storage-unavailable = La base de datos del sitio no está disponible. Vuelve a intentarlo dentro de un momento.
error-internal = Ha habido un fallo en el sitio. Vuelve a intentarlo y, si sigue pasando, avisa a quien administra el sitio.

## Quién puede hacer qué

error-sign-in-required = Primero tienes que entrar.
error-invalid-token = Este token ha caducado, se ha revocado o no existe. Vuelve a entrar.
error-account-required = Para esto hace falta una cuenta con nombre de usuario, no un código de acceso.
error-teachers-only = Solo el profesorado puede hacer esto.
error-admins-only = Solo quien administra el sitio puede hacer esto.
error-class-archived = Esta clase está archivada. Restáurala para hacer cambios.

## Entrar

error-credentials-required = Indica un código de acceso, o bien un nombre de usuario y una contraseña.
error-wrong-code = Ese código no es correcto. Compáralo con tu tarjeta: tiene 12 letras y números.
error-withdrawn = Ya no estás en esta clase. Si es un error, díselo a tu profe.
error-too-many-wrong-codes = Ese código no es correcto, y desde aquí ya se han probado muchos códigos erróneos. Compáralo con calma con el de tu tarjeta.
error-wrong-credentials = El nombre de usuario o la contraseña no son correctos.
error-first-password-needs-session = Este token de la API no puede poner la primera contraseña de la cuenta. Inicia sesión para ponerla, o pide a quien administra el sitio un enlace para elegirla.
error-wrong-password = Esa no es tu contraseña actual.
error-too-many-guesses = Demasiados intentos fallidos. Espera { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    } y vuelve a intentarlo.
error-password-too-short = La contraseña debe tener al menos { $min } caracteres.
error-username-taken = El nombre de usuario «{ $name }» ya está en uso.
error-link-expired = Este enlace ya se ha usado o ha caducado. Pide uno nuevo.
