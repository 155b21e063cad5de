use jogak_game::{Cue as BoardCue, Label};
use jogak_input::{Key, Point, PointerKind::*};
use jogak_question::{Question, Verdict};
use jogak_session::{Action, Cue, Entry, Input, Outcome, Phase};
use jogak_swap_puzzle::Cell;

use crate::page::{HINT, Page};

const REVERSED: [usize; 9] = [8, 7, 6, 5, 4, 3, 2, 1, 0];

fn one_swap_from_paris() -> Page {
    Page::photo(&[1, 0, 2, 3], Some(Question { place: Label::new("Paris", "파리"), ..Question::default() }))
}

fn guess(text: &str) -> [Input; 1] {
    [Input::Guess(text.into())]
}

#[test]
fn the_landing_lights_up_only_for_a_legal_move() {
    let mut page = Page::photo(&[1, 2, 0, 8, 7, 6, 5, 4, 3], None);
    page.send([page.touch(Down, 50.0, 50.0), page.touch(Move, 150.0, 160.0)].map(Input::from));
    assert_eq!(page.held().ghost, Some(Point { x: 100.0, y: 110.0 }));
    assert_eq!(page.held().landing, [Cell(4), Cell(5)]);

    page.send([Input::from(page.touch(Move, 250.0, 160.0))]);
    assert_eq!(page.held().landing, []);
    assert_eq!(page.send([Input::from(page.touch(Up, 250.0, 160.0))]).cues, [Cue::Board(BoardCue::Blocked)]);
    assert_eq!((page.held().ghost, page.view.moves), (None, 0));
}

#[test]
fn the_keyboard_makes_the_same_move_as_a_drag() {
    let (mut dragged, mut typed) = (Page::photo(&REVERSED, None), Page::photo(&REVERSED, None));
    dragged.drag((50.0, 50.0), (150.0, 150.0));
    typed.send([Key::Up, Key::Left, Key::Press, Key::Right, Key::Down].map(Input::from));
    assert_eq!(typed.held().landing, [Cell(4)]);
    typed.send([Input::from(Key::Press)]);
    assert_eq!(typed.session.log(), dragged.session.log());
    assert_eq!(typed.pieces(), [4, 7, 6, 5, 8, 3, 2, 1, 0]);
}

#[test]
fn a_move_that_grows_a_group_is_a_join() {
    let mut page = Page::photo(&REVERSED, None);
    assert_eq!(page.drag((50.0, 50.0), (250.0, 50.0)).cues, [Cue::Board(BoardCue::Joined(2))]);
    assert_eq!(page.drag((50.0, 250.0), (250.0, 250.0)).cues, [Cue::Board(BoardCue::Joined(8))]);
    assert_eq!(Page::photo(&REVERSED, None).drag((50.0, 50.0), (250.0, 250.0)).cues, [Cue::Board(BoardCue::Moved)]);
}

#[test]
fn undo_and_restart_lower_neither_moves_nor_hints_and_restart_can_be_undone() {
    let mut page = Page::photo(&REVERSED, None);
    page.drag((50.0, 50.0), (250.0, 250.0));
    let moved = page.pieces();
    page.send([HINT, Input::Undo]);
    assert_eq!((page.pieces()[0], page.view.can_undo, page.view.can_redo), (8, false, true));
    page.send([Input::Redo, Input::Restart]);
    assert_eq!((page.pieces()[0], page.view.moves, page.view.hints), (8, 1, 1));
    page.send([Input::Undo]);
    assert_eq!(page.pieces(), moved);
}

#[test]
fn each_hint_opens_one_more_level() {
    let mut page = Page::photo(&[1, 0, 2, 3], None);
    let mut levels = Vec::new();
    for _ in 0..5 {
        let board = page.board();
        levels.push((page.view.hints, board.misplaced, board.marked.len(), board.shows_picture));
        page.send([HINT]);
    }
    let third = (3, Some(2), 2, true);
    assert_eq!(levels, [(0, None, 0, false), (1, Some(2), 0, false), (2, Some(2), 2, false), third, third]);
}

