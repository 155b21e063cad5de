//! Everyone on one board.

use jogak_input::PointerKind;
use jogak_nonogram::Board;
use jogak_puzzle::games;
use jogak_room::{Award, Beat, Feat, GuestMessage, MAX_JOINT_STEPS, Room, RoomChange, RoomCommand, Stage};
use jogak_session::{Action, Contributor, HintReply, Input, JointStep, Phase};

use crate::rig::{HINT, PLACE, Phone, nonogram, nonogram_of, photo, photo_of, row, swap, together};

/// No two of its pieces are joined.
const REVERSED: [usize; 16] = [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];

fn reversed() -> (Room, [Phone; 2]) {
    together(vec![photo_of(4, Some(&REVERSED))], ["Ana", "Bo"])
}

fn step(cells: &[(usize, u16)]) -> JointStep {
    let by = Contributor { name: "Ana".into(), look: Default::default() };
    JointStep { by, at_ms: 0, cells: cells.to_vec(), hints: 0, is_undo: false }
}

/// In this order, and then again for those who came first.
fn sync(room: &mut Room, mut phones: [&mut Phone; 2]) -> Vec<u16> {
    for _ in 0..2 {
        phones.iter_mut().for_each(|phone| phone.sync(room));
        room.advance(100);
    }
    phones.iter_mut().for_each(|phone| phone.sync(room));
    assert_eq!(phones[0].cells(), phones[1].cells());
    assert!(phones.iter().all(|phone| phone.guest.fault.is_none()));
    phones[0].cells()
}

#[test]
fn a_move_shows_at_once_and_one_elsewhere_leaves_a_drag_alone() {
    let (mut room, [mut ana, mut bo]) = reversed();
    ana.lift(0, 2);
    bo.drag(12, 14);
    assert_eq!(bo.cells()[12..], [1, 2, 3, 0]);
    sync(&mut room, [&mut bo, &mut ana]);
    ana.touch(PointerKind::Up, 2);
    let cells = sync(&mut room, [&mut ana, &mut bo]);
    assert_eq!((&cells[..4], &cells[12..]), (&[13, 14, 15, 12][..], &[1, 2, 3, 0][..]));
}

#[test]
fn of_two_moves_that_collide_the_later_slides_back_with_the_move_that_built_on_it() {
    let (mut room, [mut ana, mut bo]) = reversed();
    ana.drag(0, 5);
    bo.drag(10, 5);
    bo.drag(5, 15);
    let mut expected = REVERSED.map(|piece| piece as u16);
    expected.swap(0, 5);
    assert_eq!(sync(&mut room, [&mut ana, &mut bo]), expected);
    assert_eq!([ana.input([]).moves, bo.input([]).moves], [1, 0]);
}

#[test]
fn a_held_piece_is_its_holders_until_they_go_quiet_or_drop_out() {
    for drops_out in [false, true] {
        let (mut room, [mut ana, mut bo]) = reversed();
        ana.lift(0, 1);
        sync(&mut room, [&mut ana, &mut bo]);
        let hands = bo.input([]).hands;
        assert_eq!(Vec::from_iter(hands.iter().map(|it| (&*it.of.name, it.hand.holds))), [("Ana", Some(0))]);
        bo.drag(5, 0);
        assert_eq!(sync(&mut room, [&mut bo, &mut ana])[0], 15);

        if drops_out {
            ana.drop_out(&mut room)
        } else {
            room.advance(5_000)
        }
        bo.drag(0, 5);
        room.advance(100);
        bo.sync(&mut room);
        assert_eq!((bo.cells()[5], bo.input([]).hands), (15, Vec::new()));
    }
}

