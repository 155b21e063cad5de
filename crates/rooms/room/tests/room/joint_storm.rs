//! Eight players on one board, over a network that delays, repeats and drops messages, with a host who restarts.

use jogak_input::PointerKind;
use jogak_nonogram::{Board, Mark};
use jogak_room::{Connection, GuestMessage, HostMessage, Room, RoomChange, Round, Seat, SeatId};
use jogak_session::{Input, JointBoard, JointStep};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::rig::{HINT, Phone, nonogram_of, photo_of, together};

const SIDE: usize = 7;
const TICK_MS: u64 = 50;

struct Storm {
    room: Room,
    phones: [Phone; 8],
    /// Each with the tick at which it arrives, and its player.
    to_host: Vec<(u32, usize, GuestMessage)>,
    to_guests: Vec<(u32, usize, HostMessage)>,
    /// What has reached the host's disk.
    saved: Vec<JointStep>,
    tick: u32,
    is_calm: bool,
    random: Pcg32,
}

impl Storm {
    /// When each copy of a message arrives. Most have one.
    fn arrivals(&mut self) -> Vec<u32> {
        let copies = if self.is_calm { 1 } else { [0, 2, 1, 1, 1, 1, 1, 1, 1, 1][self.random.random_range(0..10)] };
        (0..copies).map(|_| self.tick + if self.is_calm { 0 } else { self.random.random_range(0..6) }).collect()
    }

    fn act(&mut self, player: usize) {
        let (phone, random) = (&mut self.phones[player], &mut self.random);
        let [from, to] = [(); 2].map(|()| random.random_range(0..SIDE * SIDE));
        match random.random_range(0..40) {
            0..22 => drop(phone.drag(from, to)),
            22..28 => phone.lift(from, to),
            28..33 => drop(phone.touch(PointerKind::Up, to)),
            33..39 => drop(phone.input([Input::Undo])),
            _ => {
                phone.input([HINT]);
                phone.guest.ask_hint(false);
            }
        }
    }

    fn pass_time(&mut self) {
        self.tick += 1;
        self.room.advance(TICK_MS);
        for player in 0..self.phones.len() {
            self.phones[player].t += TICK_MS as f64;
            self.phones[player].input([]);
            for message in self.phones[player].guest.take_messages() {
                self.arrivals().into_iter().for_each(|at| self.to_host.push((at, player, message.clone())));
            }
            for message in self.room.news(&mut self.phones[player].connection) {
                self.arrivals().into_iter().for_each(|at| self.to_guests.push((at, player, message.clone())));
            }
        }
        for (_, player, message) in self.to_host.extract_if(.., |(at, ..)| *at <= self.tick) {
            if let Some(job) = self.room.hear(&mut self.phones[player].connection, message) {
                self.room.grant(&mut self.phones[player].connection, job.work_out(&|| false));
            }
        }
        for (_, player, message) in self.to_guests.extract_if(.., |(at, ..)| *at <= self.tick) {
            self.phones[player].guest.hear(message, self.phones[player].t);
        }
    }

    fn save(&mut self) {
        for change in self.room.take_changes() {
            if let RoomChange::Joint { from, steps, .. } = change {
                self.saved.splice(from.., steps);
            }
        }
    }

    /// What was on its way is lost with a connection. Only the join itself is sure to arrive.
    fn reconnect(&mut self, player: usize) {
        self.to_host.retain(|&(_, of, _)| of != player);
        self.to_guests.retain(|&(_, of, _)| of != player);
        let phone = &mut self.phones[player];
        self.room.hang_up(&std::mem::take::<Connection>(&mut phone.connection));
        phone.guest.connect();
        phone.guest.take_messages().into_iter().for_each(|join| _ = self.room.hear(&mut phone.connection, join));
    }

    /// The moves since the last save are lost, though guests have seen them.
    fn restart_host(&mut self) {
        let mut plan = self.room.plan().clone();
        plan.rounds[0].take_up(&self.saved);
        let seats =
            (0..self.phones.len()).map(|seat| Seat { connection: None, ..self.room.seat(SeatId(seat)).clone() });
        self.room = Room::resume(plan, seats.collect(), Vec::new()).unwrap();
        self.phones.iter_mut().for_each(|phone| phone.connection = Connection::default());
        (0..self.phones.len()).for_each(|player| self.reconnect(player));
    }
}

/// Gives the board that everyone ends on.
fn weather(round: Round, seed: u64) -> Vec<u16> {
    let (room, phones) = together(vec![round.clone()], ["A", "B", "C", "D", "E", "F", "G", "H"]);
    let (to_host, to_guests, saved, random) = (Vec::new(), Vec::new(), Vec::new(), Pcg32::seed_from_u64(seed));
    let mut storm = Storm { room, phones, to_host, to_guests, saved, tick: 0, is_calm: false, random };
    for tick in 1..=400 {
        let player = storm.random.random_range(0..8);
        storm.act(player);
        storm.pass_time();
        match storm.random.random_range(0..30) {
            _ if tick % 110 == 0 => storm.restart_host(),
            0 => storm.reconnect(player),
            1..6 => storm.save(),
            _ => {}
        }
    }
    storm.is_calm = true;
    (0..100).for_each(|_| storm.pass_time());
    storm.save();

    let board = JointBoard::recovered(&round.puzzle.content, &storm.saved);
    assert_eq!(board.log(), storm.saved, "seed {seed}");
    assert_eq!(storm.room.scoreboard().joint.unwrap().board, Some(board.state().still()), "seed {seed}");
    assert!(board.log().len() > 40 && board.contributors().len() == 8, "seed {seed}: {} steps", board.log().len());
    for phone in &mut storm.phones {
        assert_eq!((&phone.cells()[..], phone.input([]).hints), (board.cells(), board.hints()), "seed {seed}");
    }
    board.cells().into()
}

#[test]
fn every_photo_board_ends_as_the_hosts_and_no_piece_is_lost() {
    for seed in 0..8 {
        let mut pieces = weather(photo_of(SIDE, None), seed);
        pieces.sort_unstable();
        assert_eq!(pieces, Vec::from_iter(0..(SIDE * SIDE) as u16), "seed {seed}");
    }
}

#[test]
fn every_nonogram_ends_as_the_hosts() {
    let stairs = Board::from_fn(SIDE, SIDE, |spot| if spot.col <= spot.row { Mark::BLACK } else { Mark::Crossed });
    for seed in 0..8 {
        assert!(weather(nonogram_of(stairs.clone()), seed).contains(&b'#'.into()), "seed {seed}");
    }
}
