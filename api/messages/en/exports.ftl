## Files

export-sheet = Marks
export-name = Name
export-external-id = ID number
export-email = E-mail
export-percent = Term mark (%)
export-out-of-ten = Term mark (0 to 10)

## The card of downloads

gradebook-export = Export
gradebook-export-lead = Each file has the dates shown above, and all but Moodle's have its scale.
gradebook-export-spanish = CSV for Excel in Spanish
gradebook-moodle-leaves = { $count ->
        [one] Moodle's file leaves out one student
       *[other] Moodle's file leaves out { $count } students
    }

## Moodle and Canvas

export-moodle = File for Moodle
export-moodle-nobody = Moodle finds each student by an ID number, a username or an e-mail of their own, and nobody here has one. Import Moodle's list of participants on the People page to add them.
export-moodle-map-id_number = In Moodle's grade import, set “Map to” to “ID number”.
export-moodle-map-username = In Moodle's grade import, set “Map to” to “Username”.
export-moodle-map-email = In Moodle's grade import, set “Map to” to “Email address”.
export-moodle-items = Then give each mark that you want a grade item out of 100, or choose “New grade item”, which Moodle allows for one column in each import.
export-moodle-why-id_number = This file finds students by ID number, and these have none of their own. Import Moodle's list of participants on the People page, or type their marks into Moodle.
export-moodle-why-username = This file finds students by username, and these have none of their own. Import Moodle's list of participants on the People page, or type their marks into Moodle.
export-moodle-why-email = This file finds students by e-mail, and these have none, or share it with a classmate. Import Moodle's list of participants on the People page, or type their marks into Moodle.
export-moodle-others = If Moodle cannot find the students
export-moodle-by-id_number = File by ID number
export-moodle-by-username = File by username
export-moodle-by-email = File by e-mail
export-moodle-without = It leaves out: { $names }.
export-canvas = File for Canvas
export-canvas-nobody = Nobody here has an id, so Canvas will look for each student by their exact name. Import Canvas's gradebook on the People page to add the ids.
export-canvas-no-id = { $count ->
        [one] One student has no id for Canvas
       *[other] { $count } students have no id for Canvas
    }
export-canvas-why = Canvas will look for them by their exact name, and may not find them or may take a namesake. Import Canvas's gradebook on the People page to add their ids.
export-moodle-no-ids = Ids missing
export-not-yet-blank = Work that does not count in the term mark yet is left blank in this file.
error-no-moodle-keys = The file would be empty, because no student has the ID number, username or e-mail by which Moodle would find them. Import Moodle’s list of participants under People first.
