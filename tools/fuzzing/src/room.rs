//! An input is a byte that picks the first round, then a line for each thing that happens once two
//! guests are playing it: a byte for who acts, and their JSON.

use std::collections::BTreeMap;

use jogak_nonogram::{
    Line, Spot,
    play::{self, ClueNumber, Ink},
};
use jogak_puzzle::{Level, PictureId, games};
use jogak_room::{Beat, Connection, GuestMessage, HostMessage, Room, RoomChange, RoomCommand, Round, SeatId, Stage};
use jogak_session::{Action, HINT_BUDGET, LogTail};
use jogak_swap_puzzle::{Cell, Move};
use serde::Serialize;

use crate::rounds::{self, PLACE};

/// The guests are `0`, `1` and `2`, who has no seat yet.
const HOST: u8 = b'h';
const TIME_PASSES: u8 = b't';
const FIRST_GUEST_RECONNECTS: u8 = b'r';

struct Evening {
    room: Room,
    connections: [Connection; 3],
}

/// Every line is answered, and each game can be rebuilt from what would be saved.
pub fn check(input: &[u8]) -> bool {
    let Some((&first_round, script)) = input.split_first() else { return false };
    let mut evening = Evening::under_way(first_round);
    let lines = script.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first);
    let understood = lines.filter(|&(&who, json)| evening.act(who, json).is_some()).count();

    let (room, mut games) = (&mut evening.room, BTreeMap::<_, LogTail>::new());
    for change in room.take_changes() {
        if let RoomChange::Game { round, seat, level, tail } = change {
            games
                .entry((round, seat, level as usize))
                .and_modify(|earlier| earlier.extend(tail.clone()))
                .or_insert(tail);
        }
    }
    for ((round, _, level), saved) in games {
        let replayed = room.plan().rounds[round].session(Level::ALL[level]).replayed(&saved.entries, 0).unwrap();
        assert_eq!(replayed.outcome(), saved.outcome);
        assert!(replayed.hints() <= HINT_BUDGET);
    }
    understood > 0
}

pub fn seeds() -> Vec<Vec<u8>> {
    let log = |from, actions: &[Action]| line(b'0', &GuestMessage::Log { round: 0, from, actions: actions.into() });
    let on_photo = |action| Action::Board(games::Action::Photo(action));
    let on_grid = |action| Action::Board(games::Action::Nonogram(action));
    let swap = |grabbed, target| {
        on_photo(jogak_swap_puzzle::Action::Move(Move { grabbed: Cell(grabbed), target: Cell(target) }))
    };
    let paint = |ink, spots: &[(usize, usize)]| {
        on_grid(play::Action::Paint { ink, spots: spots.iter().map(|&(row, col)| Spot { row, col }).collect() })
    };
    let guess = |text: &str| line(b'0', &GuestMessage::Guess { round: 0, text: text.into() });
    let tick = |index| on_grid(play::Action::Tick(ClueNumber { line: Line::Row(0), index }));
    let (hint, deeper) =
        (GuestMessage::Hint { round: 0, deeper: false }, GuestMessage::Hint { round: 0, deeper: true });

    let photo = [
        swap(0, 1),
        Action::Undo,
        Action::Redo,
        on_photo(jogak_swap_puzzle::Action::Hint),
        Action::Restart,
        swap(0, 5),
    ];
    let marks =
        [paint(Ink::Crossed, &[(1, 1)]), tick(0), on_grid(play::Action::KeepPencil), on_grid(play::Action::DropPencil)];
    let corner = [paint(Ink::BLACK, &[(0, 0), (0, 1), (0, 2)]), paint(Ink::BLACK, &[(1, 0), (2, 0)])];
    let commands = [
        RoomCommand::Lock(true),
        RoomCommand::Remove(SeatId(1)),
        RoomCommand::SetLevel(SeatId(0), Level::Hard),
        RoomCommand::AddTime,
        RoomCommand::StopClock,
        RoomCommand::Accept(SeatId(0), 0),
        RoomCommand::EndRound,
        RoomCommand::Tell(Beat::Place),
        RoomCommand::Start,
        RoomCommand::StopWaiting,
        RoomCommand::Skip,
    ];
    let ready = line(b'0', &GuestMessage::Ready { round: 1 });
    let Action::Board(action) = swap(0, 1) else { panic!("no move") };
    let joint = [
        line(b'0', &GuestMessage::Hand { round: 1, at: 1, holds: Some(0) }),
        line(b'1', &GuestMessage::Move { round: 1, number: 1, action, changes: vec![(0, 5, 1), (1, 1, 5)], hints: 0 }),
        line(b'1', &GuestMessage::TakeBack { round: 1, number: 2 }),
        line(b'0', &GuestMessage::Hint { round: 1, deeper: false }),
        line(b'0', &GuestMessage::Resync),
        line(HOST, &RoomCommand::StartAfresh),
    ];
    let to_joint =
        [RoomCommand::Together(true), RoomCommand::Skip, RoomCommand::StopWaiting].map(|command| line(HOST, &command));
    let scripts = [
        vec![vec![2], to_joint.concat(), line(TIME_PASSES, &()), joint.concat()],
        vec![vec![0], to_joint.concat(), line(TIME_PASSES, &()), joint.concat()],
        vec![vec![0], log(0, &photo), guess("종로"), guess(PLACE), line(b'2', &join(2))],
        vec![vec![1], log(0, &marks[..2]), log(2, &corner), log(0, &marks), log(usize::MAX, &[tick(usize::MAX)])],
        vec![vec![1], line(b'0', &hint), log(0, &[first_hint(1, &hint)]), line(FIRST_GUEST_RECONNECTS, &())],
        vec![vec![2], line(b'0', &deeper), log(0, &[first_hint(2, &deeper), Action::GiveUp]), line(b'0', &join(0))],
        vec![vec![0], commands.iter().flat_map(|command| line(HOST, command)).collect(), ready, line(TIME_PASSES, &())],
    ];
    scripts.iter().map(|script| script.concat()).collect()
}

