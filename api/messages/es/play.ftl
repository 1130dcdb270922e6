error-invalid-source = Indica un solo origen: «seed» con «level», «preset», o «position» con «rules» y «turns».
error-malformed-rule = Escribe cada opción como clave=valor.

## La portada

home-title = Juegos de lógica y estrategia
home-eyebrow = Un curso de juegos de lógica y estrategia
home-heading = Juega, razona y encuentra la mejor jugada
home-lead = { $games } juegos de todo el mundo, un libro que los explica y { $exercises } ejercicios con corrección automática y exacta. Vale cualquier respuesta óptima y, si te equivocas, verás dónde.
home-play = Jugar una partida
home-code = Tengo un código de clase
home-try = Prueba uno: { $title }
home-more-like-it = Más problemas como este
home-read = Lee el libro
home-read-about = Las reglas de cada juego, su historia y la idea con la que se gana, con tableros para seguir jugada a jugada.
home-practise = Practica
home-practise-about = Un problema nuevo cada vez, con niveles y pistas. No hace falta cuenta.
home-teach = Llévalo a clase
home-teach-about = Cada estudiante recibe su propio problema y la corrección al instante, y tú ves dónde falla la clase.
home-families = Las familias de juegos
home-games =
    { $count ->
        [one] 1 juego
       *[other] { $count } juegos
    }

## Práctica

practice-lead = Elige un ejercicio y resuélvelo en el tablero. Se corrige al momento y no cuenta para ninguna nota.
practice-families = Familias de juegos
practice-up = Todos los ejercicios
practice-levels = Niveles y problemas fijos
practice-level = Nivel { $level }
practice-another = Otro problema
practice-hints = ¿No te sale?
practice-hint = Pista { $number } de { $count }
practice-play-game = Jugar la partida entera: { $game }
practice-api = Este ejercicio en la API:

## La galería

games-lead = Juega con otra persona en la misma pantalla o contra el ordenador, con las reglas del curso o con sus variantes.
games-players =
    { $count ->
        [one] Un jugador
       *[other] Dos jugadores
    }

## Jugar

error-invalid-state = Esta partida no se empezó en este sitio, o su enlace está incompleto. Empieza una nueva.
error-game-under-way = Esto no se puede cambiar con la partida empezada. Envía solo el estado y tu jugada.
error-unknown-side = El bando debe ser uno de estos: { $sides }.
error-no-opponent = Este juego es para una sola persona, así que no tiene rival.
error-unknown-preset = El libro no tiene ninguna posición de este juego con ese nombre.

play-up = La familia del juego
play-new = Nueva partida
play-against = Jugar contra
play-against-person = Otra persona, aquí
play-against-computer = El ordenador: { $strength }
play-starts = Quién empieza
play-starts-lots = A suertes
play-starts-me = Yo (a la izquierda)
play-starts-other = Mi rival
play-from-book = Desde la posición del libro
play-from-position =
    { $players ->
        [one] Desde la misma posición
       *[other] Desde la misma posición (solo contra otra persona)
    }
play-options = Opciones
play-yes = Sí
play-no = No
play-number = De { $min } a { $max }.
play-numbers = Hasta { $most } números, cada uno de { $min } a { $max }, separados por comas.
play-begin = Empezar
play-rules = Las reglas
play-exercises = Ejercicios
play-api = Este juego en la API:
play-two-sides = A la izquierda: { $left }. A la derecha: { $right }.
play-computer-sides = Tú: { $you }. El ordenador ({ $strength }): { $computer }.
play-challenge = O juega contra el ordenador:
play-fill-screen = Pantalla completa
play-leave-screen = Salir de pantalla completa
play-thinking = El ordenador está pensando…
play-position = Posición:
play-link = Enlace a esta partida

## Valores

play-show-values = Ver el valor de las jugadas
play-hide-values = Ocultar los valores
play-values-key = En el tablero, + gana, − pierde, = empata y ? no se ha podido demostrar a tiempo. Un número en el tablero es la diferencia final.
play-value-for = { $side }, con juego perfecto: { $value }.
play-value =
    { $result ->
        [win] victoria
        [loss] derrota
        [draw] empate
       *[unknown] no se sabe
    }
play-puzzle-value =
    { $result ->
        [win] tiene solución
        [loss] no tiene solución
       *[unknown] no se sabe
    }
play-value-by = { $value } por { $margin }
play-value-in =
    { $count ->
        [one] { $value } en 1 jugada
       *[other] { $value } en { $count } jugadas, contando las de ambos
    }
play-guess = no se sabe (estimación: { $score })
play-guess-key = Una estimación no demuestra nada, y su número no es la diferencia final. Va en una escala propia del ordenador: cuanto más alto, mejor.
play-opinion = Estimación del ordenador, sin demostrar: mirando { $depth } jugadas más allá, prevé { $line }, y lo valora en { $score } para quien mueve ahora.
play-every-value = El valor de cada jugada ({ $count })
