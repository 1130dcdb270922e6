## Dos filas de hoyos

side-south = Sur
side-north = Norte
south-store = Depósito de Sur
north-store = Depósito de Norte

not-a-pit = «{ $word }» no es un hoyo. Escribe la letra de cada hoyo que siembras, de la a a la { $last }.
pit-empty = El hoyo { $pit } está vacío.
pit-starves = Sembrar { $pit } ahogaría al otro bando: lo dejaría sin semillas.
pit-of-the-other-side =
    { $mover ->
        [south] El hoyo { $pit } es de Norte y le toca a Sur. Los hoyos de Sur se escriben en minúscula.
       *[north] El hoyo { $pit } es de Sur y le toca a Norte. Los hoyos de Norte se escriben en mayúscula.
    }
rows-malformed = Escribe los hoyos de Sur, los de Norte, los dos depósitos y a quién le toca (S o N), así: { $example }
rows-wrong-length = Cada fila debe tener { $pits } hoyos, pero una tiene { $found }.
too-many-seeds = Hay { $found } semillas y este juego admite { $most } como mucho.

reason-majority = Un bando ha capturado más de la mitad de las semillas.
reason-rows_taken = No se podía seguir jugando, así que cada bando se quedó con las semillas de su fila.

## Wari

game-wari = Wari
game-wari-rules =
    Toma todas las semillas de uno de tus hoyos y siémbralas de una en una, en sentido contrario a las agujas del reloj. Si la última deja 2 o 3 en un hoyo del rival, las capturas, y también las de los hoyos con 2 o 3 que haya { $capture ->
        [both-ways] justo antes y justo después
       *[backward] justo antes
    }. { $starving ->
        [allowed] Puedes dejar al rival sin semillas.
        [no-capture] Si el rival no tiene semillas, debes darle alguna, y la jugada que se las capturaría todas no captura ninguna.
       *[forbidden] Siempre que puedas, debes dejarle alguna semilla al rival.
    } Gana quien captura 25.{ $cycle ->
        [own-row] { " " }Si una posición se da por tercera vez, cada bando se queda con su fila.
       *[split] { "" }
    }
game-wari-move-notation = Una jugada es la letra de un hoyo: de la a a la f para Sur y de la A a la F para Norte.
game-wari-notation = { game-wari-move-notation } Una posición indica los hoyos de Sur, los de Norte, los dos depósitos y a quién le toca: 4,4,4,4,4,4/4,4,4,4,4,4 0-0 S.
option-wari-starving = Ahogar al rival (dejarlo sin semillas)
value-wari-starving-forbidden = Prohibido, salvo que todas las jugadas lo hagan
value-wari-starving-allowed = Permitido
value-wari-starving-no-capture = Hay que darle semillas, y la jugada que lo capturaría todo no captura nada (Abapa)
option-wari-cycle = Si una posición se da por tercera vez
value-wari-cycle-split = Las semillas del tablero no cuentan para nadie
value-wari-cycle-own-row = Cada bando se queda con su fila
option-wari-capture = Se capturan los hoyos seguidos con 2 o 3
value-wari-capture-backward = Anteriores al último hoyo
value-wari-capture-both-ways = Anteriores y posteriores (Awari)

## Desplazamiento

-sowing-alone = Elige un hoyo de la fila de abajo y toma todas sus semillas. Déjalas de una en una en los hoyos siguientes: hacia la derecha por tu fila, de vuelta por la de arriba y, si quedan, otra vez por la tuya (saltando el hoyo que vaciaste). No se captura nada y la fila de arriba nunca mueve.

exercise-wari-fast-displacement = Desplazamiento rápido
exercise-wari-fast-displacement-rules = { -sowing-alone }
exercise-wari-fast-displacement-idea = Empieza por la izquierda, para que las semillas viajen juntas. Pero vigila los hoyos de la derecha: si uno crece demasiado, su siembra da la vuelta y entra otra vez en tu fila, así que quizá convenga vaciarlo antes.
exercise-wari-fast-displacement-level-advice = El nivel 1 enseña una regla: se resuelve sembrando siempre el hoyo de más a la izquierda. Si cuenta para la nota, empieza por el nivel 2, donde esa regla falla.
exercise-wari-slow-displacement = Desplazamiento lento
exercise-wari-slow-displacement-rules = { -sowing-alone }
exercise-wari-slow-displacement-idea = Empieza por la derecha, para que las semillas viajen solas. Pero un hoyo tan lleno que su siembra dé la vuelta devuelve una semilla al principio de tu fila, y eso puede darte más jugadas.
exercise-wari-slow-displacement-level-advice = El nivel 1 enseña una regla: se resuelve sembrando siempre el hoyo de más a la derecha. Si cuenta para la nota, empieza por el nivel 2, donde esa regla falla.

