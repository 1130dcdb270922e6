use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use url::Url;

/// Stands between a site and the tests' PostgreSQL, so that the connection can be cut.
pub struct Relay {
    pub url: String,
    /// `None` while it is cut.
    connections: Arc<Mutex<Option<Vec<TcpStream>>>>,
    /// Connections made before it last rose carry nothing, and stay open.
    silences: Arc<AtomicUsize>,
}

impl Relay {
    pub fn to(database: &str) -> Self {
        let mut url = Url::parse(database).unwrap();
        let server = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        let connections = Arc::new(Mutex::new(Some(Vec::new())));
        let silences = Arc::<AtomicUsize>::default();
        let relay = Self {
            silences: silences.clone(),
            url: url.into(),
            connections: connections.clone(),
        };
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Some(open) = connections.lock().unwrap().as_mut() {
                    let far = TcpStream::connect(&*server).unwrap();
                    pass(&near, &far, silences.clone());
                    pass(&far, &near, silences.clone());
                    open.extend([near, far]);
                }
            }
        });
        relay
    }

    pub fn cut(&self) {
        for stream in self.connections.lock().unwrap().take().unwrap() {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub fn fall_silent(&self) {
        self.silences.fetch_add(1, Ordering::SeqCst);
    }

    pub fn mend(&self) {
        *self.connections.lock().unwrap() = Some(Vec::new());
    }
}

fn pass(from: &TcpStream, to: &TcpStream, silences: Arc<AtomicUsize>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    let at_first = silences.load(Ordering::SeqCst);
    std::thread::spawn(move || {
        let mut bytes = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            let is_silent = silences.load(Ordering::SeqCst) > at_first;
            if !is_silent && to.write_all(&bytes[..count]).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
