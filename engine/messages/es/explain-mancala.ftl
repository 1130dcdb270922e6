## Hoyos que terminan en el sitio justo

sowing-pits =
    { $count ->
        [one] el hoyo { $sites }
       *[other] los hoyos { $sites }
    }
ripe-why-nearest =
    De los hoyos { $kind ->
        [loaded] cargados, { $move } es el más próximo a Norte
        [free] que terminan en el depósito, { $move } es el más próximo a él
       *[ripe] que terminan justo en la ruma, el { $move } es el más próximo a la ruma
    }: si lo siembras primero, no tocas { sowing-pits }.
ripe-why-spoilt =
    Al sembrar { $move } cae una semilla en { sowing-pits }, que ya no { $count ->
        [one] queda
       *[other] quedan
    } a la distancia justa.
misconception-farther_pit_first = Sembrar primero el hoyo más lejano
misconception-farther_pit_first-why = Lo habitual es sembrar el primero que se ve, pero cuando dos hoyos terminan en el sitio justo el orden importa: el más lejano estropea al más próximo.

## Wari

misconception-leftmost_pit = Sembrar siempre el hoyo de más a la izquierda
misconception-leftmost_pit-why = Cuando no hay nada que capturar, lo habitual es sembrar el primer hoyo posible. Aquí esa jugada tiene que preparar las capturas.
misconception-rightmost_pit = Sembrar siempre el hoyo de más a la derecha
displacement-why-look-fast = Barre la fila de izquierda a derecha con la imaginación, y anota cuántas semillas habrá en { sowing-pits } cuando llegues. Una siembra da la vuelta hasta tu fila desde f con 7 semillas, desde e con 8, desde d con 9, etc.
displacement-why-look-slow =
    Tu fila tiene { $seeds ->
        [one] 1 semilla
       *[other] { $seeds } semillas
    }, en { sowing-pits }. Una semilla que avanza sola dura 6 jugadas desde a, 5 desde b, y así hasta 1 desde f. Para dar la vuelta hacen falta 7 semillas en f.
displacement-why-bound =
    { $moves ->
        [one] Solo quedan semillas en el hoyo f, y hay que sembrarlo.
       *[other] Cada siembra deja una semilla en el hoyo siguiente, así que cada hoyo desde { $pit } hasta f cuesta una jugada: { $moves } como mínimo.
    }
displacement-why-sweep =
    Al barrer desde la izquierda, los hoyos tendrían, uno tras otro, { $sizes } semillas{ $count ->
        [0] , y ninguna siembra daría la vuelta.
        [one] , y { sowing-pits } daría la vuelta hasta tu fila.
       *[other] , y { sowing-pits } darían la vuelta hasta tu fila.
    }
displacement-why-sweeps = Al sembrar el hoyo { $move }, el de más a la izquierda, el barrido avanza sin dejar nada atrás.
displacement-why-trap = Dos semillas en el hoyo { $move } y una justo delante forman la trampa 2-1: al sembrar las dos se repite la misma figura un hoyo más allá.
displacement-why-too-large = { method-when } el hoyo { $move } tiene { $seeds } semillas y dará la vuelta de todos modos: siémbralo y barre después.
displacement-why-early = { method-when } conviene vaciar el hoyo { $move } antes de tiempo, mientras solo tiene { $seeds } y no da la vuelta. Cuesta una jugada, que es menos de lo que costaría la vuelta.
displacement-why-lap = { method-when } las { $seeds } semillas del hoyo { $move } dan la vuelta, y hay que barrer la fila detrás de ellas.
displacement-why-wasted = Sembrar ahora el hoyo { $move } es una jugada de más: aún falta el hoyo { $pit }, más a la izquierda, y el barrido desde allí volverá a dejar semillas en { $move }.
displacement-why-broken-trap = Sembrar el hoyo { $move } rompe la trampa 2-1: las dos semillas del hoyo { $pit } habrían recogido esa otra por el camino. Ahora volverán a llenar { $move }, y habrá que sembrarlo dos veces.
displacement-why-overfills = Al sembrar el hoyo { $move }, el hoyo { $sites } llega a { $seeds } semillas, las suficientes para dar la vuelta.
displacement-why-worth =
    Un hoyo vale una jugada, más los pasos de cada semilla que deja en tu fila. { $count ->
        [one] Así, el hoyo { $sites } vale { $moves }.
       *[other] Así, los hoyos { $sites } valen { $worths }: { $moves } jugadas, si no se juntan semillas.
    }
