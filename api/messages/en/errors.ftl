## Any request

error-not-found = There is nothing here, or it is not yours to see.
error-method-not-allowed = This address does not take that method.
error-bad-request = The request could not be read.
error-too-large = That is too large. The limit is { $megabytes } MB.
error-too-many-fields = That form is too large. The limit is { $max } fields.
error-compressed-body = Send the request without compressing it.
error-malformed-json = The body is not valid JSON: see line { $line }, column { $column }.
error-not-an-object = The body must be a JSON object.
error-missing-field = The field “{ $field }” is missing.
error-unknown-field = There is no field called “{ $field }”.
error-unknown-parameter = There is no parameter called “{ $name }”. { $count ->
        [0] This address takes none.
       *[other] This address takes: { $known }.
    }
error-invalid-field = The value of “{ $field }” is not of the kind expected.
error-nul-character = The text contains a null character. Remove it and try again.
error-blank = This cannot be left blank.
error-too-long = This is too long. The limit is { $max } characters.
error-out-of-range = This must be a whole number from { $min } to { $max }.
error-list-changed = The list has changed. Start again from its first page.
error-conflict = Someone changed this at the same moment. Try again.
error-idempotency-key-reused = This Idempotency-Key was already used for a different request.
error-already-received = This request has already been carried out, but its reply is not available.
error-failed-after-change = This request was received before and made its change, but then failed. Check the result before you send it with a new Idempotency-Key.
error-busy = The site is very busy. Try again in a moment.
error-storage-unavailable = The site cannot use its database just now. Try again in a moment.
error-internal = Something went wrong on our side. Try again, and tell whoever runs the site if it goes on.

## Who may do what

error-sign-in-required = Sign in first.
error-invalid-token = This token has expired, was revoked or never existed. Sign in again.
error-account-required = This needs an account with a user name, not a login code.
error-teachers-only = Only teachers can do this.
error-admins-only = Only an admin can do this.
error-class-archived = This class is archived. Restore it to make changes.

## Signing in

error-credentials-required = Give either a login code, or a user name and a password.
error-wrong-code = That code is not right. Check it against your card: it has 12 letters and numbers.
error-withdrawn = You are no longer in this class. If that is a mistake, tell your teacher.
error-too-many-wrong-codes = That code is not right, and many wrong ones have been tried from here. Check it carefully against your card.
error-wrong-credentials = The user name or the password is not right.
error-first-password-needs-session = This API token cannot set the account’s first password. Sign in to set it, or ask an admin for a password link.
error-wrong-password = That is not your current password.
error-too-many-guesses = Too many wrong tries. Wait { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } and try again.
error-password-too-short = A password needs at least { $min } characters.
error-username-taken = The user name “{ $name }” is taken.
error-link-expired = This link has been used or has expired. Ask for a new one.
