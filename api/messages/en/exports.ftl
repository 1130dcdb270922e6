## Files

export-sheet = Marks
export-name = Name
export-external-id = ID number
export-email = E-mail
export-percent = Term mark (%)
export-out-of-ten = Term mark (0 to 10)

## The card of downloads

gradebook-export = Export
gradebook-export-lead = Each file has the dates and the scale shown above.
gradebook-export-spanish = CSV for Excel in Spanish
gradebook-moodle-leaves = { $count ->
        [one] Moodle's file leaves out one student
       *[other] Moodle's file leaves out { $count } students
    }
gradebook-moodle-why = Moodle finds each student by e-mail or ID number, and these have neither. Import Moodle's own class list to add them.
