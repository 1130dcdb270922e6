//! Fast and slow displacement: South alone sows, until its row is empty.

use super::board::{self, Board, PITS, Pit};
use super::spans::Spans;
use crate::exercise::{Aim, Exercise, Lines, Preset, Problem, Puzzle};
use crate::games::mancala::rows;
use crate::{Exhausted, Game, Message, Outcome, Pick, Random, Refusal, Scene, Side, games};

const ARTICLE: &[Preset] = &[Preset::at("article", "3,0,0,0,0,0/0,0,0,0,0,0 0-0 S")];

pub fn fast() -> Exercise {
    let question = Lines::new(|problem| Displacement::open(problem, Aim::Fewest));
    Exercise::new("wari-fast-displacement", "wari", question, sample_fast).with_presets(ARTICLE)
}

pub fn slow() -> Exercise {
    let question = Lines::new(|problem| Displacement::open(problem, Aim::Most));
    Exercise::new("wari-slow-displacement", "wari", question, sample_slow).with_presets(ARTICLE)
}

#[derive(Clone, Copy)]
struct SowingAlone;

impl Game for SowingAlone {
    type Position = Board;
    type Move = Pit;

    fn sides(&self) -> &'static [&'static str] {
        games::ALONE
    }

    fn start(&self) -> Board {
        south_only([3, 0, 0, 0, 0, 0])
    }

    fn mover(&self, _: &Board) -> Side {
        Side::First
    }

    fn moves(&self, board: &Board, moves: &mut Vec<Pit>) {
        moves.extend(board.sowable());
    }

    fn play(&self, board: &Board, pit: Pit) -> Board {
        board.sown(pit).0
    }

    fn outcome(&self, board: &Board) -> Option<Outcome> {
        (board.row(Side::First) == 0).then(|| Outcome::solved("row_emptied"))
    }

    fn material(&self, board: &Board) -> u32 {
        board.total()
    }

    fn read_position(&self, text: &str) -> Result<Board, Message> {
        let board = Board::read(text)?;
        if board.mover() == Side::First {
            Ok(board)
        } else {
            Err(Message::new("displacement-south-moves"))
        }
    }

    fn write_position(&self, board: &Board) -> String {
        board.unpacked().write()
    }

    fn picks(&self, _: &Board, pit: Pit) -> Vec<Pick> {
        vec![Pick::site(board::name(pit))]
    }

    /// North never moves, so capitals carry no meaning.
    fn split_line(&self, text: &str) -> Result<Vec<String>, Message> {
        rows::split_line(&text.to_lowercase(), PITS)
    }

    fn read_move(&self, board: &Board, word: &str) -> Result<Pit, Message> {
        board.pit_to_sow(word)
    }

    fn scene(&self, board: &Board) -> Scene {
        board.unpacked().scene()
    }

    fn trace(&self, board: &Board, pit: Pit) -> Vec<Scene> {
        board.frames(pit, board.sown(pit).0).finish()
    }
}

fn south_only(row: [u8; PITS]) -> Board {
    Board::new([row, [0; PITS]], [0, 0], Side::First)
}

/// Whether sowing `pit` passes all of North's row and re-enters South's.
fn comes_round(board: Board, pit: Pit) -> bool {
    usize::from(pit + board.seeds(pit)) >= 2 * PITS
}

struct Displacement {
    start: Board,
    aim: Aim,
    spans: Spans,
}

impl Displacement {
    fn new(start: Board, aim: Aim) -> Self {
        Self {
            start,
            aim,
            spans: Spans::default(),
        }
    }

    fn open(problem: &Problem, aim: Aim) -> Result<Self, Refusal> {
        problem.forbid_turns()?;
        problem.require_default_rules(&super::ENTRY)?;
        let start = problem.start(&SowingAlone)?;
        if start.row(Side::Second) != 0 {
            return Err(Refusal::position(Message::new("displacement-north-empty")));
        }
        Ok(Self::new(start, aim))
    }

    fn best(&mut self, board: Board) -> Result<usize, Exhausted> {
        let span = self.spans.of(board)?;
        Ok(if self.aim == Aim::Fewest {
            span.fewest
        } else {
            span.most
        }
        .into())
    }

    /// The pit that the usual rule of thumb picks: the leftmost to be fast, the rightmost to be
    /// slow.
    fn habit_pit(&self, board: Board) -> Option<Pit> {
        if self.aim == Aim::Fewest {
            board.sowable().next()
        } else {
            board.sowable().next_back()
        }
    }

    /// The moves that the rule of thumb makes from `board`, each with the board before it.
    fn habit_line(&self, board: Board) -> Vec<(Board, Pit)> {
        let with_pit = |board| Some((board, self.habit_pit(board)?));
        std::iter::successors(with_pit(board), |&(board, pit)| with_pit(board.sown(pit).0))
            .collect()
    }

    fn best_line(&mut self, mut board: Board) -> Result<Vec<(Board, Pit)>, Exhausted> {
        let mut line = Vec::new();
        for left in (0..self.best(board)?).rev() {
            if let Some(pit) = board
                .sowable()
                .find(|&pit| self.best(board.sown(pit).0) == Ok(left))
            {
                line.push((board, pit));
                board = board.sown(pit).0;
            }
        }
        Ok(line)
    }

    fn defeats_the_habit(&mut self) -> bool {
        self.best(self.start)
            .is_ok_and(|best| best != self.habit_line(self.start).len())
    }
}

impl Puzzle for Displacement {
    type Game = SowingAlone;

    fn game(&self) -> &SowingAlone {
        &SowingAlone
    }

    fn start(&self) -> Board {
        self.start
    }

    fn aim(&self) -> Aim {
        self.aim
    }

    fn outlook(&mut self, board: &Board) -> Result<Option<i32>, Exhausted> {
        Ok(Some(self.best(*board)? as i32))
    }

    fn worst(&mut self) -> Result<i32, Exhausted> {
        let span = self.spans.of(self.start)?;
        Ok(if self.aim == Aim::Fewest {
            span.most
        } else {
            span.fewest
        }
        .into())
    }

    fn goal(&self) -> Message {
        Message::new(if self.aim == Aim::Fewest {
            "displacement-fast-goal"
        } else {
            "displacement-slow-goal"
        })
    }

    fn habit(&mut self, board: &Board, played: Pit) -> Result<Option<Message>, Exhausted> {
        if self.habit_pit(*board) != Some(played) {
            return Ok(None);
        }
        // The fast rule fails when a sowing comes round to South's row. The slow rule fails by
        // missing such a sowing.
        let (code, line) = match self.aim {
            Aim::Fewest => ("displacement-fast-habit", self.habit_line(*board)),
            _ => ("displacement-slow-habit", self.best_line(*board)?),
        };
        let lap = line
            .into_iter()
            .find(|&(board, pit)| comes_round(board, pit));
        let Some((lapped, pit)) = lap else {
            return Ok(Some(Message::new("displacement-habit-elsewhere")));
        };
        Ok(Some(
            Message::new(code)
                .with("pit", board::name(pit))
                .with("seeds", lapped.seeds(pit)),
        ))
    }
}

/// One seed in `first`, and the rest scattered from there rightwards.
fn scatter(random: &mut Random, first: usize, seeds: usize) -> Board {
    let mut row = [0; PITS];
    row[first] = 1;
    (1..seeds).for_each(|_| row[random.within(first..=PITS - 1)] += 1);
    south_only(row)
}

fn sample_fast(level: u8, random: &mut Random) -> Option<Problem> {
    // The leftmost seed decides most of the answer. Drawing it first spreads tasks evenly over the
    // answers.
    let (first, seeds, lengths) = match level {
        1 => (random.within(0..=3), random.within(4..=8), 3..=6),
        2 => (random.within(0..=3), random.within(9..=14), 4..=7),
        _ => (random.within(0..=3), random.within(17..=21), 8..=30),
    };
    let mut task = Displacement::new(scatter(random, first, seeds), Aim::Fewest);
    let habit = task.habit_line(task.start);
    let habit_comes_round = habit.iter().any(|&(board, pit)| comes_round(board, pit));
    let suits = task.start.sowable().count() >= 3
        && habit_comes_round == (level > 1)
        && (level == 1 || task.defeats_the_habit())
        && lengths.contains(&task.best(task.start).ok()?);
    suits.then(|| Problem::at(&SowingAlone, &task.start))
}

fn sample_slow(level: u8, random: &mut Random) -> Option<Problem> {
    let (first, seeds, lengths) = match level {
        1 => (random.within(1..=3), random.within(3..=6), 7..=12),
        2 => (random.within(2..=4), random.within(7..=10), 11..=20),
        _ => (random.within(1..=3), random.within(8..=13), 21..=30),
    };
    let mut task = Displacement::new(scatter(random, first, seeds), Aim::Most);
    let suits = task.start.sowable().count() >= 2
        && task.habit_line(task.start).len() <= *lengths.end()
        && lengths.contains(&task.best(task.start).ok()?)
        && (level == 1 || task.defeats_the_habit());
    suits.then(|| Problem::at(&SowingAlone, &task.start))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows_of(seeds: u32) -> impl Iterator<Item = Board> {
        let digit = move |number: u32, pit: usize| {
            (number / (seeds + 1).pow(pit as u32) % (seeds + 1)) as u8
        };
        (0..(seeds + 1).pow(6))
            .map(move |number| std::array::from_fn(|pit| digit(number, pit)))
            .filter(move |row: &[u8; PITS]| u32::from(row.iter().sum::<u8>()) == seeds)
            .map(south_only)
    }

    #[test]
    fn the_habits_hold_up_to_six_seeds_and_fail_on_11_and_168_rows_of_seven() {
        let failures = |seeds, aim| {
            rows_of(seeds)
                .filter(|&row| Displacement::new(row, aim).defeats_the_habit())
                .count()
        };
        for seeds in 1..=6 {
            assert_eq!(
                (failures(seeds, Aim::Fewest), failures(seeds, Aim::Most)),
                (0, 0)
            );
        }
        assert_eq!(
            (failures(7, Aim::Fewest), failures(7, Aim::Most)),
            (11, 168)
        );
    }
}
