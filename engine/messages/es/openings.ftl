# Así empieza un enunciado: una frase corta y sencilla y, después, la regla de la que depende el problema.
# Reciben como argumentos las opciones del juego. No hace falta si el objetivo del ejercicio ya empieza así.

morris-opening-mill = Pon tres en línea para capturar una ficha.
blocking-end = Pierde quien no puede mover.
bridg-it-ways = El azul va de arriba abajo, y el rojo, de izquierda a derecha.
nim-opening-rules = En cada turno se retiran fichas de una sola fila. { nim-family-end }
chain-opening-rules = En cada turno se retira una ficha, o dos que se toquen.
nim-opening-last =
    { $last ->
        [loses] Haz que tu rival se lleve la última ficha.
       *[wins] Consigue llevarte la última ficha.
    }

exercise-noughts-and-crosses-fork-opening = Consigue tres de tus marcas en línea.
exercise-noughts-and-crosses-defence-opening = Impide que el otro bando haga tres en raya.
exercise-noughts-and-crosses-who-wins-opening = ¿Quién conseguirá hacer tres en raya?
exercise-three-in-a-row-win-opening = Pon tus tres fichas en línea.
exercise-three-in-a-row-defence-opening = Impide que el otro bando haga tres en raya.
exercise-avoid-three-in-a-row-mirror-opening = Busca una jugada para no perder. Pierde quien hace tres en raya.
exercise-avoid-three-in-a-row-squeeze-opening = Obliga al otro bando a hacer tres en raya. Quien lo hace pierde.
exercise-three-mens-morris-win-opening = Pon tus tres fichas en una misma línea.
exercise-three-mens-morris-defence-opening = Impide que el otro bando ponga tres en línea.
exercise-six-mens-morris-fork-opening = { morris-opening-mill }
exercise-six-mens-morris-finish-opening = Deja al otro bando con dos fichas o sin jugada.
exercise-nine-mens-morris-fork-opening = { morris-opening-mill }
exercise-nine-mens-morris-swing-opening = Captura más de una ficha. Cada vez que pones tres en línea, retiras una.
exercise-twelve-mens-morris-fork-opening = { morris-opening-mill } Las diagonales también son líneas.
exercise-twelve-mens-morris-blockade-opening = Deja al otro bando sin poder mover.
exercise-trapped-gaps-opening = Busca la jugada que acabará atrapando al otro bando. { blocking-end }
exercise-trapped-corner-opening = Atrapa las fichas de tu rival contra la pared. { blocking-end }
exercise-l-game-win-opening = Deja a la otra L sin sitio adonde ir.
exercise-l-game-defence-opening = No dejes que encierren tu L.
exercise-cat-and-mice-trap-opening = Encierra al gato: que no pueda andar ni saltar.
exercise-cat-and-mice-fork-opening = Ayuda al gato a cazar un ratón. Se lo come saltando por encima.
exercise-mu-torere-shut-in-opening = Deja al otro bando sin poder mover.
exercise-mu-torere-defence-opening = No dejes que te encierren. { blocking-end }
exercise-pong-hau-ki-shut-in-opening = Deja al otro bando sin poder mover.
exercise-pong-hau-ki-defence-opening = No dejes que te encierren. { blocking-end }
exercise-bridg-it-link-opening = Construye un camino entre tus dos bordes del tablero. { bridg-it-ways }
exercise-bridg-it-pairing-opening = Busca el puente que te asegura la victoria. { bridg-it-ways }
exercise-french-solitaire-finish-opening = Retira fichas del tablero saltando sobre ellas. { pegs-finish }
exercise-french-solitaire-colours-opening = Averigua dónde puede acabar la última ficha.
exercise-english-solitaire-finish-opening = Retira fichas del tablero saltando sobre ellas. { pegs-finish }
exercise-english-solitaire-chains-opening = Retira las fichas en el menor número de jugadas posible. { pegs-finish }
exercise-chinese-corners-ladder-opening = Mete una ficha más en la esquina contraria.
exercise-chinese-corners-last-pieces-opening = Llena la esquina contraria con tus fichas negras.
exercise-alquerque-chain-opening = Salta sobre todas las fichas contrarias que puedas. Una misma ficha puede dar varios saltos seguidos.
exercise-alquerque-sacrifice-opening = Captura más fichas de las que pierdes. Quien puede capturar tiene que hacerlo.
exercise-frogs-swap-opening = Ayuda a las ranas a cambiar de lado. Ninguna puede retroceder.
exercise-frogs-jam-opening = ¿Pueden todavía las ranas cambiar de lado? Ninguna puede retroceder.
exercise-wari-capture-max-opening = Captura todas las semillas que puedas. Capturas cuando la última deja 2 o 3 en un hoyo de arriba.
exercise-wari-endgame-opening = Consigue las últimas semillas que te faltan. Si el rival se queda sin ninguna y no puedes pasarle más, te llevas las de tu fila.
exercise-kalah-extra-turns-opening = Lleva a tu depósito todas las semillas que puedas. Si la última cae en él, vuelves a jugar.
exercise-kalah-endgame-opening = Termina la partida con más semillas que el otro bando.
exercise-kiarabu-relay-opening = Busca una jugada que capture semillas. Debe terminar en un hoyo delantero vacío que tenga alguna enfrente.
exercise-kiarabu-block-opening = Deja al otro bando sin jugadas. Solo se puede sembrar un hoyo con dos semillas o más.
exercise-tchuka-solve-opening = Llena la ruma, que es el hoyo grande. Pierdes si tu última semilla cae en un hoyo vacío.
exercise-tchuka-winnable-opening = ¿Se puede ganar todavía esta partida? Pierdes si tu última semilla cae en un hoyo vacío.
exercise-nim-balance-opening = Busca la jugada ganadora. { nim-opening-rules }
exercise-nim-who-wins-opening = ¿Quién ganará esta partida? { nim-opening-rules }
exercise-nim-last-loses-opening = Haz que tu rival se lleve la última ficha.
exercise-nimbi-mirror-opening = Busca la jugada ganadora. { nim-family-end }
exercise-nimbi-finish-opening = { nim-opening-last } Puedes retirar varias si están seguidas.
exercise-chain-mirror-opening = Busca la jugada ganadora. { chain-opening-rules } { nim-family-end }
exercise-chain-finish-opening = { nim-opening-last } { chain-opening-rules }
exercise-last-one-wins-target-opening = ¿Cuántas fichas tienes que retirar? { heap-limits } { nim-family-end }
exercise-last-one-wins-race-opening = { nim-opening-last } { heap-limits }
exercise-abalone-solitaire-opening = Echa del tablero todas las bolas blancas.
exercise-abalone-active-protection-opening = Salva la bola blanca señalada y prepárate para empujar.
exercise-abalone-notation-read-opening = Lee una jugada y hazla en el tablero.
exercise-abalone-notation-write-opening = Escribe la jugada que ves en el tablero.
