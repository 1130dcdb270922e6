//! The map of skills: what each needs first, which exercises train it, and how hard their levels are.

use std::sync::LazyLock;

use self::Skill::*;
use crate::Message;
use crate::exercise::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    Rules,
    Threats,
    TrialAndError,
    LookingAhead,
    Planning,
    WorkingBackwards,
    Symmetry,
    Invariants,
    WinningAndLosing,
    BinarySums,
}

impl Skill {
    /// Each comes after those that it needs.
    pub const ALL: [Self; 10] = [
        Rules,
        Threats,
        TrialAndError,
        LookingAhead,
        Planning,
        WorkingBackwards,
        Symmetry,
        Invariants,
        WinningAndLosing,
        BinarySums,
    ];

    /// Learners' progress is stored under these, so they never change.
    pub fn id(self) -> &'static str {
        match self {
            Rules => "rules",
            Threats => "threats",
            TrialAndError => "trial-and-error",
            LookingAhead => "looking-ahead",
            Planning => "planning",
            WorkingBackwards => "working-backwards",
            Symmetry => "symmetry",
            Invariants => "invariants",
            WinningAndLosing => "winning-and-losing",
            BinarySums => "binary-sums",
        }
    }

    pub fn needs(self) -> &'static [Self] {
        match self {
            Rules => &[],
            Threats | TrialAndError => &[Rules],
            LookingAhead | Symmetry => &[Threats],
            Planning | WorkingBackwards | Invariants => &[TrialAndError],
            WinningAndLosing => &[LookingAhead, WorkingBackwards],
            BinarySums => &[Symmetry, WinningAndLosing],
        }
    }

    pub fn name(self) -> Message {
        Message::new(format!("skill-{}", self.id()))
    }

    /// One sentence that says what someone with this skill does.
    pub fn about(self) -> Message {
        Message::new(format!("skill-{}-about", self.id()))
    }

    /// The levels that train it, in the order of the course.
    pub fn levels(self) -> impl Iterator<Item = &'static GradedLevel> {
        let all = graded_levels().iter();
        all.filter(move |graded| graded.skills.contains(&self))
    }
}

/// One level of an exercise, with what it trains.
pub struct GradedLevel {
    pub exercise: &'static Exercise,
    pub level: u8,
    /// The first is the one that it is mostly about.
    pub skills: &'static [Skill],
    /// On the Elo scale: a learner with this rating solves half of its tasks.
    pub difficulty: i32,
}

const EASIEST: i32 = 800;
const PER_GRADE: i32 = 150;
const PER_LEVEL: i32 = 200;

