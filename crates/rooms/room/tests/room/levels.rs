use jogak_input::Key;
use jogak_puzzle::{
    Level, builtin,
    games::{self, Content},
};
use jogak_room::{Room, RoomCommand, Round};
use jogak_session::{Action, Input, Look};
use jogak_swap_puzzle::{Board, Grid};

use crate::rig::*;

fn at_each_level(round: Round) -> (Room, [Phone; 3]) {
    let mut room = Room::new(vec![round.clone(), round]).unwrap();
    let mut phones = Level::ALL.map(|level| {
        let mut phone = Phone::join(&mut room, level.word());
        phone.guest.choose(Look::nth(7), level);
        phone.sync(&mut room);
        phone
    });
    start(&mut room, &mut phones);
    (room, phones)
}

fn start_of(content: Content) -> Board {
    let Content::Photo(content) = content else { panic!() };
    content.start
}

#[test]
fn a_level_has_about_half_or_twice_the_pieces_within_the_limits_of_a_grid() {
    for (made, wanted) in [
        ("2x2", ["2×2", "3×3"]),
        ("3x3", ["2×2", "4×4"]),
        ("4x4", ["3×3", "6×5"]),
        ("6x4", ["4×3", "8×6"]),
        ("12x12", ["9×8", "12×12"]),
        ("20x20", ["14×14", "20×20"]),
    ] {
        let start = Board::shuffled(made.parse::<Grid>().unwrap(), 1);
        let content = Content::Photo(jogak_swap_puzzle::Content::new(start, 1.0, Vec::new()));
        assert_eq!([Level::Easy, Level::Hard].map(|level| start_of(content.at(level)).grid().to_string()), wanted);
    }
}

#[test]
fn a_levels_shuffle_never_changes_since_stored_logs_are_replayed_on_it() {
    let pieces =
        start_of(photo().puzzle.content.at(Level::Hard)).pieces().iter().map(|piece| piece.0).collect::<Vec<_>>();
    assert_eq!(pieces, [7, 1, 4, 8, 0, 2, 3, 6, 5]);
}

#[test]
fn each_level_plays_its_own_board_against_the_same_par() {
    let made = builtin::photos().iter().find(|puzzle| puzzle.content.par_ms() == 64_000).unwrap().clone();
    let (mut room, mut phones) = at_each_level(Round::new(made.clone(), photo().alias));
    let shown = phones.each_mut().map(|phone| {
        let games::View::Photo(view) = phone.input([]).board else { panic!() };
        (view.board.pieces.len(), view.board.shows_picture)
    });
    assert_eq!(shown, [(9, true), (16, false), (30, false)]);

    room.command(RoomCommand::SetLevel(row(&room, "hard").seat, Level::Easy)).unwrap();
    room.advance(64_000);
    for (phone, level) in phones.iter_mut().zip(Level::ALL) {
        let mut board = start_of(made.content.at(level));
        let moves = std::iter::from_fn(|| board.homeward_move().filter(|&next| board.play(next).is_ok()));
        phone.log(&mut room, 0, &Vec::<Action>::from_iter(moves.map(|next| swap(next.grabbed.0, next.target.0))));
    }
    room.command(RoomCommand::EndRound).ok();
    assert_eq!(Level::ALL.map(|level| row(&room, level.word()).outcome.unwrap().picture_points), [700; 3]);

    start(&mut room, &mut phones);
    assert_eq!(phones[2].input([]).board, phones[0].input([]).board, "the host's change counts from the next round");
    assert_eq!(row(&room, "hard").look, Look::nth(7));
}

#[test]
fn an_easy_nonogram_starts_with_lines_and_a_hard_one_has_no_aids() {
    let (_room, mut phones) = at_each_level(nonogram());
    assert_eq!(phones.each_mut().map(Phone::inks)[..2], ["...#xx...", "........."]);
    let top_row = [Key::Left, Key::Press, Key::Right, Key::Press, Key::Right, Key::Press];
    let [_, normal, hard] = phones.each_mut().map(|phone| {
        let games::View::Nonogram(view) = phone.input(top_row.map(Input::from)).board else { panic!() };
        (view.inks().to_text() != "###......", view.marks.numbers.contains('t'))
    });
    assert_eq!([normal, hard], [(true, true), (false, false)]);
    phones[0].input([Input::Restart]);
    assert_eq!(phones[0].inks(), "...#xx...");
}