#[test]
fn undo_takes_back_only_ones_own_last_move_and_not_once_another_has_built_on_it() {
    let (mut room, [mut ana, mut bo]) = reversed();
    let start = ana.cells();
    ana.drag(0, 5);
    bo.drag(10, 15);
    sync(&mut room, [&mut ana, &mut bo]);
    assert!(!ana.input([Input::Undo, Input::Undo]).can_undo);
    let cells = sync(&mut room, [&mut ana, &mut bo]);
    assert_eq!((&cells[..10], cells[10]), (&start[..10], 0));

    // Piece 4 goes to the corner, and Bo joins piece 5 to it.
    ana.drag(11, 0);
    sync(&mut room, [&mut ana, &mut bo]);
    bo.drag(15, 1);
    let joined = sync(&mut room, [&mut bo, &mut ana]);
    assert!(!ana.input([]).can_undo);
    ana.input([Input::Undo, Input::Restart, Input::GiveUp]);
    assert_eq!((&joined[..2], sync(&mut room, [&mut ana, &mut bo])), (&[4, 5][..], joined.clone()));
}

#[test]
fn strokes_that_agree_may_cross_and_one_is_not_cut_short_by_another() {
    let plus = Board::from_rows(&["..#..", "..#..", "#####", "..#..", "#.#.."]).unwrap();
    let (mut room, [mut ana, mut bo]) = together(vec![nonogram_of(plus)], ["Ana", "Bo"]);
    ana.drag(10, 14);
    bo.drag(2, 22);
    ana.lift(20, 20);
    let filled = |cells: Vec<u16>| cells.iter().filter(|&&ink| ink == u16::from(b'#')).count();
    assert_eq!(filled(sync(&mut room, [&mut ana, &mut bo])), 9);
    ana.touch(PointerKind::Up, 20);
    ana.sync(&mut room);
    assert!(matches!(room.scoreboard().stage, Stage::Reveal(_)));
}

#[test]
fn hints_are_shared() {
    let (mut room, [mut ana, mut bo]) = reversed();
    for phone in [&mut ana, &mut bo] {
        phone.input([HINT]);
    }
    sync(&mut room, [&mut ana, &mut bo]);
    assert_eq!([ana.input([]).hints, bo.input([]).hints], [1, 1]);

    let (mut room, [mut ana, mut bo]) = together(vec![nonogram()], ["Ana", "Bo"]);
    ana.guest.ask_hint(false);
    assert!(sync(&mut room, [&mut ana, &mut bo]).contains(&b'#'.into()));
    assert_eq!((ana.guest.take_hint_reply(), bo.guest.hints_left()), (Some(Ok(HintReply::Given { left: 9 })), 9));
    let is_explained =
        |phone: &mut Phone| matches!(phone.input([]).board, games::View::Nonogram(view) if view.marks.hint.is_some());
    assert_eq!([is_explained(&mut ana), is_explained(&mut bo)], [true, false]);
}

#[test]
fn a_move_that_the_rules_do_not_support_changes_nothing() {
    let (mut room, [mut ana, mut bo]) = reversed();
    let (start, Action::Board(action)) = (ana.cells(), swap(0, 1)) else { panic!("no move") };
    let solving = Vec::from_iter((0..16).map(|cell| (cell, 15 - cell as u16, cell as u16)));
    for (changes, number) in [solving, Vec::new(), vec![(99, 0, 1)], vec![(0, 15, 14)]].into_iter().zip(1..) {
        ana.say(&mut room, GuestMessage::Move { round: 0, number, action: action.clone(), changes, hints: 0 });
    }
    ana.say(&mut room, GuestMessage::Hand { round: 0, at: usize::MAX, holds: Some(usize::MAX) });
    ana.log(&mut room, 0, &[swap(0, 1)]);
    assert_eq!(sync(&mut room, [&mut ana, &mut bo]), start);
    assert!(!ana.heard.contains(PLACE));
}

