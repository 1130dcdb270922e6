//! Alpha-beta to a horizon, for games too large to solve. A win found inside the horizon is proved.

use rustc_hash::{FxHashMap, FxHashSet};

use super::move_order::{MoveStack, SORTED_FROM_DEPTH};
use super::repetition::repeats;
use super::transposition::TranspositionTable;
use super::{GameResult, Value};
use crate::{Budget, Exhausted, Game, Outcome, Play, Side};

/// The score of a position that is already won. A win `n` plies away scores `n` less.
pub const WIN: i32 = 30_000;
/// Scores above this are proved wins. No heuristic evaluation reaches it.
pub const PROVED: i32 = 20_000;
/// The limit of a heuristic evaluation, either way.
pub const MOST_GUESSED: i32 = 10_000;
pub const DEEPEST: u8 = 120;
/// How much worse than level a draw seems to a player, who would rather keep the game alive.
const CONTEMPT: i32 = 20;
const SWING_EACH_PLY: i32 = 80;

#[derive(Clone, Copy)]
struct Entry {
    least: i16,
    most: i16,
    /// The depth searched, or `u8::MAX` if every line was followed to the end of the game.
    depth: u8,
    best: u16,
}

pub struct Lookahead<G: Game> {
    game: G,
    table: TranspositionTable<G::Position, Entry>,
    /// The outcome of returning to each position that the game has already seen twice.
    repeats: FxHashMap<G::Position, Outcome>,
    moves: MoveStack<G>,
    /// The side for which this search plays, if it is to choose a move and not to prove anything.
    /// It then looks further along promising lines, and less far along the others.
    player: Option<Side>,
    guesses: u64,
}

/// Adjusts a proved win or loss by a number of plies. Any other score is unchanged.
fn shifted(score: i32, plies: i32) -> i32 {
    score
        + if score.abs() > PROVED {
            score.signum() * plies
        } else {
            0
        }
}

/// How many plies less a player gives a move at first, the later it comes in the order.
fn reduction(depth: u8, rank: usize) -> u8 {
    let lateness = (2 * rank + 1).ilog2();
    ((lateness * depth.ilog2() / 3) as u8).min(depth - 2)
}

impl<G: Game> Lookahead<G> {
    pub fn new(play: &Play<G>, most_bytes: usize) -> Self {
        Self {
            game: play.game().clone(),
            table: TranspositionTable::new(most_bytes),
            repeats: repeats(play),
            moves: MoveStack::new(),
            player: None,
            guesses: 0,
        }
    }

    /// A search that plays better than [`Self::new`], but whose depths mean nothing exact.
    pub fn selective(play: &Play<G>, most_bytes: usize) -> Self {
        Self {
            player: Some(play.game().mover(play.now())),
            ..Self::new(play, most_bytes)
        }
    }

    /// Searches deeper and deeper, keeping the best move so far at the front of `moves`, until the
    /// budget runs out. Returns that move's score.
    pub fn bring_best_forward(
        &mut self,
        position: &G::Position,
        moves: &mut [G::Move],
        deepest: u8,
        budget: &mut Budget,
    ) -> i32 {
        let mut best = 0;
        for depth in 1..=deepest {
            let guesses = self.guesses;
            for rank in 0..moves.len() {
                let window = (if rank == 0 { -WIN } else { best }, WIN);
                self.moves.truncate(0);
                match self.scout(position, (moves[rank], rank), (depth, 0), window, budget) {
                    Ok(score) if rank == 0 || score > best => {
                        best = score;
                        moves[..=rank].rotate_right(1);
                    }
                    Ok(_) => {}
                    Err(Exhausted) => return best,
                }
            }
            let is_decided = best.abs() > PROVED && WIN - best.abs() <= depth.into();
            if is_decided || self.guesses == guesses {
                break;
            }
        }
        best
    }

    /// A move's score for its maker, looking `depth` plies ahead: exact inside the window, else a bound.
    pub fn score(
        &mut self,
        position: &G::Position,
        played: G::Move,
        depth: u8,
        window: (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        self.moves.truncate(0);
        self.after(position, played, (depth, 0), window, budget)
    }

    /// A move's value, if `depth` plies prove it. When called with each depth in turn, it also
    /// finds the distance.
    pub fn prove(
        &mut self,
        position: &G::Position,
        played: G::Move,
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Option<Value>, Exhausted> {
        let guesses = self.guesses;
        for (result, window) in [
            (GameResult::Win, (PROVED, PROVED + 1)),
            (GameResult::Loss, (-PROVED - 1, -PROVED)),
        ] {
            let score = result.sign() * self.score(position, played, depth, window, budget)?;
            if score > PROVED {
                let plies = Some((WIN - score) as u32).filter(|&plies| plies == u32::from(depth));
                return Ok(Some(Value {
                    plies,
                    ..Value::new(result)
                }));
            }
        }
        Ok((self.guesses == guesses).then(|| Value::new(GameResult::Draw)))
    }

    /// A move that was just scored and the best play after it, as far as the table remembers. Each
    /// move comes with its position.
    pub fn main_line(
        &self,
        position: &G::Position,
        played: G::Move,
        depth: u8,
    ) -> Vec<(G::Position, G::Move)> {
        let next = |(position, played): &(G::Position, G::Move)| {
            let next = self.game.play(position, *played);
            let entry = self
                .table
                .get(&next)
                .filter(|_| self.ending(&next).is_none())?;
            Some((
                next,
                *self.game.legal_moves(&next).get(usize::from(entry.best))?,
            ))
        };
        let line = std::iter::successors(Some((*position, played)), next);
        // Past this, a line that goes round in circles would run into the rule on repetition.
        let mut seen = FxHashSet::default();
        line.take(depth.into())
            .take_while(|(position, _)| seen.insert(self.game.repetition_key(position)))
            .collect()
    }

    /// Scores the move that is tried in this `rank`. Any but the first is likely to be worse than
    /// `alpha`, which a narrow window shows cheaply.
    #[inline]
    fn scout(
        &mut self,
        position: &G::Position,
        (played, rank): (G::Move, usize),
        (depth, ply): (u8, u8),
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let less = match self.player {
            Some(_) if rank > 0 && depth >= SORTED_FROM_DEPTH => reduction(depth, rank),
            _ => 0,
        };
        if less > 0 || rank > 0 && depth > 1 && beta > alpha + 1 {
            let narrow = (alpha, alpha + 1);
            let score = self.after(position, played, (depth - less, ply), narrow, budget)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        self.after(position, played, (depth, ply), (alpha, beta), budget)
    }

    #[inline]
    fn after(
        &mut self,
        position: &G::Position,
        played: G::Move,
        (depth, ply): (u8, u8),
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        budget.spend()?;
        let next = self.game.play(position, played);
        let again = self.game.mover(&next) == self.game.mover(position);
        // A player sees a turn through, however many moves it has.
        let is_free = again && self.player.is_some() && ply < DEEPEST;
        let reach = (depth.saturating_sub((!is_free).into()), ply + 1);
        match again {
            true => self.search(&next, reach, (alpha, beta), budget),
            false => Ok(-self.search(&next, reach, (-beta, -alpha), budget)?),
        }
    }

    #[inline]
    fn ending(&self, position: &G::Position) -> Option<Outcome> {
        self.game
            .outcome(position)
            .or_else(|| match self.repeats.is_empty() {
                true => None,
                false => self
                    .repeats
                    .get(&self.game.repetition_key(position))
                    .copied(),
            })
    }

    fn search(
        &mut self,
        position: &G::Position,
        (depth, ply): (u8, u8),
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let (mover, plies) = (self.game.mover(position), i32::from(ply));
        if let Some(outcome) = self.ending(position) {
            return Ok(match GameResult::of_ending(outcome.ending, mover) {
                GameResult::Draw => match self.player {
                    Some(side) if side == mover => -CONTEMPT,
                    Some(_) => CONTEMPT,
                    None => 0,
                },
                result => result.sign() * (WIN - plies),
            });
        }
        if depth == 0 {
            self.guesses += 1;
            let guess = match self.player.is_some() && self.game.must_capture(position) {
                true => self.best_capture(position, ply, (alpha, beta), budget)?,
                false => self.game.evaluate(position),
            };
            return Ok(guess.clamp(-MOST_GUESSED, MOST_GUESSED));
        }
        let known = self.table.get(position);
        if let Some(entry) = known {
            let least = shifted(entry.least.into(), -plies);
            let most = shifted(entry.most.into(), -plies);
            let is_proof = least >= beta && least > PROVED || most <= alpha && most < -PROVED;
            if is_proof || entry.depth >= depth && (least >= beta || most <= alpha || least == most)
            {
                self.guesses += u64::from(!is_proof && entry.depth != u8::MAX);
                return Ok(if least >= beta { least } else { most });
            }
        }
        if let Some(guess) = self.far_ahead(position, depth, beta) {
            self.guesses += 1;
            return Ok(guess);
        }
        let (guesses, nodes) = (self.guesses, budget.nodes_left());
        let remembered = known.map(|entry| entry.best);
        let turns = (self.moves).push(&self.game, position, (depth, ply), remembered);
        // Listing moves is charged too, because it is most of the work when there are many moves
        // and early cut-offs.
        budget.spend_many(turns.len() as u64 / if depth >= SORTED_FROM_DEPTH { 1 } else { 4 })?;
        let (mut best, mut best_place) = (-WIN, 0);
        for (rank, turn) in turns.clone().enumerate() {
            let (played, place) = self.moves.get(&turns, turn);
            let window = (alpha.max(best), beta);
            let score = self.scout(position, (played, rank), (depth, ply), window, budget)?;
            if score > best {
                (best, best_place) = (score, place);
            }
            if best >= beta {
                self.moves.reward(&turns, turn, mover, ply);
                break;
            }
        }
        self.moves.truncate(turns.start);
        let score = shifted(best, plies) as i16;
        let entry = Entry {
            least: if best > alpha { score } else { -i16::MAX },
            most: if best < beta { score } else { i16::MAX },
            depth: if self.guesses == guesses {
                u8::MAX
            } else {
                depth
            },
            best: best_place,
        };
        self.table
            .set(*position, entry, nodes - budget.nodes_left());
        Ok(best)
    }

    /// A player does not search a position that is so far above `beta` that the last few plies are
    /// unlikely to bring it back.
    #[inline]
    fn far_ahead(&self, position: &G::Position, depth: u8, beta: i32) -> Option<i32> {
        let may_skip = self.player.is_some() && depth <= 3 && beta.abs() < MOST_GUESSED;
        let is_calm = may_skip && !self.game.must_capture(position);
        let guess = is_calm.then(|| self.game.evaluate(position))?;
        let least = guess.min(MOST_GUESSED) - SWING_EACH_PLY * i32::from(depth);
        (least >= beta).then_some(least)
    }

    /// Plays an exchange out past the horizon, since an evaluation in the middle of one misleads.
    fn best_capture(
        &mut self,
        position: &G::Position,
        ply: u8,
        (alpha, beta): (i32, i32),
        budget: &mut Budget,
    ) -> Result<i32, Exhausted> {
        let turns = self.moves.push(&self.game, position, (0, ply), None);
        budget.spend_many(turns.len() as u64 / 4)?;
        let (mover, mut best) = (self.game.mover(position), -WIN);
        for turn in turns.clone() {
            let (played, _) = self.moves.get(&turns, turn);
            if best < beta && self.game.takings(position, played)[mover.index()] > 0 {
                let window = (alpha.max(best), beta);
                best = best.max(self.after(position, played, (0, ply), window, budget)?);
            }
        }
        self.moves.truncate(turns.start);
        Ok(best)
    }
}
