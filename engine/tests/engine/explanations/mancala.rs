//! The methods of the sowing games. What they state is worked out again here, by playing the moves
//! and reading the seeds off the picture.

use serde_json::json;
use siembra_engine::{Misconception, Side};

use super::claims::Board;
use super::stated::{Stated, check_games, explained, moves_where, succeeds};

const GAMES: [&str; 4] = ["wari", "kalah", "kiarabu", "tchuka-ruma"];

fn seeds(board: &Board, pit: &str) -> usize {
    board.play.scene().seeds_at(pit).into()
}

fn row(board: &Board, pits: &str) -> Vec<usize> {
    let scene = board.play.scene();
    let seeds = |pit: char| scene.seeds_at(&pit.to_string()).into();
    pits.chars().map(seeds).collect()
}

/// The pit's place in its row, from 0.
fn place(pit: &str) -> usize {
    usize::from(pit.to_ascii_lowercase().as_bytes()[0] - b'a')
}

fn banks(board: &mut Board, played: &str) -> usize {
    let store = ["south-store", "north-store"][board.play.mover().expect(played).index()];
    board.after(played, |next| seeds(next, store)) - seeds(board, store)
}

fn comes_round(board: &Board, pit: &str) -> bool {
    place(pit) + seeds(board, pit) >= 12
}

/// How many moves it takes to empty the row, always from the rightmost pit.
fn walk(board: &mut Board) -> usize {
    let rightmost = board.play.legal_moves().pop();
    rightmost.map_or(0, |pit| 1 + board.after(&pit, walk))
}

fn displacement(board: &mut Board, fact: &Stated, code: &str) -> bool {
    let (played, legal) = (fact.text("move"), board.play.legal_moves());
    let (own, sites) = (row(board, "abcdef"), fact.words("sites"));
    let lifts = || seeds(board, &played) == fact.number("seeds");
    let is_trap = |pit: &str| own[place(pit)..].starts_with(&[2, 1, 0]) && legal[0] == pit;
    match code {
        "look-fast" | "look-slow" => {
            fact.names(legal) && own.iter().sum::<usize>() == fact.number("seeds")
        }
        "bound" => legal[0] == fact.text("pit") && fact.number("moves") == 6 - place(&legal[0]),
        "sweep" => {
            let pits = "abcdef"[place(&legal[0])..].chars().map(String::from);
            pits.zip(fact.numbers("sizes")).all(|(pit, size)| {
                seeds(board, &pit) == size
                    && comes_round(board, &pit) == sites.contains(&pit)
                    && board.play.play_move(&pit).is_ok()
            })
        }
        "sweeps" => legal[0] == played,
        "trap" => is_trap(&played),
        "broken-trap" => is_trap(&fact.text("pit")) && legal[1] == played,
        "wasted" => legal[0] == fact.text("pit") && legal[0] != played,
        "too-large" | "lap" | "prize" | "small-lap" | "gather" => {
            lifts() && comes_round(board, &played)
        }
        "early" => lifts() && !comes_round(board, &played) && legal[0] != played,
        "overfills" => board.after(&played, |next| {
            seeds(next, &sites[0]) == fact.number("seeds") && comes_round(next, &sites[0])
        }),
        "worth" => {
            let moves = fact.number("moves");
            walk(board) == moves && fact.numbers("worths").iter().sum::<usize>() == moves
        }
        "walk" => walk(board) == fact.number("moves"),
        "few" => own.iter().sum::<usize>() <= 6 && board.is_good(&legal[legal.len() - 1]),
        "apart" | "met" => {
            let after = board.after(&played, |next| row(next, "abcdef"));
            let meets = |pit: usize| own[pit] > 0 && after[pit] > own[pit];
            (0..6).any(meets) == (code == "met") && sites.iter().all(|pit| meets(place(pit)))
        }
        "no-lap" => !comes_round(board, &played),
        _ => false,
    }
}

fn loaded(board: &mut Board) -> Vec<String> {
    moves_where(board, |board, pit| banks(board, pit) > 0)
}

