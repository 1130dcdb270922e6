## What a sheet asks for

paper-write-own-moves = Escribe lo que juegas, en orden.
paper-write-both-sides = Escribe todas las jugadas en orden, también las de tu rival, hasta la última tuya.
paper-any-defence = Tú eliges las jugadas de tu rival, pero cada una de las tuyas debe mantener la victoria, responda lo que responda.
paper-longest-defence = Elige réplicas que resistan todo lo posible: si alguna te lo pone más fácil, tus jugadas se corregirán contra otra mejor.
paper-tightest-defence = Elige réplicas que te dejen lo menos posible: si alguna te da más, tus jugadas se corregirán contra otra mejor.
paper-tick =
    { $parts ->
        [one] Marca una opción.
       *[other] Marca una opción debajo de cada tablero.
    }

## Marking

paper-weak-reply = { $reply } es una defensa débil, así que tus jugadas se han corregido contra { $better }.
paper-illegal-reply = { $step ->
        [0] La primera jugada de tu rival
       *[other] La réplica a la jugada { $step }
    } no puede ser { $move }. { $why }
paper-read-as-reply = Le tocaba a tu rival.
paper-blank = En blanco
paper-blank-part = La posición { $part } quedó en blanco; una respuesta correcta es «{ $better }».
