## A student's own work

own-work-hello = Hello, { $name }
own-work-count = { $count ->
        [0] You are up to date.
        [one] You have 1 assignment to do.
       *[other] You have { $count } assignments to do.
    }
own-work-nothing = There is nothing to hand in just now.
own-work-practise = Practise for fun
own-work-finished = { $count } of { $total } done
own-work-due = Due { $time }
own-work-overdue = Was due { $time }
own-work-marks = My marks in { $class }
own-work-percent = { $percent }%
own-work-no-mark = No mark yet
own-work-course = My way through the course
own-work-solved = { $total ->
        [0] Not set yet
       *[other] { $count } of { $total } solved
    }
own-work-start = Start
own-work-continue = Carry on
own-work-to-do = To do
own-work-missing = Not answered
own-work-correct = Correct
own-work-partial = Partly right
own-work-incorrect = Not right
own-work-illegal = Move not allowed
own-work-pending = Awaiting marking
own-work-excused = Excused
own-work-overridden = Marked by your teacher
own-work-late = { $days ->
        [one] 1 day late
       *[other] { $days } days late
    }
own-work-trial = You are trying this as a student. Nothing here counts.
own-work-trial-leave = Back to the teacher’s view

## One task

task-send = Send my answer
task-your-answer = Your answer
task-revise = You can change it and send it again until the assignment closes.
task-save-draft = Save for later
task-draft-saved = Saved. You have not sent it yet.
task-draft-unsent = You saved this, but did not send it:
task-received = Your answer has been sent
task-marked = Your teacher has marked it
task-illegal = One move is not allowed
task-cost-nothing = This has not cost you an attempt.
task-repeated = You had already sent this answer, so it has not cost you an attempt.
task-attempts-left = { $count ->
        [one] 1 attempt left
       *[other] { $count } attempts left
    }
task-try-new = Try a new board
task-next = Next question
task-finish = See how I did
task-solution-later = You have no attempts left. The solution will be here when the assignment closes.
task-take-hint = { $percent ->
        [0] Give me a hint
       *[other] Give me a hint (costs { $percent }%)
    }
task-hints-took = Hints took { $percent }% off.
task-answers-sent = Answers sent
task-all-boards = Your boards for this question
task-board = Board { $number }
task-your-mark = Your mark for this question
task-read-version = Read this version
task-late-now = The due time has passed, so an answer sent now loses { $percent }% of its mark.
task-late-revision = The due time has passed, so a new version can lose { $percent }% of its mark. The version that you sent earlier still counts, and you keep the better mark.
task-on-your-sheet = On your sheet:
