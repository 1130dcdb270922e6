//! Who can play a match: the computer, a stand-in for a child, or another program.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use cpu_time::ThreadTime;
use serde::{Deserialize, Serialize};
use siembra_engine::solve::Strength;
use siembra_engine::{AnyPlay, Random};

use crate::Result;

/// A program reads each of these as a line of JSON, and writes an [`Answer`] in the same way.
#[derive(Serialize, Deserialize)]
pub struct Question {
    pub game: String,
    pub moves: Vec<String>,
    pub seed: u64,
    pub seconds: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// `seconds` is CPU time.
    Move { played: String, seconds: f64 },
    /// The program's own rules have ended the game, with 1, 0 or −1 for each side.
    Over { returns: [i32; 2] },
}

pub enum Player {
    Computer(Strength),
    /// Plays one move in three as strength 2 would, and the others at random.
    Novice,
    Program(Program),
}

impl Player {
    pub fn answer(&mut self, play: &dyn AnyPlay, question: &Question) -> Result<Answer> {
        let began = ThreadTime::now();
        let played = match self {
            Self::Program(program) => return program.ask(question),
            Self::Computer(strength) => play.reply(*strength, question.seed),
            Self::Novice => {
                let mut random = Random::new(!question.seed << 16 | play.plies() as u64);
                match random.below(3) {
                    0 => play.reply(Strength::Medium, question.seed),
                    _ => random.choose(&play.legal_moves()).cloned(),
                }
            }
        };
        Ok(Answer::Move {
            played: played.ok_or("there is no move")?,
            seconds: began.elapsed().as_secs_f64(),
        })
    }
}

pub struct Program {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Program {
    pub fn start(command: &str) -> Result<Self> {
        let mut process = Command::new("sh")
            .args(["-c", command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = process.stdout.take().ok_or("the program has no output")?;
        let answers = BufReader::new(output).lines();
        Ok(Self { process, answers })
    }

    fn ask(&mut self, question: &Question) -> Result<Answer> {
        let input = self
            .process
            .stdin
            .as_mut()
            .ok_or("the program has no input")?;
        writeln!(input, "{}", serde_json::to_string(question)?)?;
        let line = self.answers.next().ok_or("the program has stopped")??;
        Ok(serde_json::from_str(&line)?)
    }
}