/// Each exercise, the grade of its first level from 1 to 6, and its skills. The grades are
/// estimates from the size of the board and the idea needed; none was measured on learners.
#[rustfmt::skip]
const TRAINING: &[(&str, i32, &[Skill])] = &[
    ("noughts-and-crosses-fork", 1, &[Threats]),
    ("noughts-and-crosses-defence", 1, &[Rules, Threats]),
    ("noughts-and-crosses-who-wins", 2, &[LookingAhead, WinningAndLosing]),
    ("three-in-a-row-win", 3, &[LookingAhead, Threats]),
    ("three-in-a-row-defence", 2, &[Threats]),
    ("avoid-three-in-a-row-mirror", 1, &[Symmetry]),
    ("avoid-three-in-a-row-squeeze", 3, &[LookingAhead]),
    ("three-mens-morris-win", 2, &[LookingAhead]),
    ("three-mens-morris-defence", 2, &[Threats, LookingAhead]),
    ("six-mens-morris-fork", 3, &[Threats, LookingAhead]),
    ("six-mens-morris-finish", 4, &[LookingAhead]),
    ("nine-mens-morris-fork", 3, &[Threats, LookingAhead]),
    ("nine-mens-morris-swing", 4, &[LookingAhead, Threats]),
    ("twelve-mens-morris-fork", 4, &[Threats, LookingAhead]),
    ("twelve-mens-morris-blockade", 5, &[LookingAhead]),
    ("trapped-gaps", 3, &[Symmetry, BinarySums]),
    ("trapped-corner", 4, &[BinarySums, Invariants]),
    ("l-game-win", 5, &[LookingAhead]),
    ("l-game-defence", 5, &[Threats, LookingAhead]),
    ("cat-and-mice-trap", 3, &[LookingAhead]),
    ("cat-and-mice-fork", 3, &[Threats]),
    ("mu-torere-shut-in", 2, &[LookingAhead]),
    ("mu-torere-defence", 3, &[Threats, LookingAhead]),
    ("pong-hau-ki-shut-in", 1, &[Rules]),
    ("pong-hau-ki-defence", 1, &[Threats, Rules]),
    ("bridg-it-link", 3, &[Threats, LookingAhead]),
    ("bridg-it-pairing", 3, &[Symmetry]),
    ("french-solitaire-finish", 2, &[TrialAndError]),
    ("french-solitaire-colours", 5, &[Invariants]),
    ("english-solitaire-finish", 3, &[WorkingBackwards, TrialAndError]),
    ("english-solitaire-chains", 5, &[Planning, TrialAndError]),
    ("chinese-corners-ladder", 3, &[WorkingBackwards, Planning]),
    ("chinese-corners-last-pieces", 4, &[Invariants, Planning]),
    ("alquerque-chain", 2, &[Rules, TrialAndError]),
    ("alquerque-sacrifice", 4, &[LookingAhead]),
    ("frogs-swap", 1, &[TrialAndError, Rules]),
    ("frogs-jam", 2, &[TrialAndError, LookingAhead]),
    ("wari-fast-displacement", 2, &[Planning, Rules]),
    ("wari-slow-displacement", 3, &[Planning]),
    ("wari-capture-max", 5, &[Planning, LookingAhead]),
    ("wari-endgame", 4, &[LookingAhead, Threats]),
    ("kalah-extra-turns", 2, &[Planning, Rules]),
    ("kalah-endgame", 5, &[LookingAhead]),
    ("kiarabu-relay", 3, &[Rules, WorkingBackwards]),
    ("kiarabu-block", 5, &[LookingAhead]),
    ("tchuka-solve", 2, &[TrialAndError, WorkingBackwards]),
    ("tchuka-winnable", 3, &[TrialAndError]),
    ("nim-balance", 4, &[BinarySums]),
    ("nim-who-wins", 3, &[BinarySums, WinningAndLosing]),
    ("nim-last-loses", 5, &[BinarySums, WinningAndLosing]),
    ("nimbi-mirror", 2, &[Symmetry]),
    ("nimbi-finish", 4, &[WinningAndLosing, Symmetry]),
    ("chain-mirror", 2, &[Symmetry]),
    ("chain-finish", 4, &[WinningAndLosing, Symmetry]),
    ("last-one-wins-target", 2, &[WorkingBackwards, WinningAndLosing]),
    ("last-one-wins-race", 3, &[WinningAndLosing, Invariants]),
    ("abalone-solitaire", 6, &[Planning]),
    ("abalone-active-protection", 5, &[Threats]),
    ("abalone-notation-read", 3, &[Rules]),
    ("abalone-notation-write", 4, &[Rules]),
];

/// Every level of every exercise, in the order of the course.
pub fn graded_levels() -> &'static [GradedLevel] {
    static ALL: LazyLock<Vec<GradedLevel>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for exercise in super::exercises() {
            let row = TRAINING.iter().find(|(id, ..)| *id == exercise.id);
            let Some(&(_, grade, skills)) = row else {
                continue;
            };
            all.extend((1..=exercise.levels).map(|level| GradedLevel {
                exercise,
                level,
                skills,
                difficulty: EASIEST + PER_GRADE * (grade - 1) + PER_LEVEL * i32::from(level - 1),
            }));
        }
        all
    });
    &ALL
}

pub fn graded_level(exercise: &str, level: u8) -> Option<&'static GradedLevel> {
    let mut all = graded_levels().iter();
    all.find(|graded| graded.exercise.id == exercise && graded.level == level)
}
