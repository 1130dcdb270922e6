//! Setting a position up by touching the board.

use siembra_engine::catalog::{self, Rules};
use siembra_engine::set_up::Touch;

#[test]
fn an_untouched_start_reads_back_as_the_same_board() {
    for entry in catalog::games() {
        let game = entry.with_rules(&Rules::new()).unwrap();
        if let Some(set_up) = game.set_up(None, &[]).unwrap() {
            let (read, start) = (
                game.open(Some(&set_up.position)).unwrap(),
                game.open(None).unwrap(),
            );
            assert_eq!(read.scene().sites, start.scene().sites, "{}", entry.id);
        }
    }
}

#[test]
fn seeds_are_added_and_removed_one_touch_at_a_time() {
    let wari = catalog::game("wari")
        .unwrap()
        .with_rules(&Rules::new())
        .unwrap();
    let add = |site: &str| Touch::Add(site.into());
    let remove = |site: &str| Touch::Remove(site.into());
    let touches = [
        Touch::Clear,
        add("a"),
        add("a"),
        add("F"),
        add("F"),
        remove("F"),
        remove("b"),
        Touch::PassTurn,
    ];
    let set_up = wari.set_up(None, &touches).unwrap().unwrap();
    assert_eq!(set_up.position, "2,0,0,0,0,0/0,0,0,0,0,1 0-0 N");
}
