//! An admin hears on every page of the visitors' entries that wait for approval.

use crate::harness::*;

const ENTRIES: &str = "/record-boards/abalone-solitaire/entries";
const LINK: &str = "href=\"/records/abalone-solitaire?pending=true\"";

#[test]
fn every_page_tells_an_admin_and_nobody_else_that_a_record_waits() {
    let site = Site::start();
    let (admin, class) = (site.admin("marta"), site.class(1));
    let page = |who: &Client, path: &str| who.in_a_browser().fetch(path).text();
    class.students[0]
        .post(ENTRIES, json!({"answer": NEW_RECORD}))
        .created();
    assert!(!page(&admin, "/classes").contains(LINK));

    let line = json!({"answer": NEW_RECORD, "nickname": "Eva"});
    let entry = site.visitor().post(ENTRIES, line).created();
    for path in ["/", "/classes", "/games/wari", "/admin"] {
        let shown = page(&admin, path);
        assert!(shown.contains(LINK), "{path}");
        assert!(shown.contains("is waiting for your approval"), "{path}");
    }
    assert!(page(&admin, "/?lang=es").contains("espera tu aprobación"));
    for other in [&site.visitor(), &class.teacher, &class.students[0]] {
        assert!(!page(other, "/").contains(LINK));
    }

    let path = format!("/record-entries/{}", text(&entry["id"]));
    admin.patch(&path, json!({"public": true})).ok();
    assert!(!page(&admin, "/classes").contains(LINK));
}
