# What a statement begins with: one short sentence for a child, and then any rule that the task turns on.
# Each has the game's options as arguments. An exercise whose goal already begins so needs none.

morris-opening-mill = Put three in a line to take a piece.
blocking-end = Whoever cannot move loses.
bridg-it-ways = Blue goes from top to bottom, and Red from left to right.
nim-opening-rules = A turn takes counters from just one row. { nim-family-end }
chain-opening-rules = A turn takes one counter, or two that touch.
nim-opening-last =
    { $last ->
        [loses] Make the other player take the last counter.
       *[wins] Be the one who takes the last counter.
    }

exercise-noughts-and-crosses-fork-opening = Get three of your marks in a line.
exercise-noughts-and-crosses-defence-opening = Stop the other side from getting three in a line.
exercise-noughts-and-crosses-who-wins-opening = Who will get three in a line?
exercise-three-in-a-row-win-opening = Get your three pieces in a line.
exercise-three-in-a-row-defence-opening = Stop the other side from getting three in a line.
exercise-avoid-three-in-a-row-mirror-opening = Find a move that keeps you from losing. Whoever makes three in a line loses.
exercise-avoid-three-in-a-row-squeeze-opening = Force the other side to make three in a line. Whoever makes one loses.
exercise-three-mens-morris-win-opening = Get your three pieces on one line.
exercise-three-mens-morris-defence-opening = Stop the other side from getting three on a line.
exercise-six-mens-morris-fork-opening = { morris-opening-mill }
exercise-six-mens-morris-finish-opening = Leave the other side with two pieces, or with no move.
exercise-nine-mens-morris-fork-opening = { morris-opening-mill }
exercise-nine-mens-morris-swing-opening = Take more than one piece. Each time you make three in a line, you take one.
exercise-twelve-mens-morris-fork-opening = { morris-opening-mill } The diagonals are lines too.
exercise-twelve-mens-morris-blockade-opening = Leave the other side with no move.
exercise-trapped-gaps-opening = Find the move that will trap the other side. { blocking-end }
exercise-trapped-corner-opening = Trap the other side’s pieces against the wall. { blocking-end }
exercise-l-game-win-opening = Leave the other L with nowhere to go.
exercise-l-game-defence-opening = Keep your L from being shut in.
exercise-cat-and-mice-trap-opening = Shut the cat in, so that it cannot step or jump.
exercise-cat-and-mice-fork-opening = Help the cat to catch a mouse. It eats one by jumping over it.
exercise-mu-torere-shut-in-opening = Leave the other side with no move.
exercise-mu-torere-defence-opening = Do not get shut in. { blocking-end }
exercise-pong-hau-ki-shut-in-opening = Leave the other side with no move.
exercise-pong-hau-ki-defence-opening = Do not get shut in. { blocking-end }
exercise-bridg-it-link-opening = Build a path between your two sides of the board. { bridg-it-ways }
exercise-bridg-it-pairing-opening = Find the bridge that keeps you winning. { bridg-it-ways }
exercise-french-solitaire-finish-opening = Clear pegs off the board by jumping over them. { pegs-finish }
exercise-french-solitaire-colours-opening = Work out where the last peg can end.
exercise-english-solitaire-finish-opening = Clear pegs off the board by jumping over them. { pegs-finish }
exercise-english-solitaire-chains-opening = Clear the pegs in as few moves as you can. { pegs-finish }
exercise-chinese-corners-ladder-opening = Get one more piece into the far corner.
exercise-chinese-corners-last-pieces-opening = Fill the far corner with your black pieces.
exercise-alquerque-chain-opening = Jump over as many enemy pieces as you can. One piece may jump again and again.
exercise-alquerque-sacrifice-opening = Take more pieces than you lose. Whoever can capture must.
exercise-frogs-swap-opening = Help the frogs to change sides. No frog can go back.
exercise-frogs-jam-opening = Can the frogs still change sides? No frog can go back.
exercise-wari-capture-max-opening = Capture as many seeds as you can. You capture when your last seed makes 2 or 3 in a top pit.
exercise-wari-endgame-opening = Get the last seeds that you need. If the other side runs out and you cannot send it a seed, you keep those in your row.
exercise-kalah-extra-turns-opening = Get as many seeds as you can into your store. If your last seed lands there, you move again.
exercise-kalah-endgame-opening = End the game with more seeds than the other side.
exercise-kiarabu-relay-opening = Find a move that captures seeds. It must end in an empty front pit that faces some.
exercise-kiarabu-block-opening = Leave the other side with no move. Only a pit with two or more seeds can be sown.
exercise-tchuka-solve-opening = Fill the ruma, which is the big hole. You lose if your last seed falls in an empty hole.
exercise-tchuka-winnable-opening = Can this game still be won? You lose if your last seed falls in an empty hole.
exercise-nim-balance-opening = Find the winning move. { nim-opening-rules }
exercise-nim-who-wins-opening = Who will win this game? { nim-opening-rules }
exercise-nim-last-loses-opening = Make the other player take the last counter.
exercise-nimbi-mirror-opening = Find the winning move. { nim-family-end }
exercise-nimbi-finish-opening = { nim-opening-last } You may take several if they lie side by side.
exercise-chain-mirror-opening = Find the winning move. { chain-opening-rules } { nim-family-end }
exercise-chain-finish-opening = { nim-opening-last } { chain-opening-rules }
exercise-last-one-wins-target-opening = How many counters should you take? { heap-limits } { nim-family-end }
exercise-last-one-wins-race-opening = { nim-opening-last } { heap-limits }
exercise-abalone-solitaire-opening = Push every white marble off the board.
exercise-abalone-active-protection-opening = Save the marked white marble, and get ready to push.
exercise-abalone-notation-read-opening = Read a move, and play it on the board.
exercise-abalone-notation-write-opening = Write down the move that you see.
