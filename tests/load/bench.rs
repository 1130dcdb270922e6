//! Prints the server's tables of `docs/performance.md`. After `--`, `EXERCISE/LEVEL` names the
//! slowest exercise. The word `matches` prints the table of matches instead, and `region` compares
//! one school with ten, or with the numbers of schools that follow it.
#![expect(clippy::unwrap_used, reason = "any failure voids the figures")]

mod bare;
mod drive;
#[path = "../server/harness/mod.rs"]
pub mod harness;
mod matches;
mod school;
mod table;
mod usage;

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use self::bare::Bare;
use self::drive::{CONNECTIONS, Instance, Run, Target, in_turns};
use self::harness::{Class, Client, Reply, Site, Value, array, json, task_path, text};
use self::school::School;
use self::table::Row;

const SLOWEST: &str = "abalone-solitaire/3";
const BOOK_PAGE: &str = "/book/en/wari.html";
const GRADEBOOK: &str = "A gradebook of 300 students and 40 assignments";
const ARRIVALS: &str = "1,000 students sign in and open a new assignment";
const RIGHT: &str = "Correct submissions";
const WRONG: &str = "Wrong ones, each also dealt a new task";

/// A task, with its class, the token of its student, and a correct answer.
struct Set<'a> {
    class: &'a Class,
    token: String,
    task: Value,
    answer: String,
}

fn with_answer<'a>(class: &'a Class, token: &str, task: Value) -> Set<'a> {
    Set {
        answer: class.right_answer(&task),
        token: token.to_owned(),
        class,
        task,
    }
}

/// Every student, on a connection of their own, signs in and is dealt their tasks.
fn arrive<'a>(
    ours: Target,
    work: &str,
    classes: &'a [(Class, Vec<String>)],
    items: &Value,
) -> (Row, Vec<Set<'a>>) {
    let mut students = Vec::new();
    for (class, codes) in classes {
        let tasks = format!(
            "{}/tasks",
            class.assign(json!({ "title": school::TIMED, "items": items }))
        );
        students.extend(codes.iter().map(|code| (class, code, tasks.clone())));
    }
    let run = ours.drive(students.len(), |client, number| {
        let (class, code, tasks) = students.get(number)?;
        let session = client
            .post("/sessions", json!({ "login_code": code }))
            .created();
        let token = text(&session["token"]).to_owned();
        let dealt = client.with_token(&token).get(tasks).items();
        Some((*class, token, dealt))
    });
    // A student answers one item at a time, so their requests do not wait for each other.
    let mut sets = Vec::new();
    for item in 0..array(items).len() {
        for (class, token, dealt) in &run.results {
            sets.push(with_answer(class, token, dealt[item].clone()));
        }
    }
    // Nor do classes take it in turns.
    sets.chunks_mut(students.len())
        .for_each(|item| item.sort_by(|one, other| one.token.cmp(&other.token)));
    (Row::took(work, run.seconds, &run), sets)
}

/// Gives each receipt, with the number of its task.
fn submit(
    ours: Target,
    sets: &[Set],
    status: &str,
    answer: fn(&str) -> &str,
) -> Run<(usize, Value)> {
    ours.drive(CONNECTIONS, |client, number| {
        let set = sets.get(number)?;
        let student = client.with_token(&set.token);
        let receipt = student.submit(&set.task, answer(&set.answer)).created();
        assert_eq!(receipt["verdict"]["status"], status);
        Some((number, receipt))
    })
}

/// While visitors keep both of their lanes full, with the computer's moves and with practice.
fn under_a_crowd<T>(visitor: &Client, exercise: &str, level: u8, work: impl FnOnce() -> T) -> T {
    let is_over = AtomicBool::new(false);
    let asks = [
        (
            "/games/wari/opponent".to_owned(),
            json!({ "strength": 3, "side": "north" }),
        ),
        (
            format!("/exercises/{exercise}/pose"),
            json!({ "level": level }),
        ),
    ];
    std::thread::scope(|scope| {
        for (path, body) in asks.iter().cycle().take(16) {
            let (visitor, is_over) = (visitor.apart(), &is_over);
            scope.spawn(move || {
                while !is_over.load(Ordering::Relaxed) {
                    visitor.post(path, body.clone()).success();
                }
            });
        }
        let result = work();
        is_over.store(true, Ordering::Relaxed);
        result
    })
}