fn captures(board: &mut Board, fact: &Stated, code: &str) -> bool {
    let played = fact.text("move");
    match code {
        "look" => {
            let north = "ABCDEF".chars().map(String::from);
            fact.names(north.filter(|pit| matches!(seeds(board, pit), 1 | 2)))
        }
        "loaded" => fact.names(loaded(board)),
        "takes" => {
            let run = fact.words("sites");
            seeds(board, &played) == fact.number("seeds")
                && banks(board, &played) == fact.number("taken")
                && run[0] == fact.text("last")
                && board.after(&played, |next| run.iter().all(|pit| seeds(next, pit) == 0))
        }
        "reply" => board.after(&played, |next| {
            next.play.legal_moves().len() == fact.number("replies")
                && fact.names(next.after(&fact.text("reply"), loaded))
        }),
        _ => false,
    }
}

fn stores(board: &Board) -> [usize; 2] {
    ["south-store", "north-store"].map(|store| seeds(board, store))
}

/// What the mover's sowing captures in Wari, and how many seeds it drops in the other row.
fn sowing(mut ring: Vec<usize>, pit: &str) -> (usize, usize) {
    ring.rotate_left(if pit < "a" { 6 } else { 0 });
    let (from, mut given) = (place(pit), 0);
    let mut last = from;
    for _ in 0..std::mem::take(&mut ring[from]) {
        last = (last + if (last + 1) % 12 == from { 2 } else { 1 }) % 12;
        ring[last] += 1;
        given += usize::from(last >= 6);
    }
    let run = (6..=last).rev().map(|pit| ring[pit]);
    (run.take_while(|held| (2..=3).contains(held)).sum(), given)
}

/// The most seeds that South can be sure of having when its turns run out.
fn assured(board: &mut Board) -> usize {
    let (is_souths, moves) = (
        board.play.mover() == Some(Side::First),
        board.play.legal_moves(),
    );
    let own = stores(board)[0];
    let ends = moves.iter().map(|pit| board.after(pit, assured));
    if is_souths { ends.max() } else { ends.min() }.unwrap_or(own)
}

fn ending(board: &mut Board, fact: &Stated, code: &str) -> bool {
    let (played, legal) = (fact.text("move"), board.play.legal_moves());
    let (ring, [own, other]) = (row(board, "abcdefABCDEF"), stores(board));
    let said = || [fact.number("own"), fact.number("other")];
    let waits = moves_where(board, |_, pit| sowing(ring.clone(), pit).1 == 0);
    let all_capture = |ring: Vec<usize>| {
        let mut sites = fact.words("sites").into_iter();
        sites.all(|pit| sowing(ring.clone(), &pit).0 > 0)
    };
    match code {
        "score" => {
            let target = if fact.text("goal") == "draw" { 24 } else { 25 };
            ([own, other], ring.iter().sum()) == (said(), fact.number("left"))
                && own + fact.number("needed") == target
                && (other == 24) == (target == 24)
        }
        "targets" => captures(board, fact, "look"),
        "waits" => fact.names(waits),
        "danger" => all_capture(ring),
        "threat" => all_capture(board.after(&played, |next| row(next, "abcdefABCDEF"))),
        "move" | "reply" | "capture" => {
            let deed = match sowing(ring, &played) {
                (0, 0) => ("waits", 0),
                (0, given) => ("gives", given),
                (taken, _) => ("takes", taken),
            };
            deed == (&*fact.text("kind"), fact.number("seeds"))
                && legal.len() == fact.number("choices")
                && seeds(board, &played) == fact.number("held")
                && (code != "capture"
                    || board.after(&played, |it| seeds(it, &fact.text("last")) == 0))
        }
        "loads" => {
            let pit = fact.words("sites").remove(0);
            let held = board.after(&played, |next| seeds(next, &pit));
            held == fact.number("held") && held > seeds(board, &pit)
        }
        "must-feed" => waits.is_empty() && ring[..6] == [0; 6],
        "no-wait" => {
            let gives = |pit: usize| ring[6 + pit] == 0 || pit + ring[6 + pit] > 5;
            (0..6).all(gives)
        }
        "result" => {
            let last = fact.words("line").pop().unwrap_or_default();
            board.play.outcome().is_some() && [own, other] == said() && board.play.undo() && {
                let taken = sowing(row(board, "abcdefABCDEF"), &last).0;
                stores(board)[0] + taken + fact.number("kept") == own
            }
        }
        "too-late" => other == fact.number("other") && other >= 24,
        "short" => assured(board) == fact.number("most") && assured(board) < fact.number("target"),
        _ => false,
    }
}

