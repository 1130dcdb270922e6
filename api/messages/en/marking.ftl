## Typing marks in, and why each is what it is

marks-out-of-percent = Mark, from 0 to 100
marks-out-of-ten = Mark, from 0 to 10
error-not-a-mark-out-of-100 = Type a whole number from 0 to 100. For a mark out of 10, type it as 7.5/10, or choose that scale in the gradebook.
error-not-a-mark-out-of-10 = Type a mark from 0 to 10 with one decimal at most, such as 7.5.
error-stale-mark = This was changed after you opened the page, so yours has not been saved. Look at what it says now; saving again replaces it.
error-stale-weight = The weight of “{ $title }” was changed to { $weight } after you opened the page, so nothing has been saved. Saving again replaces it.
rows-refused = Saved: { $saved }. { $count ->
        [one] One was not saved: the reason is beside it, and what you typed is still there.
       *[other] { $count } were not saved: the reason is beside each, and what you typed is still there.
    }
gradebook-counts-from = counts from { $date }
gradebook-joined-later = Due before they joined, so it does not count
marks-unsent = Saved but not sent
attempts-accept = Accept this answer
attempts-accept-hint = If you accept it, it counts as sent when it was last saved.
attempts-accepted = The saved answer has been accepted.
attempts-was-accepted = accepted by a teacher
error-no-unsent-answer = There is no saved answer to accept, or the student still has time to send it.
written-open-unsent = Open it, to accept it
written-overridden = The mark for this question was set by hand to { $mark }, and stands whatever this answer is worth.
written-excused = This student is excused from this question, and gets no mark for it.
written-earlier = Earlier version
written-earlier-hint = It has a smaller late penalty, and the better of the two counts.
written-stands = An earlier version’s mark, { $mark }, stands until you mark this one.
reason-late = { $days ->
        [one] It was 1 day late, which took { $percent }% off.
       *[other] It was { $days } days late, which took { $percent }% off.
    }
reason-paper = This mark comes from the answer on paper.
reason-revised = This mark is for an earlier version, and stands until the new one is marked.
reason-until-solution = A partial mark stays hidden until you can see the solution, since it would tell you how far off it is.
reason-until-handed-back = This is done on paper. The results will be here when your teacher hands them back.
reason-counts-from = It counts in the term mark from { $time }.
reason-joined-later = It does not count in the term mark, since it was due before joining the class.
own-work-term-held-back = Your term mark will show when you can see every mark that counts in it.
written-earlier-blank = Leave its mark blank if the revision changes little, and it takes the mark above.
gradebook-awaits-sitting = counts once it is typed in
reason-awaits-sitting = It will count in the term mark once the teacher starts marking the sheets.
reason-excused = Your teacher has excused you from this assignment.