displacement-why-walk = Sembrando siempre el hoyo de más a la derecha saldrían { $moves } jugadas.
displacement-why-few = Con solo { $seeds } en la fila, ninguna siembra puede dar la vuelta, así que ese es el máximo.
displacement-why-gather = Se puede mejorar sembrando el hoyo { $move } cuando tenga { $seeds } semillas, para que dé la vuelta.
displacement-why-prize = { method-when } el hoyo { $move } tiene { $seeds } semillas y da la vuelta. Cada semilla que regresa recorre otra vez la fila.
displacement-why-apart = Al sembrar el hoyo { $move } no se juntan semillas en tu fila, así que no se desperdicia ningún paso.
displacement-why-met = Al sembrar el hoyo { $move } se juntan semillas en { sowing-pits }. Las que comparten hoyo salen en una sola jugada, cuando podrían haber avanzado de una en una.
displacement-why-no-lap = Si siembras el hoyo { $move }, ni siquiera en la continuación más lenta hay una siembra que dé la vuelta.
displacement-why-small-lap = { method-when } el hoyo { $move } da la vuelta con solo { $seeds } semillas, y regresan menos a tu fila.
capture-why-look =
    Un hoyo tuyo está cargado si su última semilla captura. { $count ->
        [0] Norte aún no tiene ningún hoyo con 1 o 2 semillas, así que mira dónde las dejará su respuesta.
       *[other] Norte tiene 1 o 2 semillas en { sowing-pits }: cuenta la distancia desde cada hoyo tuyo.
    }
capture-why-loaded =
    { $count ->
        [0] No hay ningún hoyo cargado: todavía no se puede capturar.
        [one] Solo está cargado el hoyo { $sites }: su última semilla captura.
       *[other] Están cargados los hoyos { $sites }: su última semilla captura.
    } { $turns ->
        [one] Es tu último turno.
       *[other] Comprueba qué hoyos deja cargados cada jugada tras la respuesta de Norte.
    }
capture-why-takes =
    { method-when } el hoyo { $move } tiene { $seeds }, termina en { $last } y captura { $count ->
        [one] sus { $taken } semillas
       *[other] los hoyos { $sites }: { $taken } semillas
    }.
capture-why-reply =
    Tras sembrar { $move }, Norte { $replies ->
        [one] tiene que responder
       *[other] responde
    } { $reply }, y entonces { $count ->
        [0] no queda ningún hoyo cargado
        [one] queda cargado el hoyo { $sites }
       *[other] quedan cargados los hoyos { $sites }
    }.

## Los finales del wari

ending-why-score =
    Llevas { $own } contra { $other }, y quedan { $left } en juego. { $goal ->
        [draw] Para empatar las necesitas todas, así que no puedes permitir ni una captura.
       *[win] Para ganar necesitas { $needed } más.
    }
ending-why-targets =
    { $count ->
        [0] En la otra fila aún no hay ningún hoyo con 1 o 2 semillas al que apuntar.
        [one] Puedes apuntar al hoyo { $sites }, que con una semilla más tendría 2 o 3.
       *[other] Puedes apuntar a los hoyos { $sites }, que con una semilla más tendrían 2 o 3.
    }
ending-why-waits =
    { $count ->
        [0] No tienes jugadas de espera: todas las permitidas ceden semillas.
       *[other] Puedes esperar, sin ceder semillas, con { sowing-pits }.
    }
ending-why-danger = El rival amenaza con capturar desde { sowing-pits }.
ending-deed =
    { $kind ->
        [takes] captura { $seeds } semillas
        [gives] pasa { $seeds ->
            [one] una semilla
           *[other] { $seeds } semillas
        } a la otra fila sin capturar nada
       *[waits] es una jugada de espera
    }
ending-why-move = Sembrar { $move } { ending-deed }.
ending-why-threat = Ahora amenazas con capturar desde { sowing-pits }.
ending-why-reply =
    { $choices ->
        [one] La única respuesta es
       *[other] El rival responde
    } { $move }, que { ending-deed }.
ending-why-must-feed = Tras { $line }, tu fila está vacía y el rival tiene que darte de comer.
ending-why-no-wait = Tras { $line }, el rival se queda sin jugadas de espera y tiene que cederte semillas.
ending-why-capture = Tras { $line }, el hoyo { $move } tiene { $held }, justo lo que necesita para llegar a { $last }, y captura { $seeds } semillas.
ending-why-loads = De paso, el hoyo { $sites } queda con { $held }, listo para tu próximo turno.
ending-why-result =
    Si los dos jugáis lo mejor posible ({ $line }), { $kept ->
        [0] terminas
       *[other] el rival se queda sin nada que sembrar, tú recoges lo que hay en tu fila ({ $kept }) y terminas
    } con { $own } contra { $other }.