#[test]
fn the_clock_runs_until_the_place_is_named() {
    let mut page = one_swap_from_paris();
    assert_eq!(page.send(guess("Paris")).phase, Phase::Playing);
    page.wait(1_000.0);
    page.drag((50.0, 50.0), (150.0, 50.0));
    assert!(!format!("{:?}", page.view).contains("Paris"));
    page.wait(2_000.0);
    assert_eq!(page.send(guess("Rome")).cues, [Cue::Judged(Verdict::Wrong)]);
    assert_eq!(page.send(guess("Pariz")).cues, [Cue::Judged(Verdict::Close)]);
    page.send(guess("파리"));
    let outcome = Outcome {
        cleared: true,
        gave_up: false,
        is_whole: true,
        time_ms: 3_000,
        moves: 1,
        hints: 0,
        wrong_guesses: 1,
        picture_points: 965,
        place_points: Some(900),
        year_points: None,
        stars: 3,
        together: false,
    };
    assert_eq!(
        page.wait(4_000.0).phase,
        Phase::Over {
            outcome,
            place: Some(Label::new("Paris", "파리")),
            subject: None,
            backstory: Default::default(),
            pin: None
        }
    );
    assert_eq!(page.view.elapsed_ms, 3_000);
}

#[test]
fn a_choice_is_never_close() {
    let question =
        Question { place: Label::typed("York"), decoys: vec![Label::typed("New York")], ..Question::default() };
    assert_eq!(question.judge("New York"), Verdict::Wrong);
}

#[test]
fn a_solved_board_takes_no_undo() {
    let mut page = one_swap_from_paris();
    page.drag((50.0, 50.0), (150.0, 50.0));
    page.send([Input::Undo, Input::Restart, HINT]);
    assert_eq!((page.pieces(), page.view.hints), (vec![0, 1, 2, 3], 0));
}

#[test]
fn giving_up_shows_the_answer_and_is_no_clear() {
    let mut page = one_swap_from_paris();
    let Phase::Over { outcome, place, .. } = page.send([Input::GiveUp]).phase.clone() else { panic!("not over") };
    assert!(!outcome.cleared && place.is_some());
    assert_eq!(page.pieces(), [0, 1, 2, 3]);
}

#[test]
fn the_clock_stops_while_the_board_is_hidden_or_the_device_sleeps() {
    let mut page = Page::photo(&REVERSED, None);
    page.visible = false;
    page.wait(700.0);
    assert_eq!(page.drag((50.0, 50.0), (150.0, 50.0)).moves, 0);
    page.visible = true;
    assert_eq!(page.wait(60_000.0).elapsed_ms, 700);
    assert_eq!(page.wait(3_600_000.0).elapsed_ms, 5_700);
}

#[test]
fn a_resize_drops_the_gesture() {
    let mut page = Page::photo(&REVERSED, None);
    page.send([page.touch(Down, 50.0, 50.0), page.touch(Move, 150.0, 50.0)].map(Input::from));
    page.stage.width = 500.0;
    page.send([]);
    assert_eq!((page.held().ghost, page.board().layout.origin.x), (None, 100.0));
}

#[test]
fn repeated_late_and_foreign_batches_are_ignored() {
    let mut page = Page::photo(&REVERSED, None);
    let (late, first, mut foreign) = (page.batch([HINT]), page.batch([HINT]), page.batch([HINT]));
    foreign.game += 1;
    for batch in [&first, &first, &late, &foreign] {
        assert_eq!(page.deliver(batch).hints, 1);
    }
}

#[test]
fn the_log_rebuilds_the_game_with_its_undo_history() {
    let mut page = Page::photo(&REVERSED, None);
    page.drag((50.0, 50.0), (150.0, 150.0));
    page.drag((50.0, 250.0), (250.0, 250.0));
    page.send([HINT, Input::Undo]);
    let before = page.wait(1_500.0).clone();

    page.resume();
    assert_eq!(page.send([]), &before);
    assert!(before.can_undo && before.can_redo);
}

#[test]
fn a_log_that_the_rules_do_not_support_is_refused() {
    let cheat = [Entry { at_ms: 0, action: Action::Guess(Verdict::Right) }];
    assert!(one_swap_from_paris().replay(&cheat, 0).is_err());
}

#[test]
fn queued_moves_merge_unless_the_pointer_turned_back() {
    let page = Page::photo(&REVERSED, None);
    let moves = |xs: &[f64]| xs.iter().map(|&x| Input::from(page.touch(Move, x, 0.0))).collect::<Vec<_>>();
    let mut queue = Vec::new();
    for input in moves(&[1.0, 2.0, 3.0, 30.0, 20.0, 2.0]) {
        input.enqueue(&mut queue);
    }
    assert_eq!(queue, moves(&[1.0, 30.0, 2.0]));
}