fn zipped(client: &Client) -> Client {
    client.with_header("Accept-Encoding", "gzip")
}

fn task_page(client: &Client, set: &Set) -> Reply {
    zipped(&client.with_token(&set.token).in_a_browser()).fetch(&task_path(&set.task))
}

/// One pass over these tasks.
fn task_pages(ours: Target, sets: &[Set]) -> Run<()> {
    ours.drive(CONNECTIONS, |client, number| {
        assert_eq!(task_page(client, sets.get(number)?).status, 200);
        Some(())
    })
}

/// Arriving opens only each student's first task. Opening another is recorded on the disk.
fn open_the_rest(ours: Target, sets: &[Set]) -> Row {
    let run = task_pages(ours, &sets[sets.len() / 3..]);
    Row::of("A task page, opened for the first time", &run)
}

/// Answers each task wrongly, and then its successor rightly.
fn wrong_then_right(ours: Target, sets: &[Set]) -> [Run<(usize, Value)>; 2] {
    let wrong = submit(ours, sets, "incorrect", |right| {
        right.split(' ').next().unwrap()
    });
    let next = |(number, receipt): &(usize, Value)| {
        let Set { class, token, .. } = &sets[*number];
        with_answer(class, token, receipt["next_task"].clone())
    };
    let next: Vec<_> = wrong.results.iter().map(next).collect();
    [wrong, submit(ours, &next, "correct", |right| right)]
}

/// One request at a time. It gives the median time, and the mean CPU time.
fn alone(ours: Target, work: &str, times: usize, request: impl Fn() -> Reply + Sync) -> Row {
    let mut run = ours.drive(1, |_, number| {
        let began = Instant::now();
        (number < times).then(|| {
            assert_eq!(request().status, 200);
            began.elapsed()
        })
    });
    run.results.sort();
    Row::took(work, run.results[times / 2].as_secs_f64(), &run)
}

fn instances(sites: &[Site]) -> Vec<Instance> {
    let instance = |site: &Site| Instance {
        pid: site.process_id(),
        client: site.visitor(),
    };
    sites.iter().map(instance).collect()
}

fn idle_memory(ours: Target) -> Row {
    // A server says that it is listening before its workers have set up their routes.
    std::thread::sleep(Duration::from_secs(2));
    Row::memory("Memory, idle", ours.megabytes("VmRSS"))
}

