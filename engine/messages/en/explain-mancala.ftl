## Pits that end in the right place

sowing-pits =
    { $count ->
        [one] pit { $sites }
       *[other] pits { $sites }
    }
ripe-why-nearest =
    Of the { $kind ->
        [loaded] loaded pits, { $move } is nearest to North
        [free] pits that end in the store, { $move } is nearest to it
       *[ripe] holes that end straight in the ruma, { $move } is nearest to the ruma
    }, so sowing it first leaves { $sites } untouched.
ripe-why-spoilt =
    Sowing { $move } drops a seed in { $sites }, which { $kind ->
        [free] will now overshoot the store
       *[other] { $count ->
            [one] is
           *[other] are
        } then no longer { $kind ->
            [loaded] loaded
           *[ripe] ripe
        }
    }.
misconception-farther_pit_first = Sowing the farther pit first
misconception-farther_pit_first-why = Sowing the first one that you see is the usual habit, but when two end in the right place the order matters: the farther one spoils the nearer.

## Wari

misconception-leftmost_pit = Always sowing the leftmost pit
misconception-leftmost_pit-why = With nothing to take, the usual habit is to sow the first pit that you can. Here that move has to prepare the captures.
misconception-rightmost_pit = Always sowing the rightmost pit
displacement-why-look-fast = Sweep from left to right in your head, and note what { sowing-pits } will hold when you get there. A sowing comes round into your row from f with 7 seeds, from e with 8, from d with 9, and so on.
displacement-why-look-slow =
    Your row has { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    }, in { sowing-pits }. A seed that walks alone lasts 6 moves from a, 5 from b, and so on down to 1 from f. It takes 7 seeds in f to come round.
displacement-why-bound =
    { $moves ->
        [one] Only pit f has seeds, and it has to be sown.
       *[other] Each sowing leaves a seed in the next pit, so every pit from { $pit } to f costs a move: at least { $moves }.
    }
displacement-why-sweep =
    A plain sweep from the left would lift { $sizes } seeds in turn{ $count ->
        [0] , and nothing would come round.
       *[other] , and { sowing-pits } would come round into your row.
    }
displacement-why-sweeps = Sowing pit { $move }, the leftmost, carries the sweep on and leaves nothing behind it.
displacement-why-trap = Two seeds in pit { $move } with one just ahead make the 2-1 trap: sowing the two rebuilds the same shape, one pit further on.
displacement-why-too-large = { method-when }, pit { $move } is too large to keep from coming round, with { $seeds } seeds: sow it, and sweep up afterwards.
displacement-why-early = { method-when }, empty pit { $move } early, while it holds only { $seeds } and cannot come round. That costs one move, which is less than a lap would.
displacement-why-lap = { method-when }, the { $seeds } seeds of pit { $move } come round, and your row has to be swept behind them.
displacement-why-wasted = Sowing pit { $move } now is an extra move: pit { $pit }, further left, still has to be sown, and the sweep from there will put seeds back in { $move }.
displacement-why-broken-trap = Sowing pit { $move } breaks the 2-1 trap: the two seeds in pit { $pit } would have picked that seed up on their way. Now they fill { $move } again, and it has to be sown twice.
displacement-why-overfills = Sowing pit { $move } brings pit { $sites } up to { $seeds } seeds, enough to come round.
displacement-why-worth =
    A pit is worth one move, and then the steps of each seed that it leaves in your row. { $count ->
        [one] So pit { $sites } is worth { $moves }.
       *[other] So pits { $sites } are worth { $worths }: { $moves } moves, if no seeds meet.
    }
displacement-why-walk = Always sowing the rightmost pit would make { $moves } moves.
displacement-why-few = With only { $seeds } in the row, nothing can come round, so that is the most.
displacement-why-gather = You can do better, by sowing pit { $move } when it holds { $seeds } seeds, so that it comes round.
displacement-why-prize = { method-when }, pit { $move } holds { $seeds } seeds and comes round. Each seed that returns walks the row again.
displacement-why-apart = Sowing pit { $move } makes no seeds meet in your row, so no step is wasted.
displacement-why-met = Sowing pit { $move } makes seeds meet in { sowing-pits }. Seeds that share a pit are sown in one move, when each could have walked alone.
displacement-why-no-lap = Once you sow pit { $move }, even the slowest way on has no sowing that comes round.
displacement-why-small-lap = { method-when }, pit { $move } comes round with only { $seeds } seeds, so fewer return to your row.
capture-why-look =
    A pit of yours is loaded if its last seed captures. { $count ->
        [0] No pit of North’s holds 1 or 2 seeds yet, so look at where its reply will leave some.
       *[other] North has 1 or 2 seeds in { sowing-pits }: count how far that is from each of your pits.
    }
capture-why-loaded =
    { $count ->
        [0] No pit is loaded: none captures yet.
        [one] Only pit { $sites } is loaded, which means that its last seed captures.
       *[other] Pits { $sites } are loaded, which means that their last seeds capture.
    } { $turns ->
        [one] This is your last turn.
       *[other] Check which pits each move leaves loaded after North’s reply.
    }
