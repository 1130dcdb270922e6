game-trapped = Trapped
game-trapped-rules = You have one piece in each row. On your turn, slide one of them along its row, forwards or backwards and as far as you like, but never past the other piece. Whoever cannot move loses.
game-trapped-move-notation = a1-e1 slides a piece from a1 to e1.
game-trapped-notation = { game-trapped-move-notation } A position gives the rows from the top, with B for black and W for white, and then who is to move: B.......W/....B...W W
option-trapped-rows = Cells in each row, from row 1
trapped-bad-row = Row { $row } needs one black piece and, to its right, one white piece.
trapped-other-row = A piece stays in its own row.
trapped-no-passing = A piece cannot pass the other piece in its row.

game-l-game = The L game
game-l-game-rules = Lift your L and lay it on free cells, turned or flipped as you like, so that it covers at least one new cell. Then, if you wish, move one of the two neutral pieces to any free cell. Whoever cannot move their L loses; the players may also agree a draw.
game-l-game-move-notation = A move names the four cells of the L, in any order, and then any move of a neutral piece: a1a2a3b3/a4-d4.
game-l-game-notation = { game-l-game-move-notation } A position gives the rows from the top, with B for black, W for white and o for neutral, and then who is to move: oWW./.BW./.BW./.BBo B
l-game-unreadable = “{ $word }” is not a move. Name the four cells of the L, and then any move of a neutral piece: a1a2a3b3/a4-d4
l-game-not-an-l = Those cells do not form an L.
l-game-must-change = The L must cover at least one new cell.
l-game-no-neutral = There is no neutral piece on { $point }.
l-game-no-l = The cells marked { $letter } must form an L of four cells.
l-game-neutrals = There must be two neutral pieces, but the position has { $found }.

game-mu-torere = Mu Torere
game-mu-torere-rules = Move one of your pieces to the free point: from the outer point beside it, or from the centre. A piece may go into the centre only if it stands next to an enemy piece. Whoever cannot move loses.
game-mu-torere-move-notation = The outer points are 1 to 8, clockwise, and the centre is c: 4-c, 5-4.
game-mu-torere-notation = { game-mu-torere-move-notation } A position gives the outer points, with B for black and W for white, then the centre, and then who is to move: BBBBWWWW/. B
mu-torere-no-enemy = A piece may go into the centre only if it stands next to an enemy piece.

game-pong-hau-ki = Pong Hau K’i
game-pong-hau-ki-rules = Slide one of your two pieces along a line to the free point. The top side of the square has no line. Whoever cannot move loses.
game-pong-hau-ki-move-notation = a3-b2 slides a piece from a3 to the centre.
game-pong-hau-ki-notation = { game-pong-hau-ki-move-notation } A position gives the rows from the top, with B for black and W for white, and then who is to move: BB/./WW B

game-bridg-it = Bridg-it
game-bridg-it-rules = On your turn, join two neighbouring dots of your colour, level or upright, without crossing an enemy stroke. Blue wins by linking the top to the bottom, and Red by linking the left to the right.
game-bridg-it-move-notation = A move names the place between the two dots, by column and row: a1, d4.
game-bridg-it-notation = { game-bridg-it-move-notation } A position gives the rows of those places from the top, with B for blue and R for red, and then who is to move: ..../.../..../.R./..../.../B... B
option-bridg-it-size = Dots along each goal edge
side-blue = Blue
side-red = Red
reason-linked = A path links that side’s two edges.
bridg-it-crossed = There is already a stroke at { $point }.
bridg-it-dot = Dot

## Exercises

exercise-trapped-gaps = Balance the gaps
exercise-trapped-gaps-idea = Count the free cells between the two pieces of each row. With two rows, make the gaps equal. With more, split each gap into 4, 2 and 1, and leave an even number of each.

exercise-trapped-corner = Push them to the wall
exercise-trapped-corner-idea = Balance the gaps, and restore the balance after every reply. If your opponent steps back, follow by just as many cells.

exercise-l-game-win = Shut in the L
exercise-l-game-win-idea = An L is in danger along an edge, above all in a corner. Find every place that it could go to; cover as many as you can with your L, and the rest with a neutral piece.

exercise-l-game-defence = Keep your L free
exercise-l-game-defence-idea = Keep your L out of the corners and on as many of the four middle cells as you can. Then use a neutral piece to take away your opponent’s best place.

exercise-mu-torere-shut-in = Shut them in
exercise-mu-torere-shut-in-idea = You win when you hold the centre and both points beside the free one. Your opponent seldom has a choice, so follow each of your moves through the forced replies.

exercise-mu-torere-defence = Stay out of the trap
exercise-mu-torere-defence-idea = Danger comes when your opponent has three pieces side by side and can take the centre with the fourth. Try each of your moves, and see where it leaves the free point.

exercise-pong-hau-ki-shut-in = Close the door
exercise-pong-hau-ki-shut-in-idea = The point that you leave becomes the only free one. Leave a point that neither enemy piece is joined to.

exercise-pong-hau-ki-defence = Keep a way out
exercise-pong-hau-ki-defence-idea = You can be shut in only when both your pieces are on the left side, or both on the right. Before you go there, check your opponent’s reply.

exercise-bridg-it-link = Two ways across
exercise-bridg-it-link-idea = Your opponent can cut only one stroke a turn. Play so that every gap left in your path can be bridged in two different ways.

exercise-bridg-it-pairing = Mend the cut
exercise-bridg-it-pairing-idea = Blue opened at a1 and has thought of the other places in pairs, each two diagonal neighbours or, along the long diagonal, side by side. Whenever Red takes one of a pair, Blue takes the other. Find the red stroke that has not been answered.
