use jogak_api::{Calls, Delivery, Fault, PhotoForm, Whereabouts};
use jogak_file::envelope::{self, Kind};
use jogak_question::QuestionForm;
use jogak_session::Rank;
use jogak_swap_puzzle::Grid;

use crate::rig::{BRIDGE, Device, HOUSE, STALLS, database, item, resealed};

const GYEONGBOKGUNG: &[u8] = include_bytes!("../../../../media/photo/tests/files/gyeongbokgung.heic");

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

#[test]
fn a_heic_with_gps_goes_through_suggestion_export_and_import_to_a_clear() {
    let sender = Device::of("Maker");
    let draft = sender.open("IMG_0001.HEIC", GYEONGBOKGUNG).unwrap().unwrap().drafts.remove(0);
    let Whereabouts::At(spot, places) = draft.whereabouts else { panic!("{:?}", draft.whereabouts) };
    assert_eq!(places[0].ko, "경복궁");
    let question = QuestionForm { spot: Some(spot), ..QuestionForm::typed(&places[0].ko) };
    let blank = PhotoForm::blank(draft.picture, Grid::new(4, 3).unwrap());
    let sent = sender.submit(PhotoForm { question, ..blank });
    let file = sender.export(&sent);

    let mut body = Vec::new();
    envelope::unseal(Kind::Puzzles, &file[..], &mut body).unwrap();
    assert!(holds(&body, "종로") && !holds(&file, "종로") && !holds(&file, "Jongno"));
    assert!(holds(GYEONGBOKGUNG, "Exif") && !["Exif", "37.5", "126.9"].iter().any(|text| holds(&body, text)));

    let receiver = Device::of("Guest");
    let id = receiver.receive(&file).remove(0);
    let mut page = receiver.start(&id);
    assert_eq!(page.state(), sender.start(&sent).state());
    assert!(!page.assemble().guess("부산").is_cleared());
    assert!(!page.guess("종로구").is_cleared() && page.guess("Gyeongbokgung").is_cleared());
    assert_eq!(receiver.ranks(&id), [("Guest".into(), Rank::Place(1))]);
}

#[test]
fn a_set_of_both_games_arrives_in_order_as_rounds() {
    let (sender, receiver) = (Device::new(), Device::new());
    let cells = Some(jogak_nonogram::Board::from_rows(&["##", "#."]).unwrap());
    let rounds = vec![sender.form("A", ""), PhotoForm { cells, ..sender.form("B", "") }, sender.form("C", "Seoul")];
    let received = receiver.receive(&sender.export(&sender.make(rounds).unwrap().due.id.0));
    assert_eq!(
        (receiver.titles(), receiver.round_titles(&received[0])),
        (sender.titles(), ["A", "B", "C"].map(String::from).into())
    );
    assert!(receiver.start(&received[1]).paint(&["##", "#."]).is_cleared());
}

#[test]
fn a_puzzle_that_is_here_already_is_not_doubled_even_from_the_bin() {
    let (sender, receiver) = (Device::new(), Device::new());
    let (own, imported) = (sender.create("A", "Seoul"), sender.import(STALLS));
    for id in [&own, &imported, BRIDGE, HOUSE] {
        let file = sender.export(id);
        sender.app.delete(item(id)).unwrap();
        assert_eq!([sender.receive(&file), receiver.receive(&file), receiver.receive(&file)], [[id]; 3]);
    }
    assert_eq!(receiver.import(STALLS), imported);
    assert_eq!([sender.titles(), receiver.titles()], [["puzzle", "A"]; 2]);
}

#[test]
fn a_newer_cut_or_changed_file_each_has_its_own_fault_and_nothing_is_kept() {
    let (sender, receiver) = (Device::new(), Device::new());
    let mut file = sender.export(&sender.create("A", ""));
    assert_eq!(receiver.refusal(&resealed(&file, 5)), Fault::Newer);
    assert_eq!(receiver.refusal(&file[..file.len() - 1]), Fault::CutOff);
    file[99] ^= 1;
    assert!(matches!(receiver.refusal(&file), Fault::Damaged { .. }));
    assert_eq!(receiver.titles(), [""; 0]);
}

#[test]
fn a_file_holds_a_thousand_puzzles() {
    let (sender, receiver, too_many) = (Device::new(), Device::new(), Fault::TooManyPuzzles { limit: 1_000 });
    // One column whose cells spell a number, so that no two have the same clues.
    let spelt = |number: u32| {
        let bits = format!("{number:010b}");
        let column: Vec<_> = bits.split('0').filter(|run| !run.is_empty()).map(|run| run.len().to_string()).collect();
        let rows: String = bits.chars().map(|bit| if bit == '1' { "/1" } else { "/" }).collect();
        format!("1x10:{}{rows}\n", column.join("."))
    };
    assert_eq!(sender.refusal((1..=1_001).map(spelt).collect::<String>().as_bytes()), too_many);

    let made = sender.receive((1..=1_000).map(spelt).collect::<String>().as_bytes());
    let bare = |id: &String| jogak_file::read(&sender.export(id)).unwrap().puzzles.remove(0);
    let mut puzzles = vec![bare(&made[0]); made.len()];
    for (listed, number) in puzzles.iter_mut().zip(0..) {
        (listed.has_id, listed.puzzle.id.0) = (true, format!("{number}"));
    }
    let file = jogak_file::write(&jogak_file::PuzzleFile { puzzles, set: None }).unwrap();
    assert_eq!((sender.titles().len(), receiver.receive(&file).len()), (1_000, 1_000));
    assert_eq!(Device::new().receive(&receiver.export("0")).len(), 1_000);
}

#[test]
fn cancelling_is_no_fault_and_a_file_that_cannot_be_written_is() {
    let device = Device::new();
    assert_eq!(
        (device.app.export(item(HOUSE)), device.app.back_up()),
        (Ok(Delivery::Cancelled), Ok(Delivery::Cancelled))
    );
    device.dialogs.will_save_to(&database(&device.folder).join("below a file"));
    assert!(matches!(device.app.export(item(HOUSE)), Err(Fault::Unwritable { .. })));
}