capture-why-takes =
    { method-when }, pit { $move } holds { $seeds }, ends in { $last }, and takes { $count ->
        [one] the { $taken } seeds there
       *[other] the run { $sites }: { $taken } seeds
    }.
capture-why-reply =
    After { $move }, North { $replies ->
        [one] has to answer
       *[other] answers
    } { $reply }, and then { $count ->
        [0] no pit is loaded
        [one] pit { $sites } is loaded
       *[other] pits { $sites } are loaded
    }.

## Wari's endings

ending-why-score =
    You have { $own } against { $other }, with { $left } still in play. { $goal ->
        [draw] To draw you need them all, so you cannot allow a single capture.
       *[win] To win you need { $needed } more.
    }
ending-why-targets =
    { $count ->
        [0] No pit in the other row holds 1 or 2 seeds yet, so a target has still to appear.
        [one] Your target is pit { $sites }, where one more seed makes 2 or 3.
       *[other] Your targets are pits { $sites }, where one more seed makes 2 or 3.
    }
ending-why-waits =
    { $count ->
        [0] You have no waiting move: whatever you may sow gives seeds away.
       *[other] You can wait, giving no seed away, with { sowing-pits }.
    }
ending-why-danger = The other side threatens to capture with { sowing-pits }.
ending-deed =
    { $kind ->
        [takes] captures { $seeds } seeds
        [gives] sends { $seeds ->
            [one] a seed
           *[other] { $seeds } seeds
        } across and captures nothing
       *[waits] is a waiting move
    }
ending-why-move = Sowing { $move } { ending-deed }.
ending-why-threat = It leaves you threatening to capture with { sowing-pits }.
ending-why-reply =
    { $choices ->
        [one] The only reply is
       *[other] The other side answers
    } { $move }, which { ending-deed }.
ending-why-must-feed = After { $line }, your row is empty and the other side has to feed you.
ending-why-no-wait = After { $line }, the other side has no waiting move and has to send seeds to you.
ending-why-capture = After { $line }, pit { $move } holds { $held }, just what it needs to reach { $last }, and captures { $seeds } seeds.
ending-why-loads = It also brings pit { $sites } up to { $held }, ready for your next turn.
ending-why-result =
    { $kept ->
        [0] With best play ({ $line }) you finish
       *[other] With best play ({ $line }) the other side is left with nothing to sow, so you keep the { $kept } in your row and finish
    } with { $own } against { $other }.
ending-why-too-late = That gives the other side { $other } seeds, which leaves too few for you.
ending-why-short =
    { $turns ->
        [0] That was your last turn, and you have
        [one] With one turn left, you can be sure of
       *[other] With { $turns } turns left, you can be sure of
    } only { $most } seeds in all, not { $target }.

## Kalah

kalah-why-look =
    A pit earns another move when it holds its distance from the store. For { sowing-pits }, compare the seeds, { $sizes }, with the { $count ->
        [one] distance
       *[other] distances
    }, { $distances }.
kalah-why-free =
    { $count ->
        [0] No pit ends in your store, so this move ends the turn: look for a capture.
        [one] Only pit { $sites } ends in your store, for a free move. See which pits its seeds will top up.
       *[other] Pits { $sites } end in your store, for a free move. Each drops a seed in every pit on its right, so the order matters.
    }
kalah-why-chain =
    { $plies ->
        [one] Pit { $line } ends in the store, and banks { $banked }.
       *[other] The moves { $line } each end in the store, and bank { $banked } between them.
    }
kalah-why-captures =
    { method-when }, the last seed from pit { $move } falls in the empty pit { $last }, which faces { $facing }, and { $taken ->
        [one] goes to the store alone
       *[other] captures { $taken } seeds, counting itself
    }.
kalah-why-captured =
    { method-when }, the other side sows pit { $move }. Its last seed falls in the empty pit { $last }, which faces your pit { $facing }, and { $taken ->
        [one] goes to their store alone
       *[other] captures { $taken } seeds, counting itself
    }.
kalah-why-last-move =
    { $plies ->
        [0] Pit
       *[other] Then pit
    } { $move } ends the turn with no capture, and banks { $banked ->
        [0] nothing
       *[other] { $banked }
    }.
kalah-why-left = Your turn is then over, although { sowing-pits } offered a free move first.
kalah-why-score =
    You have { $own } against { $other }, with { $left } still in play. { $needed ->
        [0] That is already more than half.
       *[other] To win you need { $needed } more, and those left in your row count if the other side runs out first.
    }
kalah-why-waits =
    Count who can wait longer. Leaving captures aside, you can play { $own ->
        [one] 1 turn
       *[other] { $own } turns
    } without giving a seed away, and the other side { $other }.
