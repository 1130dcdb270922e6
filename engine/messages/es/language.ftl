### Lo que el programa necesita saber de este idioma. `en/language.ftl` explica cada ajuste.

language-name = Español
language-name-in-sentence = español

## Números

language-decimal-separator = { "," }
language-thousands-separator = { "\u202F" }
language-group-from-digits = 5
language-percent = { $number }{ "\u00A0" }%

## Listas de clase

language-collation = es
language-two-surnames = true
language-sort-without-prepositions = true

## Lo que se teclea

language-optional-accents = áa ée íi óo úu
language-formula-and = y
language-formula-or = o
language-formula-not = no
language-formula-modulo = mód
language-formula-floor = suelo ent
