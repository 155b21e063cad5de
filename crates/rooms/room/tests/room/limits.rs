//! The time limit, and what the host can do about a round.

use jogak_puzzle::games;
use jogak_room::{Refusal, RoomChange, RoomCommand, Stage};
use jogak_session::{Ending, Input, Phase};

use crate::rig::*;

const LIMIT_MS: u64 = 90_000;

#[test]
fn whoever_runs_out_of_time_sees_the_picture_and_can_still_win_the_place() {
    let (mut room, mut phones) = playing(vec![photo()], ["slow", "typing", "silent"]);
    phones[1].assemble();
    phones[1].sync(&mut room);
    let screen = phones[1].guest.screen();
    room.advance(LIMIT_MS - 1);
    assert_eq!((room.scoreboard().deadline_ms, room.scoreboard().time_up), (Some(LIMIT_MS), None));
    room.advance(1);
    phones.iter_mut().for_each(|phone| phone.sync(&mut room));
    let view = phones[0].input([]);
    let games::View::Photo(shown) = view.board else { panic!() };
    assert!(shown.board.pieces.is_sorted() && matches!(view.phase, Phase::Asking { .. }));
    assert_eq!(phones[1].guest.screen(), screen, "whoever is answering is not disturbed");
    assert!(phones.iter().all(|phone| !phone.heard.contains(PLACE)));

    phones[0].guess(&mut room, "Busan");
    phones[0].guess(&mut room, PLACE);
    phones[1].guess(&mut room, PLACE);
    assert_eq!(room.scoreboard().stage, Stage::Playing);
    room.advance(60_000);
    assert_eq!(points(&room), [("typing".into(), 2_000), ("slow".into(), 900), ("silent".into(), 0)]);
    let slow = row(&room, "slow").outcome.unwrap();
    assert_eq!((slow.ending(), slow.stars, slow.has_place()), (Ending::NotFinished, 0, true));
}

#[test]
fn a_nonogram_is_shown_finished_when_its_time_is_up_but_not_named() {
    let mut round = nonogram();
    round.puzzle.question = photo().puzzle.question;
    let (mut room, [mut phone]) = playing(vec![round], ["Ana"]);
    phone.log(&mut room, 0, &[fill((0..3).map(|col| jogak_nonogram::Spot { row: 0, col }).collect())]);
    room.command(RoomCommand::StopClock).unwrap();
    phone.sync(&mut room);
    assert_eq!((phone.inks().as_str(), phone.heard.contains("Gallows")), ("####xx#xx", false));
    phone.guess(&mut room, PLACE);
    // Three lines of six were done.
    assert_eq!(points(&room), [("Ana".into(), 200 + 1_000)]);
}

#[test]
fn moves_that_arrive_after_the_time_are_passed_over_and_a_late_joiner_is_asked_too() {
    let (mut room, [mut offline]) = playing(vec![photo()], ["offline"]);
    room.advance(LIMIT_MS);
    offline.assemble();
    offline.sync(&mut room);
    let mut late = Phone::join(&mut room, "late");
    assert_eq!(offline.refusal(), None);
    late.guess(&mut room, PLACE);
    offline.input([Input::GiveUp]);
    offline.sync(&mut room);
    assert_eq!(points(&room), [("late".into(), 1_000), ("offline".into(), 0)]);
}

#[test]
fn the_host_adds_time_or_turns_the_limit_off() {
    let (mut room, _phones) = playing(vec![nonogram()], ["Ana"]);
    room.command(RoomCommand::AddTime).unwrap();
    assert_eq!(room.scoreboard().deadline_ms, Some(LIMIT_MS + 60_000));
    room.command(RoomCommand::TimeLimit(false)).unwrap();
    room.advance(600_000);
    room.command(RoomCommand::TimeLimit(true)).unwrap();
    assert_eq!(room.scoreboard().deadline_ms, Some(660_000));
    room.advance(60_000);
    assert!(matches!(room.scoreboard().stage, Stage::Reveal(_)), "with no place to ask, the round is over");
}

#[test]
fn an_accepted_answer_scores_as_if_it_had_been_right_when_it_was_typed() {
    let (mut room, mut phones) = playing(vec![photo()], ["Ana", "Bo"]);
    for phone in &mut phones {
        phone.assemble();
        phone.guess(&mut room, "Busan");
        room.advance(1_000);
        phone.guess(&mut room, "the big palace");
    }
    let [ana, bo] = ["Ana", "Bo"].map(|name| row(&room, name).seat);
    assert!(!phones[1].heard.contains("palace"), "no guess is shown before the reveal");
    room.command(RoomCommand::Accept(ana, 1)).unwrap();
    phones[0].sync(&mut room);
    assert!(matches!(phones[0].input([]).phase, Phase::Over { outcome, .. } if outcome.cleared));

    phones[1].guess(&mut room, "Jeju");
    phones[1].input([Input::GiveUp]);
    phones[1].sync(&mut room);
    assert_eq!(points(&room), [("Ana".into(), 1_900), ("Bo".into(), 965)]);
    room.take_changes();
    room.command(RoomCommand::Accept(bo, 1)).unwrap();
    assert_eq!(points(&room)[1], ("Bo".into(), 965 + 900));
    let [saved] = take_results(&mut room)[..] else { panic!() };
    assert_eq!((saved.ending(), saved.time_ms, saved.wrong_guesses), (Ending::Cleared, 2_000, 1));
    assert_eq!([1, 2].map(|number| room.command(RoomCommand::Accept(bo, number))), [Err(Refusal::NotNow); 2]);
}

#[test]
fn a_skipped_round_counts_for_nobody() {
    let (mut room, mut phones) = playing(vec![photo(), nonogram()], ["Ana", "Bo"]);
    phones[0].clear_photo(&mut room);
    room.command(RoomCommand::Skip).unwrap();
    assert_eq!(
        room.take_changes().iter().filter(|change| matches!(change, RoomChange::Withdrawn { round: 0, .. })).count(),
        2
    );
    room.command(RoomCommand::StopWaiting).unwrap();
    room.advance(3_000);
    phones[1].log(&mut room, 0, &[whole_picture()]);
    room.command(RoomCommand::EndRound).unwrap();
    assert_eq!(points(&room), [("Bo".into(), 1_000), ("Ana".into(), 0)]);
}