#[test]
fn everyone_answers_for_themselves_and_the_result_tells_who_joined_what_with_no_ranks() {
    let (mut room, [mut ana, mut bo]) = together(vec![photo_of(3, Some(&[2, 1, 0, 3, 4, 5, 8, 7, 6]))], ["Ana", "Bo"]);
    room.advance(3_600_000);
    bo.drag(0, 2);
    sync(&mut room, [&mut bo, &mut ana]);
    assert_eq!(ana.drag(6, 8).phase, Phase::HandedIn);
    sync(&mut room, [&mut ana, &mut bo]);
    assert!(matches!(bo.input([]).phase, Phase::Asking { .. }));
    ana.guess(&mut room, PLACE);
    assert!(!bo.heard.contains(PLACE));
    bo.input([Input::GiveUp]);
    bo.sync(&mut room);

    assert_eq!(room.scoreboard().beats, [Beat::Film, Beat::Guesses, Beat::Place, Beat::Parts]);
    let mut frames = Vec::new();
    while room.scoreboard().beat == Some(Beat::Film) {
        ana.sync(&mut room);
        frames.extend(ana.guest.board.clone().unwrap().joint.unwrap().board);
        room.advance(100);
    }
    frames.dedup();
    assert_eq!((frames.len(), frames.last()), (3, room.round().puzzle.content.answer().as_ref()));

    room.command(RoomCommand::Tell(Beat::Parts)).unwrap();
    let joint = room.scoreboard().joint.unwrap();
    assert_eq!(Vec::from_iter(joint.contributors.iter().map(|contributor| &*contributor.name)), ["Bo", "Ana"]);
    assert_eq!(joint.placers, [Some(0), None, Some(0), None, None, None, Some(1), None, Some(1)]);
    let [ana, bo] = ["Ana", "Bo"].map(|name| row(&room, name));
    assert_eq!([ana.rank, bo.rank], [None, None]);
    let [ana, bo] = [ana, bo].map(|row| row.outcome.unwrap());
    assert_eq!([ana.moves, bo.moves], [1, 1]);
    assert_eq!((ana.picture_points, ana.place_points, bo.place_points), (bo.picture_points, Some(1_000), Some(0)));
    room.command(RoomCommand::Start).unwrap();
    assert_eq!((room.scoreboard().is_ranked, room.scoreboard().beats), (false, vec![Beat::Awards]));
}

#[test]
fn a_board_that_was_put_away_goes_on_in_a_later_round_and_an_evening_may_mix_both_ways() {
    let board = || photo_of(4, Some(&REVERSED));
    let (mut room, mut phones) = together(vec![board(), board(), photo()], ["Ana", "Bo"]);
    phones[0].drag(0, 5);
    phones[0].sync(&mut room);
    let left_as = phones[0].cells();
    let Some(RoomChange::Joint { steps, .. }) =
        room.take_changes().into_iter().rfind(|change| matches!(change, RoomChange::Joint { .. }))
    else {
        panic!("not saved")
    };
    let stored =
        r#"[{"by":{"name":"Ana","look":{"colour":0,"picture":0}},"at_ms":0,"cells":[[0,10],[5,15]],"hints":0}]"#;
    assert_eq!(serde_json::from_str::<Vec<JointStep>>(stored).unwrap(), steps);

    room.command(RoomCommand::Skip).unwrap();
    room.command(RoomCommand::StopWaiting).unwrap();
    room.advance(3_000);
    let [ana, bo] = &mut phones;
    assert_eq!(sync(&mut room, [ana, bo]), left_as);
    room.command(RoomCommand::StartAfresh).unwrap();
    assert_eq!(sync(&mut room, [ana, bo])[0], 15);

    for command in [RoomCommand::Together(false), RoomCommand::Skip, RoomCommand::StopWaiting] {
        room.command(command).unwrap();
    }
    room.advance(3_000);
    sync(&mut room, [ana, bo]);
    ana.clear_photo(&mut room);
    assert_eq!((row(&room, "Ana").percent, row(&room, "Bo").percent < 100), (100, true));
}

#[test]
fn people_of_different_days_who_had_one_colour_are_told_apart() {
    let mut round = photo_of(3, Some(&[2, 1, 0, 3, 4, 5, 8, 7, 6]));
    let stored =
        r#"[{"by":{"name":"Gran","look":{"colour":0,"picture":0}},"at_ms":0,"cells":[[0,0],[2,2]],"hints":0}]"#;
    round.take_up(&serde_json::from_str::<Vec<JointStep>>(stored).unwrap());
    let (mut room, [mut ana]) = together(vec![round], ["Ana"]);
    ana.drag(6, 8);
    ana.sync(&mut room);
    ana.guess(&mut room, PLACE);
    room.command(RoomCommand::Tell(Beat::Parts)).unwrap();
    let contributors = room.scoreboard().joint.unwrap().contributors;
    assert_eq!((row(&room, "Ana").look.colour, contributors[0].look.colour, contributors[1].look.colour), (0, 0, 1));
}

