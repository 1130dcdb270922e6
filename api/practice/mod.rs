//! Exercises for anyone to try. What a signed-in learner does with them is in [`own`].

pub mod own;
pub mod skills;
mod source;

use serde::Serialize;
use siembra_engine::exercise::{Exercise, Kind, Source, Status, Task, Verdict};
use siembra_engine::{Language, Refusal, catalog};
use utoipa::ToSchema;

pub use self::source::{CheckRequest, ExplainRequest, HintsRequest, StepRequest, TaskSource};
use crate::app::App;
use crate::assignments::evaluation;
use crate::assignments::explaining::{self, Explained, Exploration};
use crate::book::suitability::Needs;
use crate::error::{Error, ErrorKind, Result};
use crate::explanations::Explainer;
use crate::explanations::hints::{self, HintView};
use crate::identity::actor::{Actor, ActorId};
use crate::input;
use crate::learners::history::Meeting;
use crate::views::{
    ANSWER_LENGTH, BoardView, SolutionView, StepView, TaskView, VerdictView, line_of,
};

#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
pub struct ExerciseView {
    pub id: &'static str,
    pub game: &'static str,
    pub title: String,
    /// The kind of its tasks.
    #[schema(value_type = String)]
    pub kind: Kind,
    /// Each level that it has, from 1.
    #[schema(value_type = Vec<u32>)]
    pub levels: Vec<u8>,
    /// The lowest level at which full marks take understanding. Set this one or a higher one.
    #[schema(value_type = u32)]
    pub suggested_level: u8,
    /// Why that is not level 1, if it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_advice: Option<String>,
    pub presets: Vec<&'static str>,
    /// Its marked tasks can be looked up in public.
    pub public_answers: bool,
    pub generator: u32,
    /// The most `turns` that a position may have, if it needs them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most_turns: Option<u32>,
    /// How to move, in a few sentences that hold for every generated task. A task has its own.
    pub instructions: String,
    pub classroom: Needs,
}

#[derive(Serialize, ToSchema)]
pub struct PosedTask {
    #[serde(flatten)]
    pub task: TaskView,
    /// Send its fields back with an answer.
    pub source: TaskSource,
}

#[derive(Serialize, ToSchema)]
pub struct Hints {
    /// Each says more than the last.
    pub hints: Vec<String>,
    /// The same hints, each with the board that it is about.
    pub hint_details: Vec<HintView>,
}

#[derive(Serialize, ToSchema)]
pub struct Review {
    pub verdict: VerdictView,
    /// The answer with the defence played in, as far as it is legal.
    pub line: Vec<String>,
    /// A best line that shares its moves up to the first mistake; empty after an illegal answer.
    pub best_line: Vec<String>,
    /// How many moves the two share.
    pub shared: usize,
}

pub fn find(id: &str) -> Result<&'static Exercise> {
    catalog::exercise(id).ok_or_else(Error::not_found)
}

pub fn of_game(game: &str) -> impl Iterator<Item = &'static Exercise> {
    let all = catalog::exercises().iter();
    all.filter(move |exercise| exercise.game == game)
}

pub fn describe(exercise: &Exercise, language: Language) -> ExerciseView {
    ExerciseView {
        id: exercise.id,
        game: exercise.game,
        title: exercise.title().text(language),
        kind: exercise.kind(),
        levels: (1..=exercise.levels).collect(),
        suggested_level: exercise.suggested_level(),
        level_advice: exercise.level_advice().map(|it| it.text(language)),
        presets: exercise.presets.iter().map(|preset| preset.id).collect(),
        public_answers: exercise.public_answers,
        generator: exercise.generator,
        most_turns: exercise.most_turns,
        instructions: exercise.rules().text(language),
        classroom: Needs::of_exercise(exercise),
    }
}

pub fn list(language: Language) -> Vec<ExerciseView> {
    let all = catalog::exercises().iter();
    all.map(|exercise| describe(exercise, language)).collect()
}

/// One caller at one exercise.
#[derive(Clone, Copy)]
pub struct Practice<'a> {
    app: &'a App,
    actor: Option<&'a Actor>,
    exercise: &'static Exercise,
    language: Language,
}

impl<'a> Practice<'a> {
    pub fn new(
        app: &'a App,
        actor: Option<&'a Actor>,
        exercise: &str,
        language: Language,
    ) -> Result<Self> {
        Ok(Self {
            app,
            actor,
            exercise: find(exercise)?,
            language,
        })
    }

    pub async fn task(self, source: TaskSource) -> Result<Task> {
        self.with_task(source, |_, task| Ok(task)).await
    }

    pub async fn pose(self, source: TaskSource) -> Result<PosedTask> {
        let task = self.task(source.or_random()).await?;
        Ok(PosedTask {
            task: TaskView::new(&task, self.language),
            source: task.source.into(),
        })
    }

    pub async fn step(self, request: StepRequest) -> Result<StepView> {
        let language = self.language;
        self.with_task(request.source(), move |exercise, task| {
            let progress = exercise.step(&task.problem, &request.answer)?;
            let board = |picked: Vec<_>| BoardView::new(progress.play.as_ref(), &picked, language);
            Ok(StepView {
                board: request.picked.map(board),
                ..StepView::from(&progress)
            })
        })
        .await
    }

    pub async fn check(self, request: CheckRequest) -> Result<VerdictView> {
        let (_, verdict) = self.checked(request.source(), request.answer).await?;
        Ok(self.explainer().verdict(self.exercise.id, &verdict))
    }

