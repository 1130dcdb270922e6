## Two rows of pits

side-south = South
side-north = North
south-store = South’s store
north-store = North’s store

not-a-pit = “{ $word }” is not a pit. Write the letter of each pit that you sow, from a to { $last }.
pit-empty = Pit { $pit } is empty.
pit-starves = Sowing { $pit } would leave the other side without a seed.
pit-of-the-other-side =
    { $mover ->
        [south] Pit { $pit } is North’s, and it is South’s turn. South’s pits are written in small letters.
       *[north] Pit { $pit } is South’s, and it is North’s turn. North’s pits are written in capitals.
    }
rows-malformed = Write South’s pits, North’s pits, the two stores and who moves (S or N), like this: { $example }
rows-wrong-length = Each row must have { $pits } pits, but one has { $found }.
too-many-seeds = There are { $found } seeds, and this game has at most { $most }.

reason-majority = One side has taken more than half of the seeds.
reason-rows_taken = Play could not go on, so each side took the seeds in its own row.

## Wari

game-wari = Wari
game-wari-rules =
    Lift all the seeds from one of your pits and drop them one by one, anticlockwise. If the last seed makes 2 or 3 in an enemy pit, take those seeds, and the 2s and 3s { $capture ->
        [both-ways] on both sides of it
       *[backward] just before it
    }. { $starving ->
        [allowed] You may leave your opponent without a seed.
        [no-capture] If your opponent has no seed you must give them one, and a move that would take all their seeds takes none.
       *[forbidden] You must leave your opponent a seed if you can.
    } Whoever takes 25 seeds wins.{ $cycle ->
        [own-row] { " " }If a position comes up for the third time, each side takes its own row.
       *[split] { "" }
    }
game-wari-move-notation = A move is a pit’s letter: a to f for South, A to F for North.
game-wari-notation = { game-wari-move-notation } A position lists South’s pits, North’s pits, the two stores and who moves: 4,4,4,4,4,4/4,4,4,4,4,4 0-0 S.
option-wari-starving = Leaving the opponent without a seed
value-wari-starving-forbidden = Forbidden, unless every move does it
value-wari-starving-allowed = Allowed
value-wari-starving-no-capture = You must feed, and a move that would take everything takes nothing (Abapa)
option-wari-cycle = When a position comes up for the third time
value-wari-cycle-split = The seeds on the board count for nobody
value-wari-cycle-own-row = Each side takes its own row
option-wari-capture = Runs of 2s and 3s are taken
value-wari-capture-backward = Behind the last pit
value-wari-capture-both-ways = On both sides of it (Awari)

## Displacement

-sowing-alone = Choose a pit in the bottom row and lift all its seeds. Drop them one by one into the next pits: to the right along your row, then back along the top row, and round again if there are enough (skipping the pit that you emptied). Nothing is captured, and the top row never moves.

exercise-wari-fast-displacement = Fast displacement
exercise-wari-fast-displacement-rules = { -sowing-alone }
exercise-wari-fast-displacement-idea = Work from the left, so that seeds travel together. But watch the pits on the right: one that grows too big sows right round into your row again, so it may have to be emptied early.
exercise-wari-fast-displacement-level-advice = Level 1 teaches a rule: always sowing the leftmost pit solves it. For work that counts, begin at level 2, where that rule fails.
exercise-wari-slow-displacement = Slow displacement
exercise-wari-slow-displacement-rules = { -sowing-alone }
exercise-wari-slow-displacement-idea = Work from the right, so that seeds travel alone. But a pit big enough to sow right round brings a seed back to the start of your row, and that may be worth more.
exercise-wari-slow-displacement-level-advice = Level 1 teaches a rule: always sowing the rightmost pit solves it. For work that counts, begin at level 2, where that rule fails.

displacement-fast-goal = Empty the bottom row in as few moves as you can.
displacement-slow-goal = Empty the bottom row, taking as many moves as you can.
displacement-south-moves = Only South moves in this exercise, so the position must end in S.
displacement-north-empty = North’s row must start empty in this exercise.
displacement-fast-habit = Sowing the leftmost pit is the usual habit, but here it leads to sowing { $seeds } seeds from pit { $pit }: they come right round into your row, and you have to clear it again.
displacement-slow-habit = Sowing the rightmost pit is the usual habit, but here it is better to gather { $seeds } seeds in pit { $pit } and sow them then: they come right round into your row, and give you more moves.
displacement-habit-elsewhere = That is the usual habit, but it is sure to work only with six seeds or fewer, when no sowing can come round into your row.
reason-row_emptied = The bottom row is empty.

## Most captures

exercise-wari-capture-max = Most captures
exercise-wari-capture-max-rules = Lift the seeds from a pit in the bottom row and drop them one by one: to the right, then back along the top row. If your last seed makes 2 or 3 in a top pit, you take those seeds, and the 2s and 3s just before it. North answers each move as well as it can, and neither side may leave the other without a seed.
exercise-wari-capture-max-idea = Do not just take the most now. Leave North a single seed, so that its reply is forced, and see which of your pits will reach it next.

capture-max-goal =
    You are South, the bottom row. { $turns ->
        [one] You have one move.
       *[other] You have up to { $turns } moves.
    }
capture-max-north-starts = North moves first.
capture-max-result =
    { $count ->
        [0] You took no seeds.
       *[other] You took { amount-seeds }.
    }
capture-max-habit =
    Taking the most at once is the usual habit, but it spoils what comes next: you take { $now } now and { $later ->
        [0] nothing
       *[other] only { $later }
    } afterwards.
capture-max-habit-leftmost =
    With nothing to take, the usual habit is to sow the first pit that you can. Here that move has to prepare the captures, and yours leaves { $later ->
        [0] nothing
       *[other] only { $later }
    } to take.
reason-turns_spent = All the turns have been played.
reason-nothing_to_sow = The side to move has no pit that it may sow.

## Endings

exercise-wari-endgame = Win or save the ending
exercise-wari-endgame-idea = Count the seeds that you still need. There are two ways to get them: capture them, or wait until the other side has sent its last seed across and you cannot feed it.
exercise-wari-endgame-goal = Your side: { $side }. You have { duel-turns } to bring your store to 25 seeds and win, however well the other side plays.
exercise-wari-endgame-save-goal = Your side: { $side }. The other side already has 24 seeds, so save the draw: you have { duel-turns } to take all that are left, however well it plays.
wari-endgame-seeds-missing = An ending needs all 48 seeds, in the pits or the stores. This position has { $found }.
