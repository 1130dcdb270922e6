//! Unless an exercise says that its answers are public, nothing open to a visitor gives them away:
//! not practice, the computer opponent, the game's page or the laboratory.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::json;
use siembra_engine::exercise::{Deck, Exercise, Kind, Player, Task};
use siembra_engine::solve::Strength;
use siembra_engine::{Ending, catalog, lab};

use crate::samples::{CLASS, asked_in, dealt, likenesses, practised};
use crate::support::{assert_worded, exercises, game, games, levels};

type Positions = BTreeSet<String>;

/// How many moves a patient visitor has the computer make, in search of their own position.
const PATIENCE: usize = 200;

fn secret_levels() -> impl Iterator<Item = (&'static Exercise, u8)> {
    levels().filter(|(exercise, _)| !exercise.public_answers)
}

/// The share of the tasks that ask about nothing but these positions.
fn share_among(known: &Positions, tasks: &[Task]) -> f64 {
    let is_known = |task: &&Task| asked_in(task).iter().all(|it| known.contains(it));
    tasks.iter().filter(is_known).count() as f64 / tasks.len() as f64
}

/// The positions that a task asks about, and those that its solution passes through.
fn shown_by(exercise: &Exercise, task: &Task) -> Vec<String> {
    if task.kind == Kind::Choices {
        return asked_in(task);
    }
    let answer = exercise.solution(&task.problem).expect(exercise.id).answer;
    let play = exercise
        .step(&task.problem, &answer)
        .expect(exercise.id)
        .play;
    // Seeds that a displacement has sown into North's row play no further part.
    let position = |ply| match play.position_at(ply).split_once('/') {
        Some((south, _)) if exercise.id.ends_with("displacement") => {
            format!("{south}/0,0,0,0,0,0 0-0 S")
        }
        _ => play.position_at(ply),
    };
    likenesses(task, (0..play.plies()).map(position))
}

/// The positions in which a visitor can have the strongest computer move, under a task's options.
/// They try every move of their own, the shortest games first, from either side.
fn answered_by_the_computer(task: &Task) -> Positions {
    let entry = catalog::game(&task.game).expect("it exists");
    let game = entry
        .with_rules(&task.problem.rules)
        .expect("they are valid");
    let start = game.open(None).expect("it starts");
    // Where the computer has no solver, it guesses, and the game is far too large to steer.
    if entry.sides.len() < 2 || start.value(100_000).is_none() {
        return Positions::new();
    }
    let (mut answered, mut tried) = (Positions::new(), BTreeSet::new());
    let mut waiting = VecDeque::from([(start.position(), 0), (start.position(), 1)]);
    while answered.len() < PATIENCE
        && let Some((position, computer)) = waiting.pop_front()
    {
        let likeness = game
            .images_of(&position)
            .expect("it is valid")
            .into_iter()
            .min();
        let mut play = game.open(Some(&position)).expect("it is valid");
        let Some((mover, likeness)) = play.mover().zip(likeness) else {
            continue;
        };
        let is_computers = mover.index() == computer;
        if !tried.insert((likeness.clone(), is_computers)) {
            continue;
        }
        answered.extend(is_computers.then_some(likeness));
        // A new game has a new seed, with which the computer may choose another of its best moves.
        let moves = match is_computers {
            true => Vec::from_iter((0..3).filter_map(|seed| play.reply(Strength::Hard, seed))),
            false => play.legal_moves(),
        };
        for played in moves {
            play.play_move(&played).expect("it is legal");
            waiting.push_back((play.position(), computer));
            play.undo();
        }
    }
    answered
}

