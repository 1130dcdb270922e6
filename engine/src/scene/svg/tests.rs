use crate::Language;
use crate::scene::{Content, Point, Scene, Shape, Site, Surface};

#[test]
fn text_in_a_picture_stays_text() {
    let mut scene = Scene::new(200, 200, Surface::Paper);
    scene.label(Point::new(50, 50), "<b>&");
    let site = Site::new(
        "\"><i>",
        Point::new(100, 100),
        Shape::Pit,
        Content::Seeds(1),
    );
    scene.sites.push(site);
    let svg = scene.svg(Language::default());
    assert!(svg.contains(">&lt;b&gt;&amp;</text>"));
    assert!(svg.contains(r#"aria-label="Seeds in &quot;&gt;&lt;i&gt;: 1.""#));
}

#[test]
fn every_seed_of_a_pit_or_a_store_is_drawn_in_a_place_of_its_own() {
    let store = Shape::Store {
        width: 62,
        height: 190,
    };
    for shape in [Shape::Pit, store] {
        for count in 0..=48 {
            let site = Site::new("a", Point::new(100, 100), shape, Content::Seeds(count));
            let seeds = super::seeds::lay_out(&site, count);
            assert_eq!(seeds.len(), usize::from(count));
            for (index, seed) in seeds.iter().enumerate() {
                let apart = |other: &super::seeds::Seed| other.at.distance_squared(seed.at) >= 36;
                assert!(seeds[..index].iter().all(apart), "{count} in {shape:?}");
            }
        }
    }
}
