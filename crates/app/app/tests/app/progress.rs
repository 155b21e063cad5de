//! A player's page, their bests, and other sizes of a puzzle.

use jogak_api::{Calls, PersonalBest};
use jogak_puzzle::PuzzleId;
use jogak_question::Spot;
use jogak_session::Input;
use jogak_swap_puzzle::Grid;

use crate::rig::{BRIDGE, Device, HOUSE, HOUSE_PICTURE, SEOUL, item};

#[test]
fn the_page_has_only_what_its_player_has_finished() {
    let device = Device::of("Joon");
    device.fill_box(&[("2019-05-01", SEOUL)]);
    device.start(HOUSE).paint(HOUSE_PICTURE);
    device.surprise().assemble().send([Input::Pin(Spot::new(SEOUL.0, SEOUL.1))]);
    device.start(BRIDGE).move_homeward();
    let (page, album) = (device.app.player_page().unwrap(), device.app.album(0).unwrap());
    assert_eq!((page.games, page.pictures, page.places, page.best_points), (2, 2, 1, 2_000));
    assert_eq!(page.spots, [Spot::new(37.58, 126.98)]);
    assert_eq!(Vec::from_iter(album.entries.iter().map(|entry| &entry.title.en)), ["Gyeongbokgung Palace", "House"]);
    assert_eq!(device.app.shelf().unwrap().pictures.len(), 1);

    device.play_as("민아");
    assert_eq!((device.app.player_page().unwrap().games, device.app.album(0).unwrap().entries), (0, Vec::new()));
    assert!(device.app.shelf().unwrap().pictures.is_empty());
}

#[test]
fn a_best_is_named_only_when_an_earlier_game_is_beaten() {
    let device = Device::new();
    let (slow, quick) = (device.create("Slow", ""), device.create("Quick", ""));
    let play = |(puzzle, seconds): (&String, u32)| {
        device.start(puzzle).think(seconds).assemble();
        device.standings(puzzle).best
    };
    let bests = [(&slow, 30), (&quick, 0), (&slow, 10), (&slow, 30)].map(play);
    assert_eq!(bests, [None, Some(PersonalBest::Ever), Some(PersonalBest::AtThisPuzzle), None]);
}

#[test]
fn another_size_has_a_table_of_its_own_keeps_the_question_and_goes_with_its_puzzle() {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    let larger = || device.show(device.app.start_at_size(PuzzleId(puzzle.clone()), Grid::new(5, 5).unwrap()).unwrap());
    let mut page = larger();
    assert!(page.photo().grid.cell_count() == 25 && page.assemble().guess("Busan").is_cleared());
    let (other, picture) = (page.game.puzzle.unwrap(), page.game.picture.unwrap());
    assert_eq!((larger().game.puzzle.unwrap(), device.titles()), (other.clone(), vec!["Trip".to_owned()]));
    assert_eq!((device.ranks(&puzzle).len(), device.ranks(&other.0).len()), (0, 1));

    device.app.delete(item(&puzzle)).unwrap();
    assert!(device.app.start(other).is_err() && device.app.album(0).unwrap().entries.is_empty());
    device.app.empty_bin().unwrap();
    assert!(device.relaunch().app.picture(&picture).is_none());
}
