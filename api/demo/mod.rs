//! An invented class with a term's work, made through the same use cases as a real one.

mod answers;
mod finished;
mod playing;
pub mod store;
mod voting;

use jiff::SignedDuration;
use jiff::tz::TimeZone;
use siembra_engine::catalog::{self, ReadySet};
use siembra_engine::{Language, Random};

use crate::app::App;
use crate::assignments::store::marks::OverrideKind;
use crate::assignments::{AssignmentFields, AssignmentView, ItemFields, submissions, tasks};
use crate::classes::class::{self, NewClass};
use crate::classes::import::{self, ClassList};
use crate::classes::roster::Corrections;
use crate::classes::store::members;
use crate::error::{Error, Result};
use crate::gradebook::marking::{self, WrittenMark};
use crate::gradebook::overrides::{self, NewOverride};
use crate::id::{AssignmentId, ClassId, MemberId, SessionId};
use crate::identity::accounts;
use crate::identity::actor::{AccountRole, Actor, Credential, Who};
use crate::identity::sessions::{self, Session};
use crate::identity::store::pupils::Pupil;
use crate::time::Time;
use crate::{assignments, i18n, identity};

const PURPOSE: &str = "demo";
const TEACHER: &str = "Elena Sarmiento";
const STUDENTS: [&str; 16] = [
    "Álvarez Roca, Lucía",
    "Benali, Samir",
    "Cano Prieto, Hugo",
    "Chen, Mei",
    "de la Fuente Ibáñez, María José",
    "Diallo, Awa",
    "Etxeberria Sanz, Unai",
    "Ferrer Puig, Júlia",
    "Gil Montes, Pablo",
    "Herrera Luna, Noa",
    "Muñoz Peña, Iñaki",
    "O'Neill, Zoë",
    "Popescu, Andrei",
    "Quispe Mamani, Rosa",
    "Santana Vega, Yeray",
    "Vidal Otero, Martín",
];
const ITEMS_IN_A_WEEK: usize = 2;

/// The paths that sign a visitor in as the teacher, as a student, and as someone for them to play.
pub struct Entrances {
    pub teacher: String,
    pub student: String,
    pub classmate: String,
}

struct Demo<'a> {
    app: &'a App,
    teacher: Actor,
    class_id: ClassId,
    students: Vec<Actor>,
    random: Random,
}

pub async fn fill(app: &App, language: Language) -> Result<Entrances> {
    let mut demo = Demo::new(app, language).await?;
    let mut sets = catalog::ready_sets();
    let this_week = sets.pop();
    let mut tx = app.db.write().await?;
    let term_so_far = days(7 * (sets.len() as i64 + 2));
    store::backdate_class(&mut tx, &demo.class_id, term_so_far).await?;
    app.commit(tx).await?;
    for (weeks_ago, set) in (1..=sets.len()).rev().zip(sets) {
        demo.past_week(set, weeks_ago).await?;
    }
    demo.written_question().await?;
    if let Some(set) = this_week {
        demo.lesson_in_progress(set).await?;
    }
    finished::fill(app, &demo.teacher, &demo.class_id, &demo.students).await?;
    playing::fill(app, &demo.teacher, &demo.class_id, &demo.students).await?;
    playing::tournaments(app, &demo.teacher, &demo.class_id, &demo.students).await?;
    voting::fill(app, &demo.teacher, &demo.class_id, &demo.students).await?;
    let path = |actor: &Actor| format!("/demo?as={}", app.key.seal(PURPOSE, actor.id()));
    Ok(Entrances {
        teacher: path(&demo.teacher),
        student: path(&demo.students[0]),
        classmate: path(&demo.students[1]),
    })
}

/// Signs in whoever an entrance was made for. It works only in a demonstration.
pub async fn sign_in(app: &App, sealed: &str) -> Result<Session> {
    let id = app.key.unseal(PURPOSE, sealed).filter(|_| app.config.demo);
    let id = id.ok_or_else(Error::not_found)?;
    let mut tx = app.db.write().await?;
    let session = match identity::store::accounts::by_id(&mut tx, &id.as_str().into()).await {
        Ok(account) => sessions::start_for_account(&mut tx, &account).await?,
        Err(_) => {
            let pupil = members::by_id(&mut tx, &id.as_str().into()).await?;
            let pupil = Pupil {
                language: pupil.language().code().into(),
                id: pupil.id,
                name: pupil.name,
                class_id: pupil.class_id,
                withdrawn_at: None,
            };
            sessions::start_for_pupil(&mut tx, &pupil).await?
        }
    };
    app.commit(tx).await?;
    Ok(session)
}

fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

impl<'a> Demo<'a> {
    async fn new(app: &'a App, language: Language) -> Result<Self> {
        let actor = |who, name| Actor {
            who,
            name,
            session_id: SessionId::default(),
            credential: Credential::SignIn,
            language,
        };
        let mut tx = app.db.write().await?;
        let account =
            accounts::create(&mut tx, "elena", Some(TEACHER), AccountRole::Admin, None).await?;
        app.commit(tx).await?;
        let who = Who::Account {
            id: account.id,
            username: account.username,
            role: account.role,
        };
        let teacher = actor(who, account.name);
        let class = NewClass {
            name: i18n::plain("demo-class", language),
            time_zone: "Europe/Madrid".into(),
            language: None,
        };
        let class_id = class::create(app, &teacher, class).await?.id;
        let rows: String = (26_001..)
            .zip(STUDENTS)
            .map(|(id, name)| format!("{id};{name}\n"))
            .collect();
        let list = ClassList::File(format!("ID;Name\n{rows}").into());
        let roster = import::import(app, &teacher, &class_id, list, Corrections::default()).await?;
        let students = roster.students.into_iter().filter_map(|student| {
            let who = Who::Pupil {
                enrolment_id: student.id?,
                class_id: class_id.clone(),
            };
            Some(actor(who, student.person.name))
        });
        Ok(Self {
            app,
            teacher,
            students: students.collect(),
            class_id,
            random: Random::new(1),
        })
    }