#[test]
fn a_joint_round_shows_its_points_once_the_evening_has_had_a_race() {
    let (mut room, mut phones) = crate::rig::playing(vec![photo(), photo()], ["Ana"]);
    phones[0].clear_photo(&mut room);
    room.command(RoomCommand::Together(true)).unwrap();
    crate::rig::start(&mut room, &mut phones);
    phones[0].assemble();
    (0..2).for_each(|_| phones[0].sync(&mut room));
    phones[0].guess(&mut room, PLACE);
    assert!(room.scoreboard().beats.ends_with(&[Beat::Parts, Beat::Points]), "{:?}", room.scoreboard().beats);
}

#[test]
fn a_damaged_step_costs_none_before_it() {
    let mut round = photo_of(4, Some(&REVERSED));
    round.take_up(&[step(&[(0, 10), (5, 15)]), step(&[(1, 99)])]);
    let (_, [mut bo]) = together(vec![round], ["Bo"]);
    assert_eq!(bo.cells()[..6], [10, 14, 13, 12, 11, 15]);
}

#[test]
fn a_board_that_is_taken_up_has_each_players_moves_without_their_hints_and_undos() {
    let (mut room, [mut ana, mut bo]) = reversed();
    ana.drag(0, 5);
    bo.drag(10, 15);
    ana.drag(1, 4);
    sync(&mut room, [&mut ana, &mut bo]);
    ana.input([Input::Undo, HINT]);
    sync(&mut room, [&mut ana, &mut bo]);
    let steps = |change| if let RoomChange::Joint { steps, .. } = change { steps } else { Vec::new() };
    let saved = Vec::from_iter(room.take_changes().into_iter().flat_map(steps));
    assert_eq!((saved.len(), ana.input([]).moves), (5, 2));

    let mut round = photo_of(4, Some(&REVERSED));
    round.take_up(&serde_json::from_str::<Vec<JointStep>>(&serde_json::to_string(&saved).unwrap()).unwrap());
    let (_, phones) = together(vec![round], ["Ana", "Bo", "Cy"]);
    assert_eq!(phones.map(|mut phone| phone.input([]).moves), [2, 1, 0]);
}

#[test]
fn a_board_that_has_had_all_its_moves_says_so_and_can_be_started_afresh() {
    let to_and_fro = [step(&[(0, 10), (5, 15)]), step(&[(0, 15), (5, 10)])];
    let mut round = photo_of(4, Some(&REVERSED));
    round.take_up(&Vec::from_iter(to_and_fro.into_iter().cycle().take(MAX_JOINT_STEPS)));
    let (mut room, [mut bo]) = together(vec![round], ["Bo"]);
    let mut try_move = |room: &mut Room| {
        bo.sync(room);
        bo.drag(0, 5);
        room.advance(1_000);
        bo.sync(room);
        (bo.guest.board.clone().unwrap().joint.unwrap().is_worn_out, bo.cells()[0])
    };
    assert_eq!(try_move(&mut room), (true, 15));
    room.command(RoomCommand::StartAfresh).unwrap();
    assert_eq!(try_move(&mut room), (false, 10));
}

#[test]
fn moves_and_hints_stand_through_the_question_and_moves_win_no_record() {
    let (mut room, [mut ana, mut bo]) = together(vec![photo_of(3, Some(&[2, 1, 0, 3, 4, 5, 8, 7, 6]))], ["Ana", "Bo"]);
    bo.input([HINT]);
    bo.drag(0, 2);
    sync(&mut room, [&mut bo, &mut ana]);
    ana.drag(6, 8);
    sync(&mut room, [&mut ana, &mut bo]);
    for phone in [&mut ana, &mut bo] {
        let asked = phone.input([Input::GiveUp]);
        assert_eq!((asked.moves, asked.hints), (1, 1));
        phone.sync(&mut room);
    }
    room.command(RoomCommand::Start).unwrap();
    let awards = Vec::from_iter(room.scoreboard().totals.into_iter().map(|total| total.award));
    assert_eq!(awards, [Some(Award { feat: Feat::Teamwork, figure: 1 }); 2]);
}