ending-why-too-late = Así el rival llega a { $other } semillas, y ya no quedan bastantes para ti.
ending-why-short =
    { $turns ->
        [0] Era tu último turno, y solo tienes
        [one] En el turno que te queda solo puedes asegurarte un total de
       *[other] En los { $turns } turnos que te quedan solo puedes asegurarte un total de
    } { $most } semillas, no { $target }.

## Kalah

kalah-why-look = Un hoyo da otra jugada si tiene tantas semillas como pasos hay hasta el depósito. En { sowing-pits }, compara las semillas, { $sizes }, con los pasos, { $distances }.
kalah-why-free =
    { $count ->
        [0] Ningún hoyo termina en tu depósito, así que con esta jugada acaba el turno: busca una captura.
        [one] Solo el hoyo { $sites } termina en tu depósito y da jugada extra. Mira en qué hoyos caen sus semillas: alguno puede quedar listo para otra.
       *[other] Los hoyos { $sites } terminan en tu depósito y dan jugada extra. Cada uno deja una semilla en todos los de su derecha, así que el orden importa.
    }
kalah-why-chain =
    { $plies ->
        [one] El hoyo { $line } termina en el depósito y guarda { $banked }.
       *[other] Las jugadas { $line } terminan en el depósito y guardan { $banked } en total.
    }
kalah-why-captures =
    { method-when } la última semilla de { $move } cae en el hoyo vacío { $last }, frente a { $facing }, y { $taken ->
        [one] va sola al depósito
       *[other] se capturan { $taken } semillas, contándola a ella
    }.
kalah-why-captured =
    { method-when } el rival siembra { $move }: su última semilla cae en el hoyo vacío { $last }, frente a tu hoyo { $facing }, y { $taken ->
        [one] va sola a su depósito
       *[other] captura { $taken } semillas, contándola a ella
    }.
kalah-why-last-move =
    { $plies ->
        [0] Con
       *[other] Después, con
    } el hoyo { $move } el turno acaba sin captura, y { $banked ->
        [0] no guardas nada
       *[other] guardas { $banked }
    }.
kalah-why-left = Ahí se acaba tu turno, aunque antes tenías jugada extra con { sowing-pits }.
kalah-why-score =
    Llevas { $own } contra { $other }, y quedan { $left } en juego. { $needed ->
        [0] Ya tienes más de la mitad.
       *[other] Para ganar necesitas { $needed } más, y las de tu fila cuentan si el rival se queda antes sin semillas.
    }
kalah-why-waits =
    Cuenta quién puede esperar más. Dejando aparte las capturas, puedes jugar { $own ->
        [one] 1 turno
       *[other] { $own } turnos
    } sin regalar semillas, y el rival, { $other }.
kalah-why-giving =
    { $count ->
        [0] Ninguno de tus hoyos llega aún a la otra fila.
       *[other] Sembrar { sowing-pits } regalaría semillas a la otra fila.
    } Mira también qué semillas tienen enfrente un hoyo vacío, porque pueden ser capturadas.
kalah-why-again = El hoyo { $move } termina en el depósito, así que tienes que volver a jugar.
kalah-why-gives =
    El hoyo { $move } pasa por el depósito y le da al rival { $given ->
        [one] una semilla
       *[other] { $given } semillas
    } con que jugar.
kalah-why-stays = Sembrar el hoyo { $move } es una jugada de espera: sus semillas se quedan en tu fila.
kalah-why-result =
    Si los dos jugáis lo mejor posible ({ $line }), { $keeper ->
        [own] el rival vacía antes su fila y tú te llevas lo que queda en la tuya: { $kept }. Terminas con
        [other] tú vacías antes tu fila y el rival se lleva lo que queda en la suya: { $kept }. Terminas con
       *[nobody] terminas con
    } { $own } contra { $other }.

## Kiarabu

kiarabu-why-targets =
    En tu fila delantera, { sowing-pits } { $count ->
        [one] está vacío y tiene
       *[other] están vacíos y tienen
    } semillas enfrente. Cuenta hacia atrás en los dos sentidos, y recuerda que un hoyo en el que termina una siembra tendrá una semilla más de las que ves.
kiarabu-why-playable =
    { $count ->
        [0] El rival no tiene ningún hoyo con dos semillas o más.
       *[other] El rival solo puede sembrar { sowing-pits }. Cada jugada captura en una sola columna.
    }
