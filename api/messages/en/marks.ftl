## Refusals

error-period-backwards = The last day comes before the first.
error-credit-not-used = A question that is excused or put back takes no mark.

## Marks

marks-marked-by-hand = Marked by the teacher
marks-status-correct = Correct
marks-status-partial = Partly right
marks-status-incorrect = Incorrect
marks-status-illegal = Illegal move
marks-status-pending = Awaiting marking
marks-status-missing = Missing
marks-status-open = No answer yet
marks-status-excused = Excused
insight-kind-short_of_the_best = Fell short of the best
insight-kind-unfinished = Stopped before the goal

## The gradebook

gradebook-filter = Dates and scale
gradebook-from = Work due from
gradebook-to = Up to
gradebook-scale = Scale
gradebook-scale-percent = Percentage
gradebook-scale-ten = 0 to 10
gradebook-show = Show
gradebook-term = Term mark
gradebook-class = Whole class
gradebook-empty = No marks to show
gradebook-empty-lead = They appear here once the class has students, and an assignment within these dates.
gradebook-unfinished = Not all answered yet
gradebook-missing = Missing work
gradebook-late = Late
gradebook-overridden = Changed by a teacher
gradebook-rule = Open a mark to replay its attempts or change it. The best attempt counts, and an unanswered question earns 0. An assignment counts in the term from its due time; with none, from when it closes; with neither, from when it opens or, on paper, from when you type in an answer or hand it back. Marks are rounded down.
gradebook-weights = Weights
gradebook-weights-lead = With a weight of 2, an assignment's points count twice. With 0, they do not count.
gradebook-weights-save = Save the weights
gradebook-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## One student's attempts

attempts-back = Gradebook of { $class }
attempts-items = Questions
attempts-item = Question { $number }
attempts-title = Attempts
attempts-answer = Answer
attempts-told = Verdict for the student:
attempts-none = No answer has been sent.
attempts-removed = This question was removed from the assignment, and does not count.
attempts-late = { $count ->
        [one] one day late
       *[other] { $count } days late
    }
attempts-hints = { $percent }% off for hints
attempts-extend = Give more time or attempts
attempts-paper = from paper
override-title = Change the mark
override-written-title = Mark this answer
override-comment = Comment
override-comment-hint = The student will see it.
override-whole = For every question of this assignment
override-set = Set the mark
override-excuse = Excuse
override-clear = Undo my change
override-record = Record of changes
override-was-credit = Mark set to { $mark }
override-was-excused = Excused
override-was-cleared = Change withdrawn
override-was-marked = Marked { $mark }
override-was-remarked = Marked again: from { $before } to { $mark }

## Marking again

remark-title = Mark again
remark-lead = If a new version of Siembra corrects an exercise, the answers already sent can be marked again. Marks that a teacher set stay as they are.
remark-checked = { $count ->
        [one] One answer was checked.
       *[other] { $count } answers were checked.
    }
remark-no-change = Nothing would change.
remark-would-change = { $count } would change.
remark-unreadable = { $count ->
        [one] One can no longer be read, and keeps its mark.
       *[other] { $count } can no longer be read, and keep their marks.
    }
remark-score = This answer
remark-credit = Mark for the question
remark-apply = Apply these changes
remark-done = { $count ->
        [one] One answer has a new mark.
       *[other] { $count } answers have a new mark.
    }

## Seeing the class

live-state-not_started = Not started
live-state-working = Working
live-state-stuck = Stuck
live-state-finished = Finished
live-hide-names = Hide names for the projector
live-show-names = Show names
live-refresh = Refresh
live-following = Keep up to date
live-trouble = The grid could not be updated, so it may be out of date. Trying again…
live-rule = “Stuck” means { $misses } attempts at one question that fell short, no attempts left, or no activity for { $minutes } minutes. Each small square is a question.
results-first-attempt = Correct at the first attempt: { $count } of { $all }.
results-mistakes = Commonest mistakes
results-no-mistakes = None so far.
results-on-board = Open on the board
results-example = Example { $number }
results-gradebook = See each student's marks
example-title = Where does it go wrong?
example-reveal = Show a best answer
results-joined-later = { $count ->
        [one] One student joined after this was due, and is not counted here.
       *[other] { $count } students joined after this was due, and are not counted here.
    }