fn assert_none(faults: impl Iterator<Item = (&'static Exercise, u8)>, what: &str) {
    let faults: Vec<_> = faults.map(|(it, level)| (it.id, level)).collect();
    assert!(
        faults.is_empty(),
        "{what}. Mend these or make them public: {faults:?}"
    );
}

/// A visitor copies this many practice tasks from every level of every exercise of a game.
fn assert_copying_practice_does_not_pay(copied: u32, class: u32) {
    for entry in games() {
        let of_game = || levels().filter(|(exercise, _)| exercise.game == entry.id);
        if of_game().all(|(exercise, _)| exercise.public_answers) {
            continue;
        }
        let (mut asked, mut shown) = (Positions::new(), Positions::new());
        for (exercise, level) in of_game() {
            for task in practised(exercise, level, copied) {
                asked.extend(asked_in(&task));
                shown.extend(shown_by(exercise, &task));
            }
        }
        let is_given_away = |&(exercise, level): &(&'static Exercise, u8)| {
            let marked = dealt(exercise, level, class);
            let shared = marked
                .iter()
                .flat_map(asked_in)
                .find(|it| asked.contains(it));
            assert_eq!(shared, None, "{} {level} is in both pools", exercise.id);
            !exercise.yields_to_a_rule(level) && share_among(&shown, &marked) > 0.2
        };
        let secret = of_game().filter(|(exercise, _)| !exercise.public_answers);
        assert_none(
            secret.filter(is_given_away),
            "Solutions in practice pass through marked work",
        );
    }
}

#[test]
fn no_position_of_a_game_is_both_practice_and_marked_work() {
    assert_copying_practice_does_not_pay(6, 6);
}

#[test]
#[ignore = "slow: two classes at every level"]
fn twenty_practice_solutions_a_level_answer_at_most_one_marked_task_in_five() {
    assert_copying_practice_does_not_pay(20, 2 * CLASS);
}

#[test]
fn no_level_that_is_offered_first_is_won_by_trying_each_move_on_the_games_page() {
    let is_won_in_one = |task: &Task| {
        let game = game(&task.game, json!(task.problem.rules));
        let mut play = game.open(task.problem.position.as_deref()).unwrap();
        let win = play.mover().map(Ending::Win);
        play.legal_moves().iter().any(|played| {
            play.play_move(played).unwrap();
            let ending = play.outcome().map(|outcome| outcome.ending);
            play.undo();
            ending == win
        })
    };
    for exercise in exercises().filter(|it| !it.public_answers && it.kind() == Kind::Play) {
        let is_mostly_won_in_one = |level| {
            let tasks = practised(exercise, level, 5);
            tasks.iter().filter(|task| is_won_in_one(task)).count() > 1
        };
        let (id, suggested) = (exercise.id, exercise.suggested_level());
        assert!(!is_mostly_won_in_one(suggested), "{id}");
        assert_eq!(is_mostly_won_in_one(1), suggested > 1, "{id}");
        exercise.level_advice().iter().for_each(assert_worded);
    }
}

#[test]
fn a_secret_level_has_at_least_ten_different_positions_for_marked_work() {
    let has_too_few = |&(exercise, level): &(&'static Exercise, u8)| {
        let (mut deck, mut different) = (Deck::new(exercise, level), Positions::new());
        (0..2 * CLASS).all(|seed| {
            let task = deck.deal(seed, |_| false).unwrap();
            deck.add(&task, 1);
            different.extend(asked_in(&task));
            different.len() < 10
        })
    };
    assert_none(
        secret_levels().filter(has_too_few),
        "There are too few positions",
    );
}

#[test]
fn a_positions_images_pose_the_same_problem_and_share_its_pool() {
    // Seeds go round one way only, so these have no mirror.
    let one_way = ["wari", "kalah", "tchuka-ruma"];
    for exercise in exercises().filter(|exercise| !exercise.public_answers) {
        let mut most_images = 0;
        for task in practised(exercise, 1, 3) {
            let game = game(exercise.game, json!(task.problem.rules));
            let traits = |position: &str| {
                let play = game.open(Some(position)).ok()?;
                let result = play.value(20_000).map(|value| value.result);
                Some((game.pool_key_of(position), play.legal_moves().len(), result))
            };
            let position = task.problem.positions().next().unwrap();
            let (images, own) = (game.images_of(position).unwrap(), traits(position).unwrap());
            most_images = most_images.max(Positions::from_iter(images.clone()).len());
            // With the colours exchanged, a position may not be one that the rules allow.
            for image in images.iter().filter_map(|image| traits(image)) {
                assert_eq!((&image.0, image.1), (&own.0, own.1), "{position}");
                assert!(image.2.zip(own.2).is_none_or(|(one, other)| one == other));
            }
        }
        assert!(
            most_images > 1 || one_way.contains(&exercise.game),
            "{} needs `Search::images`",
            exercise.game
        );
    }
}

#[test]
fn mirror_images_turns_and_exchanged_colours_are_known() {
    for (id, position, image) in [
        ("noughts-and-crosses", "XO./.../... X", "..X/..O/... X"),
        ("three-mens-morris", "W../B.W/BB. W", "..B/B.W/.WW B"),
        ("l-game", "B.../BBB./o..W/oWWW B", "...W/.WWW/B..o/BBBo W"),
        (
            "six-mens-morris",
            "W../WB./..../B../WBW W 0-0 0",
            "..B/.WB/..../..W/BWB B 0-0 0",
        ),
        ("frogs", "GGGOO.O", "G.GGOOO"),
        ("chain", "oo..oooo..o. I", ".oo..oooo..o II"),
    ] {
        let images = game(id, json!({})).images_of(position).unwrap();
        assert!(images.iter().any(|it| it == image), "{image} in {images:?}");
    }
}

#[test]
fn a_position_is_known_reordered_slid_or_seen_from_the_other_side() {
    let (usual, square) = (json!({}), json!({"rows": [4, 4, 4, 4]}));
    let sown = [
        "1,0,2,0,0,3/0,1,0,0,4,0 20-17 S",
        "0,1,0,0,4,0/1,0,2,0,0,3 17-20 N",
        "1,0,2,0,0,3/0,1,0,0,4,0 20-17 N",
    ];
    let banked = sown.map(|it| it.replace("20", "32").replace("17", "29"));
    let lanes = [
        "B..W...../.B.....W. B",
        ".B.....W./.....B..W W",
        "B..W...../.B.....W. W",
    ];
    let slid = [
        "..../..../o.../ooo. I",
        ".o../.ooo/..../.... II",
        "..../..../.o../ooo. I",
    ];
    let rings = [
        "0,0,1,0,0,1,0,2/0,1,0,2,0,1,2,0/2,0,0,0,0,0,0,1/1,1,1,1,0,0,0,0 40-39 S",
        "1,1,1,1,0,0,0,0/2,0,0,0,0,0,0,1/0,1,0,2,0,1,2,0/0,0,1,0,0,1,0,2 39-40 N",
        "0,0,1,0,0,1,0,2/0,1,0,2,0,1,2,0/2,0,0,0,0,0,0,1/1,1,1,1,0,0,0,0 40-39 N",
    ];
    // The first two of each are the same problem, and the third is another.
    for (id, options, positions) in [
        ("nim", &usual, ["2,4,7 I", "7,0,4,2 II", "2,4,6 I"]),
        ("last-one-wins", &usual, ["17 I", "17 II", "18 I"]),
        ("nimbi", &square, slid),
        ("wari", &usual, sown),
        ("kalah", &usual, banked.each_ref().map(String::as_str)),
        ("kiarabu", &usual, rings),
        ("trapped", &usual, lanes),
        (
            "mu-torere",
            &usual,
            ["WBW.WBBW/B W", "BWWB.BWB/W B", "WBW.WBBW/B B"],
        ),
    ] {
        let game = game(id, options.clone());
        let images = |position| Positions::from_iter(game.images_of(position).expect(position));
        let [own, same, other] = positions.map(images);
        assert_eq!(own, same, "{id}");
        assert!(own.is_disjoint(&other), "{id}");
        let [own, same, _] = positions.map(|position| game.pool_key_of(position));
        assert_eq!(own, same, "{id}");
    }
}

#[test]
fn a_student_is_not_dealt_the_mirror_image_of_a_task_that_they_have_seen() {
    let (exercise, mut seen) = (catalog::exercise("l-game-win").unwrap(), Vec::new());
    let mut deck = Deck::new(exercise, 2);
    for seed in 0..8 {
        let has_seen = |task: &Task| seen.iter().any(|it: &Task| it.problem == task.problem);
        let task = deck.deal(seed, has_seen).unwrap();
        seen.push(task);
    }
    let different: Positions = seen.iter().flat_map(asked_in).collect();
    assert_eq!(different.len(), seen.len());
}

#[test]
fn quizzes_in_a_small_game_repeat_a_position_late_and_one_at_a_time() {
    // Marked work has 50 different positions here, and few for one of the three answers.
    let exercise = catalog::exercise("noughts-and-crosses-who-wins").unwrap();
    for student in 0..8 {
        let (mut deck, mut seen) = (Deck::new(exercise, 2), Positions::new());
        for (quiz, most_repeated) in (0..).zip([0, 0, 0, 0, 0, 1]) {
            let repeated = |task: &Task| {
                let asked = asked_in(task).into_iter();
                asked.filter(|it| seen.contains(it)).count()
            };
            let task = deck
                .deal(6 * student + quiz, |it| repeated(it) > 0)
                .unwrap();
            assert!(repeated(&task) <= most_repeated, "{student}, {quiz}");
            seen.extend(asked_in(&task));
        }
    }
}

fn assert_the_computer_does_not_answer(is_tried: impl Fn(&Task) -> bool) {
    let mut answered = BTreeMap::new();
    let is_answered = |&(exercise, level): &(&'static Exercise, u8)| {
        let sample = exercise.practice(level, 0).expect(exercise.id);
        is_tried(&sample) && {
            let known = answered
                .entry((exercise.game, json!(sample.problem.rules).to_string()))
                .or_insert_with(|| answered_by_the_computer(&sample));
            !known.is_empty() && share_among(known, &dealt(exercise, level, CLASS)) > 0.2
        }
    };
    assert_none(
        secret_levels().filter(is_answered),
        "The computer can be led to the answers",
    );
}

fn is_in_a_small_game(task: &Task) -> bool {
    let game = game(&task.game, json!(task.problem.rules));
    game.reachable(40_000).is_some()
}

#[test]
fn the_computer_cannot_be_led_to_secret_answers_in_a_small_game() {
    assert_the_computer_does_not_answer(is_in_a_small_game);
    let public = dealt(catalog::exercise("chain-finish").unwrap(), 2, 10);
    assert!(share_among(&answered_by_the_computer(&public[0]), &public) > 0.5);
}

#[test]
#[ignore = "slow: the computer makes hundreds of moves on each board"]
fn the_computer_cannot_be_led_to_secret_answers_in_a_large_game() {
    assert_the_computer_does_not_answer(|task| !is_in_a_small_game(task));
}

/// Trying each move on the game's page is what the greedy player does. That may find the win in one
/// move of a first level, as it would on a wooden board.
#[test]
fn trying_each_move_on_the_games_page_answers_no_secret_level_above_the_first() {
    // The page shows no threats, so it does not say which move protects a marble.
    let is_shown = |exercise: &Exercise| exercise.id != "abalone-active-protection";
    let is_answered = |&(exercise, level): &(&'static Exercise, u8)| {
        let greedy = || exercise.shares_passed(&[Player::GREEDY], &practised(exercise, level, 4));
        level > 1 && is_shown(exercise) && greedy().unwrap()[0] > 0.99
    };
    assert_none(
        secret_levels().filter(is_answered),
        "Trying each move finds the answer",
    );
}

#[test]
fn the_laboratorys_public_tables_answer_no_secret_level() {
    let mut starts = BTreeMap::<_, Positions>::new();
    for published in lab::published() {
        let cells = published.sweep().unwrap().cells;
        let games = cells
            .iter()
            .filter_map(|it| published.game.with_rules(&it.rules).ok());
        for game in games {
            let images = game.images_of(&game.open(None).unwrap().position());
            let least = images.into_iter().flatten().min();
            starts.entry(published.game.id).or_default().extend(least);
        }
    }
    let is_answered = |&(exercise, level): &(&'static Exercise, u8)| {
        starts.get(exercise.game).is_some_and(|starts| {
            let asked: Vec<_> = dealt(exercise, level, 10)
                .iter()
                .flat_map(asked_in)
                .collect();
            5 * asked.iter().filter(|it| starts.contains(*it)).count() > asked.len()
        })
    };
    assert_none(
        secret_levels().filter(is_answered),
        "The laboratory gives the answers",
    );
}

#[test]
fn ready_made_assignments_give_public_answers_no_weight() {
    for set in catalog::ready_sets() {
        for item in &set.items {
            let counts = item.points * set.weight > 0;
            assert_eq!(counts, !item.has_public_answers(), "{}", item.exercise.id);
            let has_a_secret_sibling = catalog::exercises()
                .iter()
                .any(|other| other.game == item.exercise.game && !other.public_answers);
            assert_eq!(counts, item.preset.is_none() && has_a_secret_sibling);
        }
        assert!(set.items.iter().any(|item| item.points > 0), "{}", set.id);
    }
}
