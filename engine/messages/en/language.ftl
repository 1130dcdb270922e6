### What the program needs to know about this language. These are settings, not sentences to translate.

# What the language calls itself: on a link or in a menu, and within a sentence.
language-name = English
language-name-in-sentence = English

## Numbers

# One character each. With a decimal comma, the laboratory's CSV has semicolons, as Excel expects.
language-decimal-separator = { "." }
language-thousands-separator = { "," }
# A number with fewer digits than this is written without the thousands separator.
language-group-from-digits = 4
language-percent = { $number }%

## Class lists

# The code of the language whose alphabet sorts names. The Spanish one differs from the English
# only in having ñ after n, which is where a teacher looks for it.
language-collation = es
# true if a name usually ends in two surnames; false if the last word but one is usually a middle name.
language-two-surnames = false
# true to file "de la Fuente" under F; false to file it under D.
language-sort-without-prepositions = false

## What people type. Every language's forms are accepted, whichever one the page is in.

# Letters whose accent may be left out of a typed answer, each followed by its plain form: "áa ée".
language-optional-accents = { "" }
# The words of a laboratory formula, in small letters. Put spaces between alternatives.
language-formula-and = and
language-formula-or = or
language-formula-not = not
language-formula-modulo = mod
language-formula-floor = floor