fn measure(slowest: &str) -> Vec<Row> {
    let mut school = School::new(1);
    let sites = school.serve(1);
    let visitor = sites[0].visitor();
    let ours = Target {
        instances: &instances(&sites),
        postmaster: usage::postmaster(&school.database),
    };
    let mut rows = vec![idle_memory(ours)];

    let (year, _) = &school.classes[0];
    let gradebook = format!("/classes/{}/gradebook", year.id);
    rows.push(alone(ours, GRADEBOOK, 31, || year.teacher.get(&gradebook)));
    let browser = year.teacher.in_a_browser();
    rows.push(alone(ours, "The same as a page", 31, || {
        browser.fetch(&gradebook)
    }));

    let server = Bare::start(&zipped(&visitor).fetch(BOOK_PAGE).bytes);
    let bare = server.target();
    let [baseline, run] = in_turns([
        &|| bare.repeat(|client, _| zipped(client).fetch("/page")),
        &|| ours.repeat(|client, _| zipped(client).fetch(BOOK_PAGE)),
    ]);
    rows.push(Row::of("Bare: a static reply of the same bytes", &baseline));
    rows.push(Row::against("A book page", &run, &baseline));

    let (arrivals, sets) = arrive(ours, ARRIVALS, &school.classes, &school::displacement());
    rows.push(arrivals);
    rows.push(open_the_rest(ours, &sets));

    let student = visitor.with_token(&sets[0].token).in_a_browser();
    let server = Bare::start(&student.fetch(&task_path(&sets[0].task)).bytes);
    let bare = server.target();
    let next = AtomicUsize::new(0);
    let next_page = |client: &Client, _| {
        task_page(
            client,
            &sets[next.fetch_add(1, Ordering::Relaxed) % sets.len()],
        )
    };
    let [baseline, with_page, run] = in_turns([
        &|| bare.repeat(|client, _| client.fetch("/read")),
        &|| bare.repeat(|client, _| zipped(client).fetch("/read-and-send")),
        &|| ours.repeat(next_page),
    ]);
    rows.push(Row::of("Bare: a signed-in read", &baseline));
    rows.push(Row::of(
        "Bare: the same, compressing and sending a task page's bytes",
        &with_page,
    ));
    rows.push(Row::against("A task page", &run, &baseline));

    let insert = |client: &Client, _| client.post("/insert", json!({ "answer": "a b c d e f" }));
    let [baseline] = in_turns([&|| bare.repeat(insert)]);
    rows.push(Row::of("Bare: a durable insert", &baseline));
    let [wrong, right] = wrong_then_right(ours, &sets);
    rows.push(Row::against(RIGHT, &right, &baseline));
    rows.push(Row::against(WRONG, &wrong, &baseline));

    let (exercise, level) = slowest.split_once('/').expect("write EXERCISE/LEVEL");
    let level: u8 = level.parse().unwrap();
    let (_, sets) = arrive(ours, ARRIVALS, &school.classes, &school::displacement());
    let crowded = under_a_crowd(&visitor, exercise, level, || {
        submit(ours, &sets, "correct", |right| right)
    });
    rows.push(Row::of(
        "Correct ones while visitors keep the solvers busy",
        &crowded,
    ));

    let items = json!([{ "exercise": exercise, "level": level }]);
    let work = format!("1,000 students open `{exercise}` {level}");
    let (arrivals, sets) = arrive(ours, &work, &school.classes, &items);
    rows.push(arrivals);
    rows.push(Row::of(
        "Correct submissions to it",
        &submit(ours, &sets, "correct", |right| right),
    ));
    rows.push(Row::memory("Memory, at its peak", ours.megabytes("VmHWM")));
    rows
}

/// The work whose cost may grow with the database, once over.
fn measure_region(school: &mut School, how_many: usize) -> Vec<Row> {
    let sites = school.serve(how_many);
    let ours = Target {
        instances: &instances(&sites),
        postmaster: usage::postmaster(&school.database),
    };
    let idle = idle_memory(ours);
    let (year, _) = &school.classes[0];
    let gradebook = format!("/classes/{}/gradebook", year.id);
    let gradebook = alone(ours, GRADEBOOK, 7, || year.teacher.get(&gradebook));
    let (arrivals, sets) = arrive(ours, ARRIVALS, &school.classes, &school::displacement());
    let first_pages = open_the_rest(ours, &sets);
    let pages = task_pages(ours, &sets);
    let [wrong, right] = wrong_then_right(ours, &sets);
    vec![
        idle,
        gradebook,
        arrivals,
        first_pages,
        Row::of("A task page", &pages),
        Row::of(RIGHT, &right),
        Row::of(WRONG, &wrong),
        Row::memory("Memory, at its peak", ours.megabytes("VmHWM")),
    ]
}

fn print_region(schools: usize) {
    let mut school = School::new(schools);
    let (database, most_instances) = match school.is_on_postgres() {
        true => ("PostgreSQL", 2),
        false => ("SQLite", 1),
    };
    for instances in 1..=most_instances {
        let heading = format!("{database}; schools: {schools}; instances: {instances}");
        table::print(&heading, &measure_region(&mut school, instances));
    }
}

fn main() {
    if let Some(folder) = std::env::var_os(bare::FOLDER) {
        return actix_web::rt::System::new().block_on(bare::serve(Path::new(&folder)));
    }
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if arguments.iter().any(|it| it == "matches") {
        return table::print("Measured", &matches::measure());
    }
    if arguments.iter().any(|it| it == "region") {
        let asked: Vec<_> = arguments.iter().filter_map(|it| it.parse().ok()).collect();
        let sizes = if asked.is_empty() { vec![1, 10] } else { asked };
        return sizes.into_iter().for_each(print_region);
    }
    let slowest = arguments
        .iter()
        .find(|it| it.contains('/'))
        .map_or(SLOWEST, String::as_str);
    table::print("One school", &measure(slowest));
}
