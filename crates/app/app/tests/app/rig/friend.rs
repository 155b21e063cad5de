//! Someone far away, and the relay between.

use jogak_input::{Key, Size};
use jogak_puzzle::games;
use jogak_relay::{Config, Limits, Relay};
use jogak_relay_protocol::{Link, Sealed};
use jogak_session::{Batch, Input, Look, Phase, View};
use jogak_sharing::{Progress, Share, SharePlay, ShareResult};
use jogak_swap_puzzle::{Board, Cell};
use tempfile::TempDir;

pub struct TestRelay {
    pub relay: Relay,
    pub folder: TempDir,
}

impl TestRelay {
    pub fn start(limits: Limits) -> Self {
        Self::at(TempDir::new().unwrap(), 0, limits)
    }

    pub fn restart(self) -> Self {
        let port = self.relay.address().port();
        drop(self.relay);
        Self::at(self.folder, port, Limits::default())
    }

    fn at(folder: TempDir, port: u16, limits: Limits) -> Self {
        let (bind, data) = (([127, 0, 0, 1], port).into(), folder.path().into());
        Self {
            relay: Relay::start(Config { bind, data, nats: None, page: &[], limits, is_behind_proxy: false }).unwrap(),
            folder,
        }
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.relay.address())
    }

    /// Fails with the status.
    pub fn download(&self, url: &str) -> Result<Share, u16> {
        let link = link(url);
        let sealed = agent()
            .get(format!("{}shares/{}", self.url(), link.id))
            .call()
            .map_err(status)?
            .body_mut()
            .read_to_vec()
            .unwrap();
        Ok(Share::from_bytes(&link.open(Sealed::Share, &sealed).unwrap()).unwrap())
    }

    /// `alter` has the sealed bytes.
    pub fn post(&self, url: &str, result: &ShareResult, nonce: u8, alter: fn(&mut [u8])) -> Result<(), u16> {
        let mut sealed = link(url).seal(Sealed::Result, [nonce; 24], &result.to_bytes());
        alter(&mut sealed);
        agent().post(format!("{}shares/{}/results", self.url(), link(url).id)).send(&sealed).map(drop).map_err(status)
    }
}

fn link(url: &str) -> Link {
    url.split_once('#').unwrap().1.parse().unwrap()
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

fn status(error: ureq::Error) -> u16 {
    let ureq::Error::StatusCode(status) = error else { panic!("{error}") };
    status
}

/// Plays a share by keyboard, a second for each batch.
pub struct Friend {
    pub play: SharePlay,
    game: u32,
    batches: u32,
}

impl Friend {
    pub fn new(share: Share, name: &str) -> Self {
        let friend = jogak_sharing::Friend { key: format!("key of {name}"), name: name.into(), look: Look::default() };
        Self::resume(share, Progress::new(friend))
    }

    pub fn resume(share: Share, progress: Progress) -> Self {
        Self { play: SharePlay::new(share, progress), game: 0, batches: 0 }
    }

    pub fn open(&mut self, round: usize) -> &mut Self {
        self.game = self.play.open(round).unwrap().number;
        self
    }

    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> View {
        self.batches += 1;
        let (stage, inputs, t) =
            (Size { width: 500.0, height: 500.0 }, inputs.into_iter().collect(), f64::from(self.batches) * 1e3);
        let batch =
            Batch { game: self.game, number: self.batches, seen: u32::MAX, t, stage, inputs, ..Batch::default() };
        View::updated(None, self.play.handle(&batch).unwrap()).unwrap()
    }

    pub fn move_homeward(&mut self) -> View {
        let games::View::Photo(view) = self.send([]).board else { panic!("no photo puzzle") };
        let (grid, pieces) = (view.board.grid, Vec::from_iter(view.board.pieces.iter().map(|piece| piece.0.into())));
        let next = Board::new(grid, &pieces).unwrap().homeward_move().unwrap();
        let press = |cell: Cell| {
            let (col, row) = grid.position(cell);
            [
                vec![Key::Left; 21],
                vec![Key::Up; 20],
                vec![Key::Right; col as usize],
                vec![Key::Down; row as usize],
                vec![Key::Press],
            ]
            .concat()
        };
        self.send([press(next.grabbed), press(next.target)].concat().into_iter().map(Input::from))
    }

    pub fn assemble(&mut self) -> &mut Self {
        while self.move_homeward().phase == Phase::Playing {}
        self
    }

    pub fn clear(&mut self, place: &str) -> ShareResult {
        self.open(0).assemble().send([Input::Guess(place.into())]);
        self.play.result()
    }
}