displacement-fast-goal = Vacía la fila de abajo en el menor número de jugadas posible.
displacement-slow-goal = Vacía la fila de abajo en el mayor número de jugadas posible.
displacement-south-moves = En este ejercicio solo mueve Sur, así que la posición debe terminar en S.
displacement-north-empty = En este ejercicio la fila de Norte debe empezar vacía.
displacement-fast-habit = La receta habitual es sembrar el hoyo de más a la izquierda, pero aquí eso lleva a sembrar { $seeds } semillas desde el hoyo { $pit }: dan la vuelta, entran en tu fila y hay que vaciarla otra vez.
displacement-slow-habit = La receta habitual es sembrar el hoyo de más a la derecha, pero aquí es mejor reunir { $seeds } semillas en el hoyo { $pit } y sembrarlas entonces: dan la vuelta, entran en tu fila y te dan más jugadas.
displacement-habit-elsewhere = Esa es la receta habitual, pero solo es segura con seis semillas o menos, cuando ninguna siembra puede dar la vuelta hasta tu fila.
reason-row_emptied = La fila de abajo está vacía.

## Máxima captura

exercise-wari-capture-max = Máxima captura
exercise-wari-capture-max-rules = Toma las semillas de un hoyo de la fila de abajo y déjalas de una en una: hacia la derecha y de vuelta por la fila de arriba. Si la última deja 2 o 3 en un hoyo de arriba, las capturas, y también las de los hoyos con 2 o 3 que haya justo antes. Norte responde a cada jugada lo mejor que puede, y nadie puede dejar al otro sin semillas.
exercise-wari-capture-max-idea = No te limites a capturar lo máximo ahora. Déjale a Norte una sola semilla, para que su respuesta sea obligada, y mira cuál de tus hoyos la alcanzará después.

capture-max-goal =
    Juegas con Sur, la fila de abajo. { $turns ->
        [one] Tienes una jugada.
       *[other] Tienes hasta { $turns } jugadas.
    }
capture-max-north-starts = Empieza Norte.
capture-max-result =
    { $count ->
        [0] No has capturado ninguna semilla.
       *[other] Has capturado { amount-seeds }.
    }
capture-max-habit =
    Lo natural es capturar todo lo posible cuanto antes, pero aquí sale caro: capturas { $now } ahora y después { $later ->
        [0] ninguna
       *[other] solo { $later }
    }.
capture-max-habit-leftmost =
    Cuando no hay nada que capturar, lo natural es sembrar el primer hoyo posible. Aquí esa jugada tiene que preparar las capturas, y con la tuya { $later ->
        [0] ya no se captura nada
       *[other] solo se capturan { $later }
    }.
reason-turns_spent = Se han jugado todos los turnos.
reason-nothing_to_sow = El bando que tiene el turno no puede sembrar ningún hoyo.

## Finales

exercise-wari-endgame = Gana o salva el final
exercise-wari-endgame-idea = Cuenta cuántas semillas te faltan. Hay dos maneras de conseguirlas: capturarlas, o esperar a que el rival te pase la última cuando ya no puedas darle de comer.
exercise-wari-endgame-goal = Tu bando: { $side }. Tienes { duel-turns } para llegar a 25 semillas y ganar, por bien que juegue el otro bando.
exercise-wari-endgame-save-goal = Tu bando: { $side }. El rival ya tiene 24 semillas, así que salva el empate: tienes { duel-turns } para llevarte todas las que quedan, por bien que juegue.
wari-endgame-seeds-missing = En un final tienen que estar las 48 semillas, entre hoyos y depósitos. En esta posición hay { $found }.
