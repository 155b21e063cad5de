//! Relays in processes of their own, behind a proxy that notes all that passes.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
};
use walkdir::WalkDir;

use super::{FRIEND, PLACE, nats_server::NatsServer};
use crate::rig::{Browser, start_relay};

const DATA: &str = "JOGAK_TEST_RELAY_DATA";
const NATS: &str = "JOGAK_TEST_RELAY_NATS";

type Traffic = Arc<Mutex<Vec<Vec<u8>>>>;

pub struct Cluster {
    pub address: SocketAddr,
    relays: Vec<Child>,
    /// The relay that new connections go to.
    chosen: Arc<AtomicUsize>,
    /// What went each way on each connection.
    traffic: Traffic,
    _nats: Option<NatsServer>,
    /// All that the relays and NATS store and log.
    folder: TempDir,
}

#[test]
#[ignore = "the relay process of the tests beside it"]
fn relay_process() -> Result<()> {
    let relay = start_relay(env::var(DATA)?.as_ref(), env::var(NATS).ok())?;
    println!("\n{}", relay.address());
    relay.run_until_signal();
    Ok(())
}

impl Cluster {
    /// One relay with a folder, or two on NATS.
    pub async fn start(has_nats: bool) -> Result<Self> {
        let (folder, listener) = (tempfile::tempdir()?, TcpListener::bind("127.0.0.1:0").await?);
        let nats = has_nats.then(|| NatsServer::start(Some(&folder.path().join("nats")), None)).transpose()?;
        let (mut relays, mut addresses) = (Vec::new(), Vec::<SocketAddr>::new());
        for number in 0..=usize::from(has_nats) {
            let mut command = Command::new(env::current_exe()?);
            command.args(["--exact", "far_away::cluster::relay_process", "--ignored", "--nocapture"]);
            command.env(DATA, folder.path().join(number.to_string())).envs(nats.iter().map(|nats| (NATS, nats.url())));
            let log = fs::File::create(folder.path().join(format!("{number}.log")))?;
            let mut relay = command.stdout(Stdio::piped()).stderr(log).spawn()?;
            let mut lines = BufReader::new(relay.stdout.as_mut().context("a pipe")?).lines().map_while(Result::ok);
            addresses.push(lines.find_map(|line| line.parse().ok()).context("the relay did not start")?);
            relays.push(relay);
        }
        let (chosen, traffic, address) = (Arc::default(), Traffic::default(), listener.local_addr()?);
        tokio::spawn(proxy(listener, addresses, Arc::clone(&chosen), traffic.clone()));
        Ok(Self { address, relays, chosen, traffic, _nats: nats, folder })
    }

    pub fn send_newcomers_to(&self, relay: usize) {
        self.chosen.store(relay, SeqCst);
    }

    pub fn kill(&mut self, relay: usize) {
        let _ = (self.relays[relay].kill(), self.relays[relay].wait());
    }

    /// Searches all that was stored, logged or carried for the app's photo, the name, the answer and the key.
    pub fn assert_knows_nothing(&self, url: &str, app: &Browser) -> Result<()> {
        let files = WalkDir::new(&self.folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        let mut seen = Vec::from_iter(files.flat_map(|file| fs::read(file.path())));
        let photo = jogak_photo::import(&fs::read(app.folder.path().join("trip.jpg"))?)?.jpeg;
        ensure!(seen.iter().map(Vec::len).sum::<usize>() > photo.len(), "the share is not among what was searched");
        seen.extend(self.traffic.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned());

        let holds = |needle: &[u8]| seen.iter().any(|bytes| memchr::memmem::find(bytes, needle).is_some());
        let (id, key) = url.split_once('#').context("a link")?.1.split_at(22);
        let own = fs::read_dir(app.folder.path().join("data"))?.flatten().flat_map(|file| fs::read(file.path()));
        let stretch = &photo[1_000..1_032];
        ensure!(
            holds(id.as_bytes()) && own.into_iter().any(|file| memchr::memmem::find(&file, stretch).is_some()),
            "the search is blind"
        );
        for secret in [stretch, FRIEND.as_bytes(), PLACE.as_bytes(), &key.as_bytes()[..22], b"Puzzle 1"] {
            ensure!(!holds(secret), "the relay has seen {:?}", String::from_utf8_lossy(secret));
        }
        Ok(())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        (0..self.relays.len()).for_each(|relay| self.kill(relay));
    }
}

async fn proxy(listener: TcpListener, relays: Vec<SocketAddr>, chosen: Arc<AtomicUsize>, traffic: Traffic) {
    while let Ok((client, _)) = listener.accept().await {
        let Ok(relay) = TcpStream::connect(relays[chosen.load(SeqCst)]).await else { continue };
        let ((from_client, to_client), (from_relay, to_relay)) = (client.into_split(), relay.into_split());
        tokio::spawn(pass_on(from_client, to_relay, traffic.clone()));
        tokio::spawn(pass_on(from_relay, to_client, traffic.clone()));
    }
}

async fn pass_on(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, traffic: Traffic) {
    let noted = || traffic.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut buffer, mut own) = (vec![0; 1 << 16], None);
    while let Ok(length @ 1..) = from.read(&mut buffer).await {
        {
            let mut all = noted();
            let index = *own.get_or_insert_with(|| {
                all.push(Vec::new());
                all.len() - 1
            });
            all[index].extend(&buffer[..length]);
        }
        if to.write_all(&buffer[..length]).await.is_err() {
            break;
        }
    }
}
