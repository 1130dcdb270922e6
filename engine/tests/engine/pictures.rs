//! The pictures and descriptions of the catalogue's games.

use siembra_engine::catalog::{self, Rules};
use siembra_engine::{AnyPlay, Language};

fn wari_after(position: &str, line: &str) -> Box<dyn AnyPlay> {
    let game = catalog::game("wari")
        .expect("a line of Wari")
        .with_rules(&Rules::new());
    let mut play = game
        .expect("a line of Wari")
        .open(Some(position))
        .expect("a line of Wari");
    play.play_line(line).expect("a line of Wari");
    play
}

#[test]
fn every_game_is_drawn_small_without_ids_or_styles_and_described_in_both_languages() {
    for entry in catalog::games() {
        let mut play = entry.with_rules(&Rules::new()).unwrap().open(None).unwrap();
        for _ in 0..4 {
            if let Some(played) = play.legal_moves().first() {
                play.play_move(played).unwrap();
            }
            let scene = play.scene();
            let svg = scene.silent_svg();
            assert!(svg.len() < 16_000, "{}: {} bytes", entry.id, svg.len());
            for banned in [" id=", "style", "href", "\n"] {
                assert!(!svg.contains(banned), "{} has {banned}", entry.id);
            }
            let translation = Language::from_code("es").unwrap();
            let [english, spanish] =
                [Language::default(), translation].map(|language| scene.description(language));
            assert_ne!(english, spanish, "{}", entry.id);
            for site in &scene.sites {
                assert!(site.description().try_text(translation).is_some());
            }
        }
    }
}

#[test]
fn a_frame_tags_each_seed_that_was_sown() {
    let play = wari_after("3,0,0,0,0,1/1,0,0,0,0,0 0-0 S", "a");
    let svg = play.frames_to(1)[0].frame_svg(&play.scene_at(0));
    assert_eq!(svg.matches("data-from=").count(), 3);
    assert!(!play.scene().silent_svg().contains("data-from="));
}

#[test]
fn a_description_tells_north_from_south_and_names_the_last_move() {
    let play = wari_after("3,0,0,0,0,1/1,0,0,0,0,0 0-0 S", "a");
    let description = play.scene().description(Language::default());
    assert!(
        description.contains("capital A: 1; a: 0; b: 1"),
        "{description}"
    );
    assert!(description.ends_with("Last move: a."), "{description}");
}