    pub async fn explain(self, request: ExplainRequest) -> Result<Explained> {
        let checked = self.checked(request.source(), request.answer).await?;
        let asked = Exploration {
            part: request.part,
            tried: request.tried,
            instead: request.instead,
            picked: request.picked,
        };
        let lane = &self.app.workers.open;
        explaining::explore(self.app, self.actor, lane, checked, asked, self.language).await
    }

    async fn checked(self, source: TaskSource, answer: String) -> Result<(Task, Verdict)> {
        self.note_help(source.clone()).await?;
        self.with_task(source, move |exercise, task| {
            let verdict = exercise.check(&task.problem, &answer)?;
            Ok((task, verdict))
        })
        .await
    }

    fn explainer(self) -> Explainer<'a> {
        Explainer::new(self.app, self.language)
    }

    pub async fn review(self, request: CheckRequest) -> Result<Review> {
        let (task, verdict) = self.checked(request.source(), request.answer).await?;
        let (exercise, view) = (
            self.exercise,
            self.explainer().verdict(self.exercise.id, &verdict),
        );
        let compare = move || -> Result<_> {
            let words = |text: &str| text.split_whitespace().map(str::to_owned).collect();
            let (line, best_line, shared) = match (task.kind, verdict.status) {
                (_, Status::Illegal) => (words(&verdict.answer), Vec::new(), 0),
                (Kind::Choices | Kind::Text, _) => {
                    let given: Vec<String> = words(&verdict.answer);
                    let mistake = verdict.first_mistake.as_ref();
                    let shared = mistake.map_or(given.len(), |mistake| mistake.step - 1);
                    // A position may have several right options, so those that were chosen stay.
                    let solution: Vec<_> =
                        words(&exercise.best_answers(&task.problem, 1)?.concat());
                    let kept = given.iter().take(shared).cloned();
                    let right = kept.chain(solution.into_iter().skip(shared)).collect();
                    (given, right, shared)
                }
                _ => {
                    let review = exercise.review(&task.problem, &verdict)?;
                    let [own, best] =
                        [review.own, review.best].map(|one| line_of(one.play.as_ref()));
                    (own, best, review.shared_plies)
                }
            };
            Ok(Review {
                verdict: view,
                line,
                best_line,
                shared,
            })
        };
        self.app.workers.open.run(compare).await?
    }

    pub async fn solution(self, source: TaskSource) -> Result<SolutionView> {
        self.note_help(source.clone()).await?;
        let solve = |exercise: &'static Exercise, task: Task| exercise.solution(&task.problem);
        let solution = match (self.with_task(source.clone(), solve).await, self.actor) {
            // A student who may have nothing evaluated can still read again what they were shown.
            (Err(refusal), Some(actor)) if matches!(refusal.kind, ErrorKind::Forbidden) => {
                let (exercise, source) = (self.exercise, source.read()?);
                let shown = evaluation::already_solved(self.app, actor, exercise, &source).await?;
                let (task, lane) = (shown.ok_or(refusal)?, &self.app.workers.open);
                lane.run(move || solve(exercise, task)).await??
            }
            (solved, _) => solved?,
        };
        Ok(self.explainer().solution(self.exercise, solution))
    }

    pub async fn hints(
        self,
        source: TaskSource,
        answer: String,
        part: Option<usize>,
    ) -> Result<Hints> {
        let answer = input::at_most("answer", answer, ANSWER_LENGTH)?;
        self.note_help(source.clone()).await?;
        let find = move |exercise: &'static Exercise, task: Task| {
            Ok(hints::after(exercise, &task.problem, &answer, part))
        };
        let hint_details = hints::views(&self.with_task(source, find).await??, self.language);
        Ok(Hints {
            hints: hint_details.iter().map(|it| it.text.clone()).collect(),
            hint_details,
        })
    }

    /// What follows gives some of the answer away, so a signed-in caller can no longer solve
    /// this task unaided.
    async fn note_help(self, source: TaskSource) -> Result<()> {
        if let Some(actor) = self.actor
            && let Source::Seeded { seed, level, .. } = source.read()?
            && let Some(level) = catalog::graded_level(self.exercise.id, level)
        {
            let meeting = Meeting {
                learner: ActorId::of(actor),
                level,
                seed,
            };
            return match meeting.note_help(self.app).await {
                // A token that may only read gets what a visitor would, with nothing recorded.
                Err(refusal) if refusal.code == "read_only_token" => Ok(()),
                noted => noted,
            };
        }
        Ok(())
    }

    /// Poses a task, if the caller may have it, and does `work` on it off the request's thread.
    pub async fn with_task<T: Send + 'static>(
        self,
        source: TaskSource,
        work: impl FnOnce(&'static Exercise, Task) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T> {
        let (exercise, source) = (self.exercise, source.read()?);
        let lane = &self.app.workers.open;
        let Source::Position {
            position, rules, ..
        } = &source
        else {
            let pose_and_work = move || work(exercise, exercise.pose(&source)?);
            return Ok(lane.run(pose_and_work).await??);
        };
        // Even a refusal reveals something about a position, so permission is checked first, and
        // again afterwards, because an exercise may read positions that its game alone cannot.
        let opened = catalog::game(exercise.game)
            .and_then(|entry| entry.with_rules(rules).ok()?.open(Some(position)).ok());
        let asked = opened.map_or_else(|| position.clone(), |play| play.position());
        evaluation::allow(self.app, self.actor, exercise.game, &asked).await?;
        let task = lane.run(move || exercise.pose(&source)).await??;
        for position in task.problem.positions().filter(|posed| *posed != asked) {
            evaluation::allow(self.app, self.actor, exercise.game, position).await?;
        }
        Ok(lane.run(move || work(exercise, task)).await??)
    }
}
