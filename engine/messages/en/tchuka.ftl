game-tchuka-ruma = Tchuka ruma
game-tchuka-ruma-rules = Lift the seeds from a hole and drop them one by one into the next holes, through the ruma and round again. If the last seed falls in the ruma, choose any hole next; if it falls among other seeds, lift them all and go on sowing. If it falls in an empty hole you lose, and you win when every seed is in the ruma.
game-tchuka-ruma-move-notation = A move is the number of the hole that you choose, from 1.
game-tchuka-ruma-notation = { game-tchuka-ruma-move-notation } A position lists the holes and then the ruma: 2,2,2,2|0. A lost one ends in x.
option-tchuka-ruma-holes = Holes
option-tchuka-ruma-seeds = Seeds in each hole
option-tchuka-ruma-shape = Board
value-tchuka-ruma-shape-row = A row
value-tchuka-ruma-shape-ring = A ring

ruma = Ruma
not-a-hole = “{ $word }” is not a hole. Write the number of each hole that you choose, from 1 to { $last }.
hole-empty = Hole { $hole } is empty.
tchuka-malformed = Write the seeds in each hole, a bar, and the seeds in the ruma, like this: 2,2,2,2|0
tchuka-wrong-length = The option “holes” is { $holes }, but the position has { $found }.
tchuka-not-lost = The position is marked as lost, but no hole has the lone seed that a losing sowing leaves.
reason-empty_hole = The last seed fell in an empty hole.
reason-all_in_ruma = Every seed is in the ruma.

exercise-tchuka-solve = Fill the ruma
exercise-tchuka-solve-idea = Try the holes in order and cross out each one that loses. Or work backwards: the last move must be a single seed from the hole next to the ruma.
tchuka-goal = Get every seed into the ruma.
tchuka-result = You brought { amount-seeds } to the ruma.
tchuka-habit = Choosing a hole that ends straight in the ruma is the usual habit, and hole { $hole } does; but it is safe only for now, since every way on from there ends in an empty hole.

exercise-tchuka-winnable = Can it be won?
exercise-tchuka-winnable-idea = Most choices end in an empty hole at once. Cross those out, and follow only the few that reach the ruma.
exercise-tchuka-winnable-goal = { quiz-each } say whether every seed can still be brought to the ruma.