fn ends_in_the_store(board: &Board, pit: &str) -> bool {
    (place(pit) + seeds(board, pit)) % 13 == 6
}

/// The most turns that a row lasts with no seed passing its store.
fn waits(row: &[usize]) -> usize {
    let stays = (0..6).filter(|&pit| (1..=6 - pit).contains(&row[pit]));
    let turns = stays.map(|pit| {
        let mut next = row.to_vec();
        let end = pit + std::mem::take(&mut next[pit]);
        (pit + 1..=end.min(5)).for_each(|it| next[it] += 1);
        (waits(&next) + usize::from(end < 6)).max(1)
    });
    turns.max().unwrap_or(0)
}

fn kalah(board: &mut Board, fact: &Stated, code: &str) -> bool {
    let (played, legal) = (fact.text("move"), board.play.legal_moves());
    let stores = stores(board);
    let said = || [fact.number("own"), fact.number("other")];
    let rows = ["abcdef", "ABCDEF"].map(|pits| row(board, pits));
    let passes = |board: &Board, pit: &str| (place(pit) + seeds(board, pit)).saturating_sub(6);
    match code {
        "look" => {
            let sizes: Vec<_> = legal.iter().map(|pit| seeds(board, pit)).collect();
            let distances: Vec<_> = legal.iter().map(|pit| 6 - place(pit)).collect();
            (sizes, distances) == (fact.numbers("sizes"), fact.numbers("distances"))
        }
        "free" | "left" => fact.names(moves_where(board, |it, pit| ends_in_the_store(it, pit))),
        "chain" => {
            let is_free = |pit: &String| board.play.undo() && ends_in_the_store(board, pit);
            fact.words("line").iter().rev().all(is_free)
                && stores[0] - seeds(board, "south-store") == fact.number("banked")
        }
        "captures" | "captured" => {
            let (last, facing) = (fact.text("last"), fact.text("facing"));
            let laps = usize::from(passes(board, &played) > 6);
            (place(&played) + seeds(board, &played)) % 13 == place(&last)
                && (board.play.mover() == Some(board.student)) == (code == "captures")
                && place(&last) + place(&facing) == 5
                && fact.number("taken") == 1 + seeds(board, &facing) + laps
                && banks(board, &played) >= fact.number("taken")
        }
        "last-move" => {
            !ends_in_the_store(board, &played) && banks(board, &played) == fact.number("banked")
        }
        "score" => {
            let left: usize = rows.iter().flatten().sum();
            (stores, left) == (said(), fact.number("left"))
                && stores[0] + fact.number("needed") == (stores[0] + stores[1] + left) / 2 + 1
        }
        "waits" => rows.map(|row| waits(&row)) == said(),
        "giving" => fact.names(moves_where(board, |it, pit| passes(it, pit) > 0)),
        "again" => ends_in_the_store(board, &played),
        "gives" => passes(board, &played).min(6) == fact.number("given"),
        "stays" => place(&played) + seeds(board, &played) < 6,
        "result" => {
            let keeper = usize::from(fact.text("keeper") == "other");
            board.play.outcome().is_some() && stores == said() && board.play.undo() && {
                let before = seeds(board, ["south-store", "north-store"][keeper]);
                stores[keeper] - before >= fact.number("kept")
            }
        }
        _ => false,
    }
}

/// South's pits, in their order round the ring.
fn ring() -> Vec<String> {
    let back = "abcdefgh".chars().map(|column| format!("{column}1"));
    let front = "hgfedcba".chars().map(|column| format!("{column}2"));
    back.chain(front).collect()
}

/// The pits that South's move lifts, with their seeds, and the one where it stops.
fn relay(board: &Board, played: &str) -> (Vec<(String, usize)>, String) {
    let (ring, mut lifted) = (ring(), Vec::new());
    let mut held: Vec<_> = ring.iter().map(|pit| seeds(board, pit)).collect();
    let find = |name: &str| ring.iter().position(|pit| pit == name).expect(name);
    let (mut at, next) = (find(&played[..2]), find(&played[3..]));
    let step = next + 16 - at;
    while held[at] > 1 {
        lifted.push((ring[at].clone(), held[at]));
        for _ in 0..std::mem::take(&mut held[at]) {
            at = (at + step) % 16;
            held[at] += 1;
        }
    }
    (lifted, ring[at].clone())
}

