game-noughts-and-crosses = Noughts and crosses
game-noughts-and-crosses-rules = Take turns to put your mark in an empty cell; the crosses begin. Three of your marks in a row, a column or a diagonal win. If the board fills up first, it is a draw.
game-noughts-and-crosses-move-notation = A move is a cell, by column and row: b2.
game-noughts-and-crosses-notation = { game-noughts-and-crosses-move-notation } A position gives the rows from the top, and then who is to move: O../.X./... X

game-three-in-a-row = Three in a row
game-three-in-a-row-rules =
    Take turns to place your three pieces. After that, each turn you must move one of them { $reach ->
        [adjacent] to an empty cell next to it, sideways, up, down or diagonally
       *[anywhere] to any empty cell
    }. Three in a row, a column or a diagonal win.
game-three-in-a-row-move-notation = b2 places a piece, and a1-c3 moves one.
game-three-in-a-row-notation = { game-three-in-a-row-move-notation } A position gives the rows from the top, with B for black and W for white, and then who is to move: W../.B./... B
option-three-in-a-row-reach = A piece moves
value-three-in-a-row-reach-anywhere = To any empty cell
value-three-in-a-row-reach-adjacent = Only to a neighbouring cell

game-avoid-three-in-a-row = Avoid three in a row
game-avoid-three-in-a-row-rules = Take turns to put your mark in an empty cell; the crosses begin. Whoever makes three of their own in a row, a column or a diagonal loses. If the board fills up first, it is a draw.
game-avoid-three-in-a-row-move-notation = { game-noughts-and-crosses-move-notation }
game-avoid-three-in-a-row-notation = { game-noughts-and-crosses-notation }

game-three-mens-morris = Three men’s morris
game-three-mens-morris-rules = Take turns to place your three pieces on the points. After that, each turn you slide one along a line to the next point, if it is free. Three on one line win.
game-three-mens-morris-move-notation = b2 places a piece, and a1-a2 slides one.
game-three-mens-morris-notation = { game-three-mens-morris-move-notation } A position gives the rows from the top, with B for black and W for white, and then who is to move: W../.B./... B

morris-play =
    After that, each turn you slide one along a line to the next free point. Three on one line make a mill, and each time you close one you remove an enemy piece that is not in a mill{ $all_in_mills ->
        [takeable] ; if all of them are, any one
       *[protected] ; if all of them are, none
    }.{ $flying ->
        [true] { " " }With only three pieces left, you may move to any free point.
       *[false] { "" }
    } You lose if you are left with two pieces or cannot move.
morris-position = A position gives the rows from the top, with B for black and W for white; then who is to move, the pieces that Black and White have in hand, and the moves since the last removal:

game-six-mens-morris = Six men’s morris
game-six-mens-morris-rules = Take turns to place your six pieces on the points. { morris-play }
game-six-mens-morris-move-notation = c2 places a piece and a1-a3 slides one; c2xe5 and a1-a3xe5 also remove the piece on e5.
game-six-mens-morris-notation = { game-six-mens-morris-move-notation } { morris-position } W../.../..../.B./... B 5-5 2

game-nine-mens-morris = Nine men’s morris
game-nine-mens-morris-rules = Take turns to place your nine pieces on the points. { morris-play }
game-nine-mens-morris-move-notation = d2 places a piece and a1-a4 slides one; d2xg7 and a1-a4xg7 also remove the piece on g7.
game-nine-mens-morris-notation = { game-nine-mens-morris-move-notation } { morris-position } W../.../.../....../.../.B./... B 8-8 2

game-twelve-mens-morris = Twelve men’s morris
game-twelve-mens-morris-rules =
    Take turns to place your twelve pieces on the points; the diagonals are lines too. { morris-play }{ $full_board ->
        [draw] { " " }But if the board fills up, it is a draw.
       *[loss] { "" }
    }
game-twelve-mens-morris-move-notation = d2 places a piece and a1-b2 slides one; d2xg7 and a1-b2xg7 also remove the piece on g7.
game-twelve-mens-morris-notation = { game-twelve-mens-morris-move-notation } { morris-position } W../.../.../....../.../.B./... B 11-11 2

option-flying = A side with only three pieces may move to any free point
option-all_in_mills = When every enemy piece is in a mill
value-all_in_mills-protected = None can be removed
value-all_in_mills-takeable = Any can be removed
option-full_board = When the board is full
value-full_board-loss = The first player is blocked and loses
value-full_board-draw = It is a draw

side-crosses = Crosses
side-noughts = Noughts

reason-three_in_a_row = There are three in a row.
reason-row_loses = The other side made three in a row.
reason-board_full = The board is full.
reason-two_pieces = The other side has only two pieces left.
reason-fifty_moves = Each side has made fifty moves with no piece removed.

