//! Many matches at once, each with both players following it.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use siembra_engine::Random;

use crate::harness::{Client, Site, array, at_once, json, match_path, text};
use crate::table::Row;
use crate::usage;

const MATCHES: usize = 500;
const CLASS_SIZE: usize = 50;
const MOVES: usize = 20;
/// Each move is made this many milliseconds after the last arrived: 250 a second in all.
const THINKING: std::ops::RangeInclusive<usize> = 1000..=3000;

struct Table {
    path: String,
    players: [Client; 2],
    last_sent: Mutex<Instant>,
}

/// Plays one side, and gives how long each of the other's moves took from being sent to being seen.
fn play(table: &Table, side: usize, mut random: Random) -> Vec<Duration> {
    let (player, mut waits) = (&table.players[side], Vec::new());
    let mut was_mine = true;
    for shown in player
        .apart()
        .follow(&format!("/api/v1{}/events", table.path))
    {
        let ply = array(&shown["moves"]).len();
        if !was_mine {
            waits.push(table.last_sent.lock().unwrap().elapsed());
        }
        if ply >= MOVES || !shown["outcome"].is_null() {
            return waits;
        }
        was_mine = shown["to_move"] == shown["side"];
        if was_mine {
            std::thread::sleep(Duration::from_millis(random.within(THINKING) as u64));
            let played = random.choose(array(&shown["legal_moves"])).unwrap();
            *table.last_sent.lock().unwrap() = Instant::now();
            player
                .apart()
                .send_move(&table.path, text(played), ply)
                .ok();
        }
    }
    panic!("a stream ended early");
}

/// On PostgreSQL there are two instances, and opponents are never on the same one.
pub fn measure() -> Vec<Row> {
    let mut sites = vec![Site::start()];
    if sites[0].database.url.starts_with("postgres") {
        sites.push(Site::start_on(sites[0].database.clone(), &[]));
    }
    let mut tables = Vec::new();
    for _ in 0..2 * MATCHES / CLASS_SIZE {
        let class = sites[0].class(CLASS_SIZE);
        let pairings = format!("/classes/{}/pairings", class.id);
        let paired = class
            .teacher
            .post(&pairings, json!({ "game": "wari" }))
            .created();
        for shown in array(&paired["matches"]) {
            let player = |side: usize| {
                let mut students = class.students.iter();
                let student = students.find(|it| shown["players"][side] == it.id).unwrap();
                student.apart().at(&sites[side % sites.len()].origin)
            };
            tables.push(Table {
                path: match_path(shown),
                players: [0, 1].map(player),
                last_sent: Mutex::new(Instant::now()),
            });
        }
    }
    let sides = at_once(2 * MATCHES, |n| {
        play(&tables[n / 2], n % 2, Random::new(n as u64))
    });
    let mut waits = sides.concat();
    waits.sort();
    let p99 = waits[(waits.len() * 99).div_ceil(100) - 1];
    let peak = |site: &Site| usage::megabytes(site.process_id(), "VmHWM");
    vec![
        Row::timed(
            "500 matches at once: p99 until the other player has a move",
            p99.as_secs_f64(),
        ),
        Row::memory(
            "Memory of all instances, at their peaks",
            sites.iter().map(peak).sum(),
        ),
    ]
}