fn kiarabu(board: &mut Board, fact: &Stated, code: &str) -> bool {
    let (played, sites) = (fact.text("move"), fact.words("sites"));
    let in_row = |pit: &str, row: u8| format!("{}{row}", &pit[..1]);
    let legal = board.play.legal_moves();
    let north = ring().into_iter();
    let north = north.map(|pit| pit.replace('2', "3").replace('1', "4"));
    match code {
        "targets" => fact.names(
            ring()
                .into_iter()
                .skip(8)
                .filter(|pit| seeds(board, pit) == 0 && seeds(board, &in_row(pit, 3)) > 0),
        ),
        "playable" | "prepare" | "survives" => {
            fact.names(north.filter(|pit| seeds(board, pit) > 1))
        }
        "escapes" => {
            fact.names(north.filter(|pit| seeds(board, pit) > 1))
                && !succeeds(board.play.as_mut(), fact.student)
        }
        "one-sowing" | "count-back" => legal.iter().any(|played| {
            let (lifted, last) = relay(board, played);
            let fits = match &lifted[..] {
                [_, .., (pit, held)] => {
                    *pit == fact.text("pit") && held.to_string() == fact.text("seeds")
                }
                _ => code == "one-sowing",
            };
            fits && last == sites[0] && board.is_good(played)
        }),
        "relay" | "long-relay" => {
            let (lifted, last) = relay(board, &played);
            let said = fact.words("pits").into_iter().zip(fact.numbers("sizes"));
            (lifted.len(), last) == (fact.number("sowings"), fact.text("last"))
                && lifted.starts_with(&Vec::from_iter(said))
        }
        "takes" => {
            let taken: usize = sites.iter().map(|pit| seeds(board, pit)).sum();
            sites[0] == in_row(&relay(board, &played).1, 3)
                && taken == fact.number("taken")
                && banks(board, &played) >= taken
        }
        "back-row" => relay(board, &played).1.ends_with('1'),
        "faces-nothing" => {
            sites[0] == in_row(&relay(board, &played).1, 3) && seeds(board, &sites[0]) == 0
        }
        "blocked" => board.play.outcome().is_some() && succeeds(board.play.as_mut(), fact.student),
        _ => false,
    }
}

fn is_lost(board: &mut Board) -> bool {
    board.play.position().ends_with('x')
}

/// How many games can be played from here, if all are lost.
fn losses(board: &mut Board) -> Option<usize> {
    let moves = board.play.legal_moves();
    match moves.is_empty() {
        true => is_lost(board).then_some(1),
        false => moves.iter().map(|hole| board.after(hole, losses)).sum(),
    }
}

/// Gathers the different positions that can be reached without losing.
fn reach(board: &mut Board, reached: &mut Vec<String>) {
    if !is_lost(board) && !reached.contains(&board.play.position()) {
        reached.push(board.play.position());
        for hole in board.play.legal_moves() {
            board.after(&hole, |next| reach(next, reached));
        }
    }
}

fn tchuka(board: &mut Board, fact: &Stated, code: &str) -> bool {
    let played = fact.text("move");
    match code {
        "ripe" => fact.names(moves_where(board, |board, hole| {
            hole.parse::<usize>().expect(hole) + seeds(board, hole) == fact.number("holes") + 1
        })),
        "losing" => fact.names(moves_where(board, |it, hole| it.after(hole, is_lost))),
        "empty" => board.after(&played, |next| {
            is_lost(next) && seeds(next, &fact.text("last")) == 1
        }),
        "home" => board.after(&played, |next| {
            let holes = fact.words("sizes").join(",") + "|";
            !is_lost(next) && next.play.position().starts_with(&holes)
        }),
        "row" => {
            board
                .play
                .position()
                .starts_with(&(fact.text("sizes") + "|"))
                && fact.names(moves_where(board, |it, hole| !it.after(hole, is_lost)))
        }
        "tree" | "closed" => {
            let mut reached = Vec::new();
            reach(board, &mut reached);
            reached.len() == fact.number("count") && losses(board).is_some()
        }
        "branches" | "many-branches" => losses(board) == Some(fact.number("count")),
        _ => false,
    }
}

