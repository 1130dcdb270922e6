## El trabajo de cada estudiante

own-work-hello = Hola, { $name }
own-work-count = { $count ->
        [0] Lo tienes todo al día.
        [one] Tienes 1 tarea pendiente.
       *[other] Tienes { $count } tareas pendientes.
    }
own-work-nothing = Ahora mismo no hay nada que entregar.
own-work-practise = Practicar por mi cuenta
own-work-finished = Llevas { $count } de { $total }
own-work-due = Para el { $time }
own-work-overdue = Era para el { $time }
own-work-marks = Mis notas en { $class }
own-work-percent = { $percent } %
own-work-no-mark = Aún sin nota
own-work-course = Mi avance en el curso
own-work-solved = { $total ->
        [0] Aún sin tareas
       *[other] { $count } de { $total }
    }
own-work-start = Empezar
own-work-continue = Continuar
own-work-to-do = Por hacer
own-work-missing = Sin responder
own-work-correct = Correcta
own-work-partial = Parcial
own-work-incorrect = Incorrecta
own-work-illegal = Jugada no permitida
own-work-pending = Pendiente de corrección
own-work-excused = No cuenta para tu nota
own-work-overridden = Nota de tu profe
own-work-late = { $days ->
        [one] 1 día de retraso
       *[other] { $days } días de retraso
    }
own-work-trial = La estás probando como estudiante. Nada de esto cuenta.
own-work-trial-leave = Volver a la vista docente

## Un problema

task-send = Enviar mi respuesta
task-your-answer = Tu respuesta
task-revise = Puedes cambiarla y enviarla de nuevo hasta que se cierre la tarea.
task-save-draft = Guardar para luego
task-draft-saved = Guardada. Todavía no la has enviado.
task-draft-unsent = Guardaste esto, pero no llegaste a enviarlo:
task-received = Has enviado tu respuesta
task-marked = Tu profe la ha corregido
task-illegal = Hay una jugada no permitida
task-cost-nothing = No has gastado ningún intento.
task-repeated = Ya habías enviado esta respuesta, así que no has gastado ningún intento.
task-attempts-left = { $count ->
        [one] Te queda 1 intento
       *[other] Te quedan { $count } intentos
    }
task-try-new = Probar con otro tablero
task-next = Siguiente pregunta
task-finish = Ver cómo me ha ido
task-solution-later = No te quedan intentos. La solución aparecerá aquí cuando se cierre la tarea.
task-take-hint = { $percent ->
        [0] Dame una pista
       *[other] Dame una pista (resta un { $percent } %)
    }
task-hints-took = Las pistas han restado un { $percent } %.
task-answers-sent = Respuestas enviadas
task-all-boards = Tus tableros de esta pregunta
task-board = Tablero { $number }
task-your-mark = Tu nota en esta pregunta
task-read-version = Leer esta versión
task-late-now = Ya ha pasado la fecha de entrega: una respuesta enviada ahora pierde un { $percent } % de su nota.
task-late-revision = Ya ha pasado la fecha de entrega: una versión nueva puede perder un { $percent } % de su nota. La que enviaste antes sigue contando y te quedas con la mejor nota.
task-on-your-sheet = En tu ficha:
