## Lists that cannot be imported

error-roster-fields = Give exactly one of “students”, “names” and “text”.
error-roster-multipart = Send the file itself as the body, not inside a multipart form. With curl, use --data-binary @FILE instead of -F.
error-roster-empty = There are no students in this list. Choose a file, or write one name on each line.
roster-all-left-out = There are no students in this list. Line { $line }: { $why }
error-roster-not-a-table = This file is not a list that can be read. Save it as CSV, xlsx or ods, or copy the names and paste them.
error-roster-broken-workbook = This file is not a spreadsheet, is damaged or has a password. Save it again as xlsx, ods or CSV, with no password.
error-roster-too-large = This file is too large: the limit is { $megabytes } MB, or { $unpacked } MB once unpacked. Copy just the names into a new one.
error-roster-too-many = A class can have at most { $max } students.
error-roster-no-such-sheet = This file has no sheet called “{ $name }”.
error-roster-garbled = The accents on line { $line } are spoilt by the file's encoding: “{ $text }”. Save the list as xlsx or as “CSV UTF-8”, and try again.
error-roster-open-quote = A quotation mark on line { $line } is never closed. Remove it, and try again.
error-roster-no-names = No column seems to hold names. Say what each column holds, or add a heading such as “Name”.
error-roster-name-order = With no headings, it is not clear which column holds the first names and which the surnames. Say what each column holds, or write one student on each line.
error-roster-surname-first = Surnames come first here, but no comma shows where they end, so those names are kept as written.
error-roster-web-page = Whatever its name says, this file is a web page or XML, and it has no table that can be read. Open it, save it as xlsx or CSV, or copy the names and paste them.
error-roster-too-wide = Line { $line } has more than { $max } columns. A class list has one student on each line.
error-roster-too-many-cells = This file has more than { $max } cells. Copy just the names into a new one.
error-roster-unexplained-column = Column { $number } seems to hold names ({ $samples }), and it is not clear whose they are or which part. Say what it holds, or that it is not to be imported.
error-roster-several-groups = This list has several groups: { $groups }. Choose which to import.
error-roster-no-such-group = This list has no group called “{ $name }”. It has: { $groups }.
error-roster-who-is-this = “{ $listed }”, on line { $line }, may be “{ $enrolled }”, who is already in the class. Say whether they are one person.
error-roster-link-no-row = Line { $line } has no student to link.
error-roster-link-no-student = Line { $line } is linked to someone who is not a student of this class.
error-roster-link-taken = Line { $line } is linked to a student who already has another row in the list.
roster-side-by-side = This file has { $count } lists side by side, and all of them are read.
roster-id-kept = “{ $listed }” has the id of “{ $enrolled }”, who keeps it. The rest of that row is imported.
roster-row-numbers = The ids in this list only number its rows, and no longer fit the same students, so they are ignored.
roster-another-name = “{ $listed }” has the id of “{ $enrolled }”, so that row changes nothing. Correct the id, or say who that row is.

## Rows left out

roster-left-out-above_headings = It comes before the headings.
roster-left-out-not_a_student = It is a title, a total or a note.
roster-left-out-no_name = It has no name.
roster-left-out-too_long = It has a cell of more than { $max } characters.
roster-left-out-repeated = It repeats an earlier row.
roster-left-out-id_taken = An earlier row has the same id and another name.
roster-left-out-withdrawn = The list says that this student has left, or that their enrolment is cancelled.
roster-left-out-other_group = It belongs to a group that was not chosen.
roster-left-out-anothers_id = It has the id of a student with another name.
roster-left-out-skipped = You chose to leave it out.

## Importing

error-roster-file-and-names = Choose a file or write names, but not both at once.
import-title = Check the list
import-lead = Nothing is saved until you import it.
import-columns = What each column holds
import-column = Column { $number }
import-meaning-name = Full name
import-meaning-given_name = First name
import-meaning-family_name = Surname
import-meaning-second_family_name = Second surname
import-meaning-email = E-mail
import-meaning-external_id = ID number
import-meaning-canvas_id = Canvas ID
import-meaning-login = School user name
import-meaning-group = Group
import-meaning-ignore = Do not import
import-meaning-second_given_name = Middle name
import-meaning-status = Enrolment status
import-meaning-choose = Choose…
import-header-line = Line of the headings
import-header-line-hint = 0 if there are none.
import-sheet = Sheet
import-update = Update the preview
import-left-out = { $count ->
        [one] One row is left out
       *[other] { $count } rows are left out
    }
import-left-out-row = Line { $line }, “{ $text }”.
import-added = { $count ->
        [0] Nobody new
        [one] One new student
       *[other] { $count } new students
    }
import-absent = { $count ->
        [one] One student is not in this list, and stays in the class.
       *[other] { $count } students are not in this list, and stay in the class.
    }
import-change-added = New
import-change-updated = Details updated
import-change-unchanged = Already here
import-change-absent = Not in this list
import-confirm = Import
import-cancel = Cancel
import-nobody-new = The list is imported. Nobody is new, and every card still works.

## Choosing groups

import-groups = Which groups belong in this class?
import-no-group = No group
import-group-size = { $count ->
        [one] one student
       *[other] { $count } students
    }

## Rows that may be a student under another name

import-questions = Is it the same person?
import-question-same_id = “{ $listed }” (line { $line }) has the same id as “{ $enrolled }”.
import-question-anothers_id = “{ $listed }” (line { $line }) has the id of “{ $enrolled }”, and a wholly different name.
import-question-same_email = “{ $listed }” (line { $line }) has the same e-mail as “{ $enrolled }”.
import-question-similar_name = “{ $listed }” (line { $line }) has a name like that of “{ $enrolled }”.
import-answer-same = This is { $name }: keep their marks and their card
import-answer-new = This is someone else: add them to the class
import-answer-skip = Leave this row out
import-renamed = { $old } becomes { $new }
import-link = Is anyone new already in the class under another name?
import-link-nobody = No, they are new
import-withdrawn = Still withdrawn
import-withdrawn-hint = You can bring them back from People.