fn holds(board: &mut Board, fact: &Stated) -> bool {
    match fact.message.code.split_once("-why-") {
        Some(("ripe", code)) => {
            let (played, sites) = (fact.text("move"), fact.words("sites"));
            let held = |board: &mut Board| Vec::from_iter(sites.iter().map(|it| seeds(board, it)));
            let (before, after) = (held(board), board.after(&played, held));
            let is_as_said = |(before, after): (&usize, &usize)| match code {
                "nearest" => before == after,
                _ => before < after,
            };
            before.iter().zip(&after).all(is_as_said)
        }
        Some(("displacement", code)) => displacement(board, fact, code),
        Some(("capture", code)) => captures(board, fact, code),
        Some(("ending", code)) => ending(board, fact, code),
        Some(("kalah", code)) => kalah(board, fact, code),
        Some(("kiarabu", code)) => kiarabu(board, fact, code),
        Some(("tchuka", code)) => tchuka(board, fact, code),
        _ => false,
    }
}

#[test]
fn every_fact_is_on_the_board() {
    check_games(&GAMES, 3, holds);
}

#[test]
#[ignore = "slow: every fact of the sowing games, on forty tasks at every level"]
fn every_fact_is_on_the_board_over_many_seeds() {
    check_games(&GAMES, 40, holds);
}

#[test]
fn the_books_problems_are_explained_as_the_book_does() {
    use Misconception::*;
    let alone = |row: &str| format!("{row}/0,0,0,0,0,0 0-0 S");
    let (fast, slow) = ("wari-fast-displacement", "wari-slow-displacement");
    let (trap, sweep, walk) = (
        alone("0,2,1,0,0,0"),
        alone("0,0,0,3,3,5"),
        alone("0,0,1,2,0,1"),
    );
    let capture = ("wari-capture-max", "0,2,5,0,2,2/0,1,0,0,0,0 0-0 S", Some(3));
    let chain = (
        "kalah-extra-turns",
        "2,0,4,2,2,0/1,1,1,1,1,1 26-30 S",
        Some(1),
    );
    let ending = ("kalah-endgame", "0,0,0,1,1,2/0,0,0,0,1,1 33-33 S", None);
    let rings = "0,0,1,0,0,1,0,2/0,1,0,2,0,1,2,0/2,0,0,0,0,0,0,1/1,1,1,1,0,0,0,0 40-39 S";
    let block = ("kiarabu-block", rings, Some(1));
    let rings = "1,0,2,2,0,5,1,0/0,1,0,1,1,1,0,0/0,0,0,2,1,1,0,2/0,0,2,0,0,0,0,1 39-33 S";
    let relay = ("kiarabu-relay", rings, Some(1));
    let ruma = |position| ("tchuka-solve", position, None);
    let cases = [
        (
            (fast, &*trap, None),
            "c b c d e f",
            None,
            "breaks the 2-1 trap",
        ),
        (
            (fast, &sweep, None),
            "d e f a b c d e f",
            Some(LeftmostPit),
            "empty pit f early",
        ),
        ((slow, &walk, None), "c d e f", None, "seeds meet in pit d"),
        (
            capture,
            "c e",
            Some(FartherPitFirst),
            "Pits c and f are loaded",
        ),
        (chain, "c", Some(FartherPitFirst), "drops a seed in e"),
        (
            ending,
            "f",
            Some(TakeTheMost),
            "the other side runs out first",
        ),
        (
            relay,
            "d1-e1",
            Some(BackPitAlone),
            "lifts d1, f1 and e2 in turn",
        ),
        (block, "h1-g1", None, "3 seeds from d2 would end there"),
        (
            ruma("0,3,1,1|3"),
            "2",
            Some(FartherPitFirst),
            "no longer ripe",
        ),
        (
            ruma("3,0,1,1|3"),
            "4",
            Some(StraightToTheRuma),
            "ends in an empty hole",
        ),
        (
            ruma("2,2,2,2|0"),
            "1",
            None,
            "from hole 3, and ends in hole 1, which was empty",
        ),
    ];
    for (task, answer, misconception, words) in cases {
        let (named, said) = explained(task, json!({}), answer, holds);
        assert!(
            named == misconception && said.contains(words),
            "{answer}: {named:?} {said}"
        );
    }
}
