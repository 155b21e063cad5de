use jogak_api::{Calls, Delivery, Fault, PhotoForm, Rank, Whereabouts};
use jogak_parcel::envelope::{self, Kind};
use jogak_tiles::Grid;

use crate::rig::{App, BRIDGE, HOUSE, STALLS, database, ids, resealed};

const GYEONGBOKGUNG: &[u8] = include_bytes!("../../../photo/tests/files/gyeongbokgung.heic");

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

#[test]
fn a_heic_with_gps_goes_through_suggestion_export_and_import_to_a_clear() {
    let sender = App::signed_in("Maker");
    let draft = sender.open("IMG_0001.HEIC", GYEONGBOKGUNG).unwrap().unwrap().drafts.remove(0);
    let Whereabouts::Near(mut places) = draft.whereabouts else { panic!("{:?}", draft.whereabouts) };
    let best = places.remove(0);
    assert_eq!(best.name.ko, "서울특별시 종로구");
    let blank = PhotoForm::blank(draft.picture, Grid::new(4, 3).unwrap());
    let sent = sender.submit(PhotoForm { place: best.name.ko, aliases: best.aliases, ..blank });
    let file = sender.export(&[&sent]);

    let mut body = Vec::new();
    envelope::unseal(Kind::Parcel, &file[..], &mut body).unwrap();
    assert!(holds(&body, "종로") && !holds(&file, "종로") && !holds(&file, "Jongno"));
    assert!(holds(GYEONGBOKGUNG, "Exif") && !["Exif", "37.5", "126.9"].iter().any(|text| holds(&body, text)));

    let receiver = App::signed_in("Guest");
    let id = receiver.receive(&file).remove(0);
    let mut page = receiver.start(&id);
    assert_eq!(page.state(), sender.start(&sent).state());
    assert!(!page.assemble().guess("부산").is_cleared());
    assert!(page.guess("종로구").is_cleared());
    assert_eq!(receiver.ranks(&id), [("Guest".into(), Rank::Place(1))]);
}

#[test]
fn a_set_of_both_games_arrives_in_order_as_rounds() {
    let (sender, receiver) = (App::new(), App::new());
    let file = sender.export(&[&sender.create("A", ""), &sender.import(STALLS), &sender.create("B", "Seoul")]);
    let received = receiver.receive(&file);
    assert_eq!(receiver.titles(), ["A", "puzzle", "B"]);
    assert_eq!(receiver.standings(&received[0]).next.unwrap().0, received[1]);
    assert_eq!(receiver.import(STALLS), received[1]);
}

#[test]
fn a_puzzle_that_is_here_already_is_not_doubled_even_from_the_bin() {
    let (sender, receiver) = (App::new(), App::new());
    let own = sender.create("A", "Seoul");
    let file = sender.export(&[&own, BRIDGE, HOUSE]);
    sender.host.delete(ids(&[&own])).unwrap();
    assert_eq!(sender.receive(&file), [&own, BRIDGE, HOUSE]);
    assert_eq!(receiver.receive(&file), receiver.receive(&file));
    assert_eq!([sender.titles(), receiver.titles()], [["A"]; 2]);
}

#[test]
fn a_newer_cut_or_changed_file_each_has_its_own_fault_and_nothing_is_kept() {
    let (sender, receiver) = (App::new(), App::new());
    let mut file = sender.export(&[&sender.create("A", "")]);
    assert_eq!(receiver.refusal(&resealed(&file, 2)), Fault::Newer);
    assert_eq!(receiver.refusal(&file[..file.len() - 1]), Fault::CutOff);
    file[99] ^= 1;
    assert!(matches!(receiver.refusal(&file), Fault::Damaged { .. }));
    assert_eq!(receiver.titles(), [""; 0]);
}

#[test]
fn a_file_holds_a_thousand_puzzles() {
    let (sender, receiver, too_many) = (App::new(), App::new(), Fault::TooManyPuzzles { limit: 1_000 });
    // One column whose cells spell a number, so that no two have the same clues.
    let spelt = |number: u32| {
        let bits = format!("{number:010b}");
        let column: Vec<_> = bits.split('0').filter(|run| !run.is_empty()).map(|run| run.len().to_string()).collect();
        let rows: String = bits.chars().map(|bit| if bit == '1' { "/1" } else { "/" }).collect();
        format!("1x10:{}{rows}\n", column.join("."))
    };
    assert_eq!(sender.refusal((1..=1_001).map(spelt).collect::<String>().as_bytes()), too_many);

    let made = sender.receive((1..=1_000).map(spelt).collect::<String>().as_bytes());
    let mut made: Vec<&str> = made.iter().map(String::as_str).collect();
    assert_eq!(receiver.receive(&sender.export(&made)), made);
    assert_eq!(receiver.titles().len(), 1_000);
    made.push(HOUSE);
    assert_eq!(sender.host.export(ids(&made)), Err(too_many));
}

#[test]
fn cancelling_is_no_fault_and_a_file_that_cannot_be_written_is() {
    let app = App::new();
    assert_eq!(
        (app.host.export(ids(&[HOUSE])), app.host.back_up()),
        (Ok(Delivery::Cancelled), Ok(Delivery::Cancelled))
    );
    app.dialogs.will_save_to(&database(&app.folder).join("below a file"));
    assert!(matches!(app.host.export(ids(&[HOUSE])), Err(Fault::Unwritable { .. })));
}
