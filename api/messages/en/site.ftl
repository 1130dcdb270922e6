## Around every page

site-tagline = Logic and strategy games for the classroom, marked by exact play.
site-skip = Skip to the content
site-nav = Sections
site-book = Book
site-games = Games
site-practice = Practice
site-lab = Laboratory
site-api = API
site-classes = Classes
site-assignments = My work
site-sign-in = Sign in
site-sign-out = Sign out
site-signed-in-as = Signed in as { $name }
site-account = My account
site-admin = Run the site
site-breadcrumb = Back to
site-contact = Contact
site-legal = Legal notice
site-privacy = Privacy

## The site's own details

settings-title = Site details
settings-name = Name of the site
settings-name-hint = It heads every page. A short one fits best on a phone.
settings-contact-hint = An e-mail address or a link, for anyone who needs help. It goes at the foot of every page, as do the two links below.
settings-legal-hint = A link to the page that says who runs this site.
settings-privacy-hint = A link to your privacy policy.
error-not-a-link = This must be a whole link, such as https://school.example/privacy.
error-not-a-contact = This must be an e-mail address, or a whole link such as https://school.example/help.

## Errors

site-error-not-found = This pit is empty
site-error-refused = That could not be done
site-error-ours = Something went wrong
site-error-reload = Open the page again
site-error-unsent = What you sent is kept on this page. Leave it open, and send it again in a moment.
site-error-answer = Your answer
site-error-resend = Send it again
site-error-home = Go to the home page
error-stale-form = Nothing was saved: this page was opened before { $name } signed in on this device.
error-form-expired = Nothing was saved: this page has expired, or the browser is blocking cookies. Open it again.
error-not-a-whole-number = This must be a whole number.

## Dates

site-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
site-time = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { site-date }, { $clock }
