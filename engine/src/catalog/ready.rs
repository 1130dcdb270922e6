//! Ready-made assignments, one for each part of the course.

use crate::Message;
use crate::entry::Family;
use crate::exercise::Exercise;

pub struct ReadySet {
    pub id: &'static str,
    pub title: Message,
    pub items: Vec<ReadyItem>,
}

pub struct ReadyItem {
    pub exercise: &'static Exercise,
    /// Without one, the item is generated at level 1.
    pub preset: Option<&'static str>,
}

const ARTICLE: &str = "article";

/// One set for each family, with the first exercise of each of its games, and then one set with the
/// article's problems.
pub fn ready_sets() -> Vec<ReadySet> {
    let of_family = |family: Family| {
        let games = super::games().filter(|game| game.family == family);
        let exercises = games.filter_map(|game| {
            super::exercises()
                .iter()
                .find(|exercise| exercise.game == game.id)
        });
        let items = exercises
            .map(|exercise| ReadyItem {
                exercise,
                preset: None,
            })
            .collect();
        ReadySet {
            id: family.id(),
            title: family.name(),
            items,
        }
    };
    let in_article = super::exercises()
        .iter()
        .filter(|exercise| exercise.preset(ARTICLE).is_ok());
    let items = in_article
        .map(|exercise| ReadyItem {
            exercise,
            preset: Some(ARTICLE),
        })
        .collect();
    let article = ReadySet {
        id: ARTICLE,
        title: Message::new("ready-article"),
        items,
    };
    Family::ALL
        .into_iter()
        .map(of_family)
        .chain([article])
        .filter(|set| !set.items.is_empty())
        .collect()
}

/// The exercise and preset with which the article opens, for a newcomer to try.
pub fn first_problem() -> Option<(&'static Exercise, &'static str)> {
    Some((super::exercise("wari-fast-displacement")?, ARTICLE))
}