    fn say(&self, code: &'static str) -> String {
        i18n::plain(code, self.teacher.language)
    }

    /// Due in five days, until [`Demo::move_back`] makes it older.
    async fn assign(&self, title: String, items: Vec<ItemFields>) -> Result<AssignmentView> {
        let on = |day| {
            let time = Time::now().plus(days(day));
            Some(Some(time.in_zone(&TimeZone::UTC).date().to_string()))
        };
        let fields = AssignmentFields {
            title: Some(title),
            due_at: on(5),
            closes_at: on(8),
            late_penalty: Some(10),
            items: Some(items),
            ..AssignmentFields::default()
        };
        assignments::create(self.app, &self.teacher, &self.class_id, fields).await
    }

    async fn assign_set(&self, set: ReadySet, count: usize) -> Result<AssignmentView> {
        let items = set.items.iter().take(count).map(ItemFields::from);
        let title = i18n::text(&set.title, self.teacher.language);
        self.assign(title, items.collect()).await
    }

    async fn move_back(
        &self,
        assignment_id: &AssignmentId,
        by: SignedDuration,
        late: Option<&MemberId>,
    ) -> Result<()> {
        let mut tx = self.app.db.write().await?;
        store::move_back(&mut tx, assignment_id, by).await?;
        if let Some(student_id) = late {
            store::delay_answers(&mut tx, assignment_id, student_id, days(7)).await?;
        }
        self.app.commit(tx).await
    }

    /// Answers the first `items`, each up to `tries` times. Some students are steadier than others.
    async fn work(
        &mut self,
        student: usize,
        assignment_id: &AssignmentId,
        items: usize,
        tries: usize,
    ) -> Result<()> {
        let (actor, skill) = (&self.students[student], 90 - (student * 37 + 55) % 65);
        let dealt = tasks::list(self.app, actor, assignment_id, Default::default()).await?;
        for mut task in dealt.into_iter().take(items) {
            for _ in 0..tries {
                let Some(posed) = &task.posed else { break };
                let answer = answers::invent(posed, skill, &mut self.random)?;
                let receipt = submissions::submit(self.app, actor, &task.id, answer).await?;
                if receipt.submission.verdict.score == Some(100) {
                    break;
                }
                task = receipt.next_task.unwrap_or(task);
            }
        }
        Ok(())
    }

    async fn past_week(&mut self, set: ReadySet, weeks_ago: usize) -> Result<()> {
        let id = self.assign_set(set, ITEMS_IN_A_WEEK).await?.id;
        let [away, late, forgetful] =
            [1, 6, 11].map(|start| 1 + (start + 2 * weeks_ago) % (STUDENTS.len() - 1));
        for student in (0..STUDENTS.len()).filter(|&student| student != away) {
            let items = ITEMS_IN_A_WEEK - usize::from(student == forgetful);
            self.work(student, &id, items, 2).await?;
        }
        let (kind, credit, comment) = match weeks_ago % 3 {
            0 => (OverrideKind::Credit, Some(80), "demo-answered-aloud"),
            _ => (OverrideKind::Excused, None, "demo-excused"),
        };
        if weeks_ago % 3 != 1 {
            let student_id = self.students[away].id().into();
            let new = NewOverride {
                student_id,
                item_id: None,
                kind: Some(kind),
                credit,
                comment: Some(self.say(comment)),
                version: None,
            };
            overrides::add(self.app, &self.teacher, &id, new).await?;
        }
        let (age, late) = (7 + 7 * weeks_ago as i64, self.students[late].id().into());
        self.move_back(&id, days(age), Some(&late)).await
    }

    async fn written_question(&self) -> Result<()> {
        let item = ItemFields {
            prompt: Some(Some(self.say("demo-question"))),
            points: Some(2),
            ..ItemFields::default()
        };
        let title = self.say("demo-question-title");
        let id = self.assign(title, vec![item]).await?.id;
        let replies = [
            ("demo-reply-full", 100, "demo-comment-full"),
            ("demo-reply-half", 60, "demo-comment-half"),
            ("demo-reply-thin", 30, "demo-comment-thin"),
        ];
        for (at, student) in self.students.iter().enumerate().take(13) {
            let (reply, score, comment) = replies[at % replies.len()];
            for task in tasks::list(self.app, student, &id, Default::default()).await? {
                let sent =
                    submissions::submit(self.app, student, &task.id, self.say(reply)).await?;
                if at < 9 {
                    let mark = WrittenMark {
                        score: Some(score),
                        comment: Some(Some(self.say(comment))),
                        ..WrittenMark::default()
                    };
                    marking::mark(self.app, &self.teacher, &sent.submission.id, mark).await?;
                }
            }
        }
        self.move_back(&id, days(4), None).await
    }

    async fn lesson_in_progress(&mut self, set: ReadySet) -> Result<()> {
        let id = self.assign_set(set, 3).await?.id;
        for student in (1..STUDENTS.len()).filter(|student| student % 7 != 6) {
            let (items, tries) = (3 - student % 5 / 2, 1 + usize::from(student % 4 != 0));
            self.work(student, &id, items, tries).await?;
        }
        Ok(())
    }
}