impl Evening {
    fn under_way(first_round: u8) -> Self {
        let mut rounds = rounds::all().map(|puzzle| Round::new(puzzle, PictureId("alias".into())));
        rounds.rotate_left(usize::from(first_round) % 3);
        let mut evening = Self { room: Room::new(rounds.to_vec()).unwrap(), connections: Default::default() };
        for guest in 0..2 {
            evening.say(guest, join(guest));
        }
        [RoomCommand::Start, RoomCommand::StopWaiting]
            .into_iter()
            .try_for_each(|command| evening.room.command(command))
            .unwrap();
        evening.room.advance(3_000);
        assert_eq!(evening.room.scoreboard().stage, Stage::Playing);
        evening
    }

    /// `None` if the line means nothing.
    fn act(&mut self, who: u8, json: &[u8]) -> Option<()> {
        match who {
            b'0'..=b'2' => {
                let news = self.say(usize::from(who - b'0'), serde_json::from_slice(json).ok()?);
                assert_eq!(
                    serde_json::from_slice::<Vec<HostMessage>>(&serde_json::to_vec(&news).unwrap()).unwrap(),
                    news
                );
            }
            HOST => self.room.command(serde_json::from_slice(json).ok()?).ok()?,
            TIME_PASSES => self.room.advance(3_000),
            FIRST_GUEST_RECONNECTS => self.room.hang_up(&std::mem::take(&mut self.connections[0])),
            _ => return None,
        }
        Some(())
    }

    fn say(&mut self, guest: usize, say: GuestMessage) -> Vec<HostMessage> {
        let connection = &mut self.connections[guest];
        if let Some(job) = self.room.hear(connection, say) {
            self.room.grant(connection, job.work_out(&|| false));
        }
        self.room.news(connection)
    }
}

fn join(guest: usize) -> GuestMessage {
    GuestMessage::Join { key: format!("{guest:016}"), name: Some(format!("손님 {guest}")) }
}

/// The only hint that the room would let into a log.
fn first_hint(first_round: u8, ask: &GuestMessage) -> Action {
    let mut news = Evening::under_way(first_round).say(0, ask.clone()).into_iter();
    let Some(HostMessage::Hinted(Ok(Some(granted)))) = news.next() else { panic!("no hint") };
    Action::Hinted(granted.hint)
}

fn line(who: u8, what: &impl Serialize) -> Vec<u8> {
    [vec![who], serde_json::to_vec(what).unwrap(), vec![b'\n']].concat()
}
