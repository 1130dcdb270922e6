## A student's unsent answer

error-draft-changed = Another answer has been saved or sent since you last read this one. Nothing was replaced.
draft-disputed = You have changed this answer somewhere else
draft-other-version = Nothing has been replaced or sent. This is the version from your other tab or device:
draft-send-again = To replace it with the one below, send or save that one again.
draft-keep-this = Keep the one below
draft-use-other = Use the other version
draft-set-aside = The version that you did not choose
draft-edit-unsent = You have not sent these changes
draft-teacher-has = See the version that your teacher has
draft-unreachable = Your latest changes are only on this device: the connection is lost, or you need to sign in again.
draft-never-saved = You had this on your screen, but it was not saved or sent in time:
draft-practise = Practise it, unmarked
draft-practising = This is only practice, and does not change your mark.
draft-stop-practising = Stop practising

## What a teacher has typed and not saved

kept-restored = What you had typed is back on this page. It has not been saved yet.
kept-discard = Discard it
kept-orphans = The page has changed, and no longer has a box for this:

## A form that was refused outright

site-error-back = Back to the previous page
