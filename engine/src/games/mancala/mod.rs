//! Sowing games.

mod frames;
mod kalah;
mod kiarabu;
mod placements;
mod ripe;
mod rows;
mod tchuka;
mod tutorials;
mod wari;

use super::Listing;

pub const LISTING: Listing = Listing {
    games: &[wari::ENTRY, kalah::ENTRY, kiarabu::ENTRY, tchuka::ENTRY],
    tutorials: tutorials::ALL,
    exercises: || {
        let wari = [
            wari::displacement::fast(),
            wari::displacement::slow(),
            wari::capture_max::exercise(),
            wari::finish::exercise(),
        ];
        let others = [
            kalah::exercises::all(),
            kiarabu::exercises::all(),
            tchuka::exercises::all(),
        ];
        wari.into_iter()
            .chain(others.into_iter().flatten())
            .collect()
    },
};