kalah-why-giving =
    { $count ->
        [0] None of your pits reaches the other row yet.
       *[other] Sowing { sowing-pits } would give seeds to the other row.
    } Check also which seeds face an empty pit, since they may be captured.
kalah-why-again = Pit { $move } ends in the store, so you have to move again.
kalah-why-gives =
    Pit { $move } passes the store, and gives the other side { $given ->
        [one] a seed
       *[other] { $given } seeds
    } to play with.
kalah-why-stays = Sowing pit { $move } is a waiting move: its seeds stay in your row.
kalah-why-result =
    With best play ({ $line }), { $keeper ->
        [own] the other side runs out first and you keep the { $kept } in your row. You finish with
        [other] you run out first and the other side keeps the { $kept } in its row. You finish with
       *[nobody] you finish with
    } { $own } against { $other }.

## Kiarabu

kiarabu-why-targets =
    In your front row, { sowing-pits } { $count ->
        [one] is empty and faces
       *[other] are empty and face
    } seeds. Count back in both directions, and remember that a pit reached by a relay holds one more than it shows.
kiarabu-why-playable =
    { $count ->
        [0] The other side has no pit of two or more seeds.
       *[other] The other side can lift only { sowing-pits }. A move captures in just one column.
    }
kiarabu-why-one-sowing = Count back from { $sites }: a single sowing can end there, from a pit that holds its distance from it.
kiarabu-why-count-back = Count back from { $sites }: { $seeds } seeds from { $pit } would end there. That pit will hold { $seeds } when a relay reaches it, so ask what ends in { $pit }.
kiarabu-why-prepare = No single move wins, but the other side has to move too, and that usually breaks up a pit. Look for a move that leaves it only { sowing-pits } to lift, and gives you a finish against each reply.
kiarabu-why-relay =
    The move { $move } { $sowings ->
        [one] sows the { $sizes } seeds of { $pits }
       *[other] lifts { $pits } in turn, with { $sizes } seeds
    }, and stops in the empty pit { $last }.
kiarabu-why-long-relay = The move { $move } goes on for { $sowings } sowings, and stops in the empty pit { $last }.
kiarabu-why-takes =
    From there it takes { $sites }: { $taken ->
        [one] 1 seed
       *[other] { $taken } seeds
    }.
kiarabu-why-back-row = That is in your back row, so it takes nothing.
kiarabu-why-faces-nothing = The pit facing it, { $sites }, is empty, so it takes nothing.
kiarabu-why-blocked = That leaves the other side with no move.
kiarabu-why-survives = The other side can still lift { sowing-pits }.
kiarabu-why-escapes = After { $line }, the other side has { sowing-pits } to lift, and you cannot leave it without a move in time.
misconception-relay_cut_short = Stopping a relay at its first sowing
misconception-relay_cut_short-why = Your first sowing does end opposite some seeds, but in a pit that is not empty. So it captures nothing, and the relay goes on.
misconception-back_pit_alone = Taking a back pit past an empty one
misconception-back_pit_alone-why = There are seeds in the back pit of that column, but they are safe while the pit in front of them is empty.

## Tchuka ruma

misconception-straight_to_the_ruma = Choosing the hole that ends straight in the ruma
tchuka-why-ripe =
    A hole is ripe when it holds its distance from the ruma, such as 1 seed in hole { $holes }. { $count ->
        [0] None is ripe here, so follow each sowing on, until it stops.
        [one] Hole { $sites } is ripe: try it first, but it may not be the one.
       *[other] Holes { $sites } are ripe: try the nearest to the ruma first.
    }
tchuka-why-losing =
    { $count ->
        [0] No sowing here loses at once, so write down what each leaves and try again from there.
        [one] Cross out hole { $sites }, which ends in an empty hole at once.
       *[other] Cross out holes { $sites }, which end in an empty hole at once.
    }
tchuka-why-direct = ends
tchuka-why-handed-on =
    goes on from { $count ->
        [one] hole
       *[other] holes
    } { $holes }, and ends
tchuka-why-long = goes on for { $count } more sowings, and ends
tchuka-why-empty = { method-when }, the sowing from hole { $move } { $way } in hole { $last }, which was empty.
tchuka-why-home = { method-when }, the sowing from hole { $move } { $way } in the ruma, leaving { $sizes }.
tchuka-why-branches =
    { $count ->
        [one] There is only one way on, and it ends in an empty hole: { $branches }.
       *[other] There are { $count } ways on, and each ends in an empty hole: { $branches }.
    }
tchuka-why-many-branches = There are { $count } ways on, and each ends in an empty hole. Take the longest.
tchuka-why-tree = Write the tree: try the holes from left to right, note what each leaves, and skip a position that you have met before.
tchuka-why-row =
    { method-when } ({ $sizes }), { $count ->
        [0] every hole loses at once.
        [one] go on only with hole { $sites }.
       *[other] go on with holes { $sites }.
    }
tchuka-why-closed = Those { $count } positions are all that can be reached, and none has every seed in the ruma, so it cannot be won.