kiarabu-why-one-sowing = Cuenta hacia atrás desde { $sites }: ahí puede terminar una sola siembra, desde un hoyo con tantas semillas como pasos lo separan de él.
kiarabu-why-count-back = Cuenta hacia atrás desde { $sites }: ahí terminarían { $seeds } semillas desde { $pit }. Ese hoyo tendrá { $seeds } cuando lo alcance otra siembra, así que busca cuál termina en { $pit }.
kiarabu-why-prepare = No se gana en una sola jugada, pero el rival también tiene que mover, y eso suele deshacer un hoyo. Busca una jugada tras la que solo pueda sembrar { sowing-pits }, y que te deje un remate contra cada réplica.
kiarabu-why-relay =
    La jugada { $move } { $sowings ->
        [one] siembra las { $sizes } semillas de { $pits }
       *[other] vacía por este orden { $pits }, con { $sizes } semillas,
    } y se detiene en el hoyo vacío { $last }.
kiarabu-why-long-relay = La jugada { $move } encadena { $sowings } siembras y se detiene en el hoyo vacío { $last }.
kiarabu-why-takes =
    Desde ahí captura { $sites }: { $taken ->
        [one] 1 semilla
       *[other] { $taken } semillas
    }.
kiarabu-why-back-row = Ese hoyo es de tu fila trasera, así que no captura nada.
kiarabu-why-faces-nothing = El de enfrente, { $sites }, está vacío, así que no captura nada.
kiarabu-why-blocked = Con eso el rival se queda sin jugadas.
kiarabu-why-survives = El rival todavía puede sembrar { sowing-pits }.
kiarabu-why-escapes = Tras { $line }, el rival puede sembrar { sowing-pits }, y ya no llegas a tiempo de dejarlo sin jugadas.
misconception-relay_cut_short = Parar la jugada en la primera siembra
misconception-relay_cut_short-why = Tu primera siembra sí termina frente a unas semillas, pero en un hoyo que no está vacío. Por eso no captura, y hay que seguir sembrando.
misconception-back_pit_alone = Capturar el hoyo de atrás con el de delante vacío
misconception-back_pit_alone-why = Hay semillas en el hoyo trasero de esa columna, pero están a salvo mientras el de delante esté vacío.

## Tchuka ruma

misconception-straight_to_the_ruma = Elegir el hoyo que acaba directamente en la ruma
tchuka-why-ripe =
    Un hoyo está maduro si tiene tantas semillas como pasos hay hasta la ruma: por ejemplo, 1 en el hoyo { $holes }. { $count ->
        [0] Aquí no hay ninguno, así que sigue cada siembra hasta que se detenga.
        [one] Está maduro el { $sites }: pruébalo primero, aunque puede que no sea el bueno.
       *[other] Están maduros los hoyos { $sites }: prueba primero el más próximo a la ruma.
    }
tchuka-why-losing =
    { $count ->
        [0] Aquí ninguna siembra pierde enseguida, así que apunta qué deja cada una y sigue probando desde ahí.
        [one] Tacha el hoyo { $sites }, que acaba enseguida en un hoyo vacío.
       *[other] Tacha los hoyos { $sites }, que acaban enseguida en un hoyo vacío.
    }
tchuka-why-direct = termina
tchuka-why-handed-on =
    sigue por { $count ->
        [one] el hoyo
       *[other] los hoyos
    } { $holes } y termina
tchuka-why-long = encadena { $count } siembras más y termina
tchuka-why-empty = { method-when } la siembra del hoyo { $move } { $way } en el hoyo { $last }, que estaba vacío.
tchuka-why-home = { method-when } la siembra del hoyo { $move } { $way } en la ruma; quedan { $sizes }.
tchuka-why-branches =
    { $count ->
        [one] Solo hay una forma de seguir, y acaba en un hoyo vacío: { $branches }.
       *[other] Hay { $count } formas de seguir, y todas acaban en un hoyo vacío: { $branches }.
    }
tchuka-why-many-branches = Hay { $count } formas de seguir, y todas acaban en un hoyo vacío. Veamos la más larga.
tchuka-why-tree = Escribe el árbol: prueba los hoyos de izquierda a derecha, apunta qué deja cada uno y sáltate las posiciones que ya hayan salido.
tchuka-why-row =
    { method-when } con { $sizes } en los hoyos, { $count ->
        [0] todos pierden enseguida.
        [one] solo se puede seguir con el { $sites }.
       *[other] se puede seguir con { $sites }.
    }
tchuka-why-closed = No se llega más que a esas { $count } posiciones, y en ninguna están todas las semillas en la ruma, así que no se puede ganar.
