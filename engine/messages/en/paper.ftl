## What a sheet asks for

paper-write-own-moves = Write down what you play, in order.
paper-write-both-sides = Write down every move in order, your opponent’s too, up to your last one.
paper-any-defence = You choose your opponent’s moves, but each of yours must keep the win whatever they play.
paper-longest-defence = Choose replies that hold out as long as possible: if one makes it easier for you, your moves will be marked against a better one.
paper-tightest-defence = Choose replies that leave you as little as possible: if one gives you more, your moves will be marked against a better one.
paper-tick =
    { $parts ->
        [one] Tick one option.
       *[other] Tick one option under each board.
    }

## Marking

paper-weak-reply = { $reply } is a weak defence, so your moves were marked against { $better } instead.
paper-illegal-reply = { $step ->
        [0] Your opponent’s first move
       *[other] The reply to move { $step }
    } cannot be { $move }. { $why }
# Stored verdicts hold this message.
paper-read-as-reply = It was your opponent’s turn.
paper-blank = Left blank
paper-blank-part = Position { $part } was left blank; a right answer is “{ $better }”.
