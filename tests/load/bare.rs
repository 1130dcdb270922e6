//! The baselines: the same stack with nothing of Siembra in it, in a process of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use actix_web::middleware::Compress;
use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use sha2::{Digest, Sha256};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};
use tempfile::TempDir;

use crate::drive::{Instance, Target};

/// Where the child keeps its database and finds the page to serve.
pub const FOLDER: &str = "LOAD_BARE_FOLDER";
const COOKIE: &str = "siembra_session=bare";
const WRITER: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";

pub struct Bare {
    instance: Instance,
    process: Child,
    _folder: TempDir,
}

impl Bare {
    pub fn start(page: &[u8]) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("page"), page).unwrap();
        let mut process = Command::new(std::env::current_exe().unwrap())
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let client = crate::harness::Client::new(&lines.next().unwrap().unwrap());
        Self {
            instance: Instance {
                pid: process.id(),
                client: client.with_header("Cookie", COOKIE),
            },
            process,
            _folder: folder,
        }
    }

    pub fn target(&self) -> Target<'_> {
        Target {
            instances: std::slice::from_ref(&self.instance),
            postmaster: None,
        }
    }
}

impl Drop for Bare {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

struct State {
    page: Bytes,
    readers: AnyPool,
    writer: AnyPool,
}

fn hash(text: &[u8]) -> String {
    format!("{:x?}", &Sha256::digest(text)[..])
}

async fn page(state: Data<State>) -> HttpResponse {
    HttpResponse::Ok().body(state.page.clone())
}

async fn read(state: Data<State>, request: HttpRequest) -> String {
    sqlx::query_scalar("SELECT name FROM sessions WHERE token_hash = $1")
        .bind(hash(request.headers().get("cookie").unwrap().as_bytes()))
        .fetch_one(&state.readers)
        .await
        .unwrap()
}

/// What any server would have to do for a signed-in page that took no work to draw.
async fn read_and_send(state: Data<State>, request: HttpRequest) -> HttpResponse {
    read(state.clone(), request).await;
    HttpResponse::Ok().body(state.page.clone())
}

async fn insert(state: Data<State>, body: String) -> HttpResponse {
    let mut tx = state.writer.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let query = sqlx::query("INSERT INTO answers (answer) VALUES ($1)").bind(body);
    tx.execute(query).await.unwrap();
    tx.commit().await.unwrap();
    HttpResponse::Created().finish()
}

pub async fn serve(folder: &Path) {
    sqlx::any::install_default_drivers();
    let url = format!("sqlite://{}?mode=rwc", folder.join("bare.db").display());
    let pool = |size| {
        AnyPoolOptions::new()
            .max_connections(size)
            .test_before_acquire(false)
            .connect(&url)
    };
    let writer = pool(1).await.unwrap();
    writer.execute(WRITER).await.unwrap();
    let schema = "CREATE TABLE sessions (token_hash TEXT PRIMARY KEY, name TEXT);
                  CREATE TABLE answers (answer TEXT)";
    writer.execute(schema).await.unwrap();
    let session = sqlx::query("INSERT INTO sessions VALUES ($1, 'Pupil')");
    let session = session.bind(hash(COOKIE.as_bytes()));
    writer.execute(session).await.unwrap();
    let state = Data::new(State {
        page: std::fs::read(folder.join("page")).unwrap().into(),
        readers: pool(4).await.unwrap(),
        writer,
    });
    let routes = move || {
        App::new()
            .app_data(state.clone())
            .route("/page", web::get().to(page))
            .route("/read", web::get().to(read))
            .route(
                "/read-and-send",
                web::get().to(read_and_send).wrap(Compress::default()),
            )
            .route("/api/v1/insert", web::post().to(insert))
    };
    let server = HttpServer::new(routes).bind("127.0.0.1:0").unwrap();
    println!("http://{}", server.addrs()[0]);
    server.run().await.unwrap();
}