in-hand = Still to place: Black { $black }, White { $white }.
morris-draw-near =
    It is a draw unless a piece is removed { $count ->
        [one] on this move
       *[other] within { $count } moves, counting both sides’
    }.

## Moves that cannot be played

must-place = You still have pieces to place, so you cannot move one yet.
must-move = All your pieces are placed, so you must move one: write where it is and where it goes.
morris-must-remove = { $move } closes a mill, so you must remove a piece: add an x and its point.
morris-no-mill = This move closes no mill, so it removes nothing.
morris-no-enemy = There is no enemy piece on { $point } to remove.
morris-protected = The piece on { $point } is in a mill, so it cannot be removed.

## Positions that cannot be

morris-counter-too-high = The game is drawn after { $most } moves with no removal, so the last number cannot be higher.
morris-hands-out-of-turn = The pieces in hand do not match the turn. With Black to move, both sides have as many; with White to move, White has one more.
morris-too-few = { $side } has too few pieces: the game ends as soon as a side is down to two, and it is then that side’s turn.
morris-lost-too-soon = { $side } has lost more pieces than the other side can have removed so early. Check the pieces in hand.

## Exercises

exercise-noughts-and-crosses-fork = Make a fork
exercise-noughts-and-crosses-fork-idea = One threat can be blocked, but two at once cannot. Look for a cell that lies on two lines where you have a mark and your opponent has none. If there is none yet, make a threat that forces a harmless reply.

exercise-noughts-and-crosses-defence = Save the draw
exercise-noughts-and-crosses-defence-idea = First block any line with two enemy marks. If there is none, find where your opponent could make two threats at once: take that cell, or make a threat whose answer lies somewhere else.

exercise-noughts-and-crosses-who-wins = Win, lose or draw?
exercise-noughts-and-crosses-who-wins-idea = See whose turn it is, and play the forced moves in your head: complete a line, or else block one. The game is won by whoever gets two threats at once.

exercise-three-in-a-row-win = Win with three pieces
exercise-three-in-a-row-win-idea = Your opponent must move a piece on every turn, even one that is guarding a line. Make two threats at once, or one that can be blocked only by opening another line.

exercise-three-in-a-row-defence = Which piece can you spare?
exercise-three-in-a-row-defence-idea = Before you play, ask what each of your pieces is doing. A piece that blocks a line is tied to its cell, so block the next threat with another.

exercise-avoid-three-in-a-row-mirror = Copy your opponent
exercise-avoid-three-in-a-row-mirror-idea = The crosses hold the centre. Answer each nought with the cell straight across the centre from it: then you could make a line only after your opponent has made one.

exercise-avoid-three-in-a-row-squeeze = Leave no safe cell
exercise-avoid-three-in-a-row-squeeze-idea = Count the cells where each side can still play without making a line. Use up the ones that are safe for both of you, and keep for later those that are safe only for you.

exercise-three-mens-morris-win = Win the race to a line
exercise-three-mens-morris-win-idea = Pieces slide one step at a time, so count the steps. Aim for a point that you can reach before any enemy piece, or leave your opponent only moves that let you in. The centre touches every point.

exercise-three-mens-morris-defence = Guard the gap
exercise-three-mens-morris-defence-idea = Find the line that your opponent is closest to, and count the steps to its free point for both of you. Think twice before you leave the centre.

exercise-six-mens-morris-fork = Two mills from one corner
exercise-six-mens-morris-fork-idea = On this board only the corners lie on two mills. Get a piece on each of a corner’s two sides, by threats if need be, and then take the corner.

exercise-six-mens-morris-finish = Finish the game
exercise-six-mens-morris-finish-idea = There are two ways to win: bring the other side down to two pieces, or leave it no move. Count the steps to each of your mills, and see which enemy piece could get there first.

exercise-nine-mens-morris-fork = The double threat
exercise-nine-mens-morris-fork-idea = Every point lies on two mills. Look for one where both hold a piece of yours and none of your opponent’s. To prepare it, make threats whose forced answers do you no harm.

exercise-nine-mens-morris-swing = The swinging mill
exercise-nine-mens-morris-swing-idea = Look for a piece that can slide out of one mill straight into another, and back: it captures on every turn. When you capture, remove the piece that could step into the gap you have left.

exercise-twelve-mens-morris-fork = Threats on the diagonals
exercise-twelve-mens-morris-fork-idea = With the diagonals, each corner lies on three mills. Look for a point where two of its mills hold a piece of yours and none of your opponent’s, and prepare it with forcing threats.

exercise-twelve-mens-morris-blockade = The blockade
exercise-twelve-mens-morris-blockade-idea = On a crowded board, room matters more than pieces. List your opponent’s moves and take them away one by one. Beware of captures: each one frees a point.
