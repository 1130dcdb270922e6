## Poner notas, y el porqué de cada una

marks-out-of-percent = Nota, de 0 a 100
marks-out-of-ten = Nota, de 0 a 10
error-not-a-mark-out-of-100 = Escribe un número entero de 0 a 100. Si la nota es sobre 10, escríbela como 7,5/10 o elige esa escala en el cuaderno de notas.
error-not-a-mark-out-of-10 = Escribe una nota de 0 a 10 con un decimal como máximo; por ejemplo, 7,5.
error-stale-mark = Esto ha cambiado desde que abriste la página, así que lo tuyo no se ha guardado. Mira lo que hay ahora; si guardas otra vez, lo sustituyes.
error-stale-weight = El peso de «{ $title }» ha pasado a ser { $weight } desde que abriste la página, así que no se ha guardado nada. Si guardas otra vez, lo sustituyes.
rows-refused = Guardadas: { $saved }. { $count ->
        [one] Una no se ha guardado: tiene el motivo al lado y conserva lo que escribiste.
       *[other] { $count } no se han guardado: cada una tiene el motivo al lado y conserva lo que escribiste.
    }
gradebook-counts-from = cuenta desde el { $date }
gradebook-joined-later = Venció antes de su alta, así que no cuenta
marks-unsent = Guardada pero sin enviar
attempts-accept = Aceptar esta respuesta
attempts-accept-hint = Si la aceptas, cuenta como enviada en el momento en que se guardó por última vez.
attempts-accepted = Se ha aceptado la respuesta guardada.
attempts-was-accepted = aceptada por el docente
error-no-unsent-answer = No hay ninguna respuesta guardada que aceptar, o todavía está a tiempo de enviarla.
written-open-unsent = Abrirla para aceptarla
written-overridden = La nota de esta pregunta se fijó a mano en { $mark } y no cambia aunque corrijas esta respuesta.
written-excused = Esta pregunta no cuenta para esta persona, que no recibe nota por ella.
written-earlier = Versión anterior
written-earlier-hint = Tiene menos penalización por retraso, y cuenta la mejor de las dos.
written-stands = La nota de una versión anterior, { $mark }, se mantiene hasta que corrijas esta.
reason-late = { $days ->
        [one] Llegó con 1 día de retraso, lo que resta un { $percent } %.
       *[other] Llegó con { $days } días de retraso, lo que resta un { $percent } %.
    }
reason-paper = Esta nota es la de la respuesta en papel.
reason-revised = Esta nota es de una versión anterior y se mantiene hasta que se corrija la nueva.
reason-until-solution = Las notas parciales no se muestran hasta que puedas ver la solución, porque te dirían cuánto falta para llegar a ella.
reason-until-handed-back = Esta tarea se hace en papel. Los resultados aparecerán aquí cuando tu profe los publique.
reason-counts-from = Cuenta para la nota del periodo desde el { $time }.
reason-joined-later = No cuenta para la nota del periodo, porque venció antes del alta en la clase.
own-work-term-held-back = Verás tu nota del periodo cuando puedas ver todas las notas que cuentan en ella.
written-earlier-blank = Deja su nota en blanco si la revisión apenas cambia nada: se le pondrá la de arriba.
gradebook-awaits-sitting = contará cuando teclees las respuestas
reason-awaits-sitting = Contará para la nota del periodo cuando se empiecen a corregir las fichas.
reason-excused = Tu profe te ha eximido de esta tarea.
