error-no-such-cell = The table has no such cell.

lab-lead = Change the board and see who wins. Make a conjecture first: the engine solves every case and shows where it fails.
lab-open-problem = Too large for the engine to settle. The best line known has { $count } moves: can you do better?
lab-own = Your own investigation
lab-sign-in = Sign in to vary any option of any game.
lab-game = Game
lab-choose = Choose what to vary
lab-play = Rules and board

lab-change = Change what varies
lab-across = Across the columns (a)
lab-down = Down the rows (b)
lab-nothing = Nothing: a single row
lab-from = From
lab-to = To
lab-fixed = Everything else
lab-lay-out = Lay out the table

lab-conjecture = Your conjecture, if you have one
lab-conjecture-hint =
    Say when { $players ->
        [1] the puzzle can be solved
       *[other] whoever starts wins
    }, like “a mod 3 = 1 and a > 4”, or give a formula for the number in each cell, like “2a + 1”. You may use + - * / ^ mod xor = != < > and the words “and”, “or” and “not”. Division is exact: to round down, write floor(a/2).
lab-tick-hint =
    { $players ->
        [1] You can also tick the cells that you think can be solved.
       *[other] You can also tick the cells in which you think that whoever starts wins.
    }
lab-run = Fill the table
lab-test = Test the conjecture
lab-clear = Clear the table

lab-progress = Cells solved: { $done } of { $total }.
lab-go-on = Go on
lab-cell-at = a = { $a }
lab-cell-at-both = a = { $a }, b = { $b }
lab-formula-fails =
    { $count ->
        [one] Your conjecture fails in 1 cell of { $total }: { $cell }.
       *[other] Your conjecture fails in { $count } cells of { $total }. The first is { $cell }.
    }
lab-formula-holds =
    { $count ->
        [one] Your conjecture holds in the one cell that could be tested.
       *[other] Your conjecture holds in all { $count } cells that could be tested.
    } That is not yet a proof: can you say why it works?
lab-formula-untested = No cell has a proved value to test your conjecture against.
lab-formula-fails-here = Your conjecture fails
lab-formula-undefined =
    { $count ->
        [one] Your conjecture could not be worked out in 1 cell: { $cell }.
       *[other] Your conjecture could not be worked out in { $count } cells. The first is { $cell }.
    } There it divides by zero, has a fraction as an exponent or beside xor, or reaches a number that is too large.
lab-ticks-fails =
    { $count ->
        [one] Your ticks are wrong in 1 cell of { $total }: { $cell }.
       *[other] Your ticks are wrong in { $count } cells of { $total }. The first is { $cell }.
    }
lab-ticks-holds =
    { $count ->
        [one] Your ticks are right in the one cell that could be tested.
       *[other] Your ticks are right in all { $count } cells that could be tested.
    } Can you say what the pattern is?
lab-ticks-untested = No cell has a proved result to test your ticks against.
lab-ticks-fails-here = Ticked or left blank wrongly

lab-win =
    { $players ->
        [1] It can be solved
       *[other] Whoever starts wins
    }
lab-loss =
    { $players ->
        [1] It cannot be solved
       *[other] Whoever starts loses
    }
lab-draw = A draw
lab-unknown = Too large to solve here
lab-impossible = These options make no game
lab-pending = Not solved yet
lab-margins = Each number is the final lead of whoever starts, with the best play.
lab-plies =
    { $players ->
        [1] Each number is the fewest moves that solve it.
       *[other] Each number is how many moves the game lasts, if the winner hurries and the loser delays.
    }
lab-open = Choose a cell to open it on a board.
lab-download = Download as CSV

lab-column-dial = { $name } ({ $letter })
lab-column-result = Result
lab-column-margin = Final lead
lab-column-plies = Moves
lab-column-formula = Conjecture holds
lab-column-ticks = Ticks are right
