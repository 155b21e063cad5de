//! The ways in for photos.

use jogak_api::{Calls, Fault, Whereabouts};
use jogak_app::{Pasted, PickedFile};
use jogak_nonogram_files::{Cause, ReadError};
use jogak_puzzle::Arrival;

use crate::rig::{Device, STALLS, noise, picked, png};

#[test]
fn a_bad_file_among_photos_is_named_and_the_rest_are_taken() {
    let (device, photo) = (Device::new(), png(&noise(24)));
    for (name, content) in [("a.png", &photo[..]), ("b.jpg", b""), ("c.jpg", b"Milk, eggs"), ("d.txt", &photo)] {
        device.dialogs.will_pick(name, content);
    }
    let opened = device.app.pick_photos().unwrap().unwrap();
    assert_eq!(opened.drafts.len(), 2);
    assert_eq!(opened.refused, [Fault::Empty.in_file("b.jpg"), Fault::NotAPhoto.in_file("c.jpg")]);
    assert_eq!(device.refusal(&photo[..photo.len() / 2]), Fault::CutOff);
    assert_eq!(device.app.pick_photos(), Ok(None));
}

#[test]
fn several_bad_files_are_all_reported_and_so_are_several_bad_puzzles_in_one() {
    let device = Device::new();
    device.app.receive(vec![picked("a.jpg", b"\xFF\xD8\xFF"), picked("b.txt", b"2x2#1\n2x2#2\n")]);
    let seed = |line| Fault::Nonogram(ReadError { line: Some(line), cause: Cause::NoClues }).in_file("b.txt");
    assert_eq!(device.app.open_waiting().unwrap().unwrap().refused, [Fault::CutOff.in_file("a.jpg"), seed(1), seed(2)]);
}

/// A file that is gone by its turn was not open before it.
#[test]
fn picked_files_hold_no_descriptor_until_their_turn() {
    let (device, folder) = (Device::new(), tempfile::tempdir().unwrap());
    let paths = Vec::from_iter((0..500).map(|number| folder.path().join(format!("{number}.txt"))));
    paths.iter().for_each(|path| std::fs::write(path, STALLS).unwrap());
    device.app.receive(paths.iter().map(|path| PickedFile::at(path)).collect());
    paths[1..].iter().for_each(|path| std::fs::remove_file(path).unwrap());
    let opened = device.app.open_waiting().unwrap().unwrap();
    assert_eq!((opened.puzzles.len(), opened.refused.len()), (1, 499));
}

#[test]
fn an_address_is_pasted_from_the_clipboard_or_into_a_field() {
    let (device, address) = (Device::new(), " https://puzz.link/p?nonogram/7/5/2h5h4h3h2h4h3h12h24h7i5i11h");
    device.dialogs.copy(Pasted::Text(address.into()));
    let pasted = device.app.paste().unwrap().unwrap().puzzles.remove(0);
    let typed = device.app.open_text(address.into()).unwrap().unwrap().puzzles.remove(0);
    assert_eq!((pasted.arrival, typed.arrival), (Arrival::New, Arrival::Known));
    assert_eq!(device.titles(), ["Pasted nonogram"]);
    assert_eq!(device.app.open_text("Milk, eggs".into()), Err(Fault::Nonogram(Cause::NotANonogram.into())));
}

#[test]
fn fifty_photos_are_taken_at_once_and_make_one_set() {
    let (device, photo, too_many) = (Device::new(), png(&noise(24)), Fault::TooManyPuzzles { limit: 50 });
    let form = device.form("", "");
    (0..52).for_each(|_| device.dialogs.will_pick("a.png", &photo));
    let opened = device.app.pick_photos().unwrap().unwrap();
    assert_eq!((opened.drafts.len(), opened.refused), (50, vec![too_many.clone()]));

    assert_eq!(device.make(vec![form.clone(); 51]), Err(too_many));
    assert_eq!(device.make(vec![form; 50]).unwrap().rounds, 50);
}

#[test]
fn dropped_files_wait_until_the_page_asks_and_are_opened_once() {
    let device = Device::new();
    device.app.receive(vec![picked("a.png", &png(&noise(24))), picked("b.txt", STALLS.as_bytes())]);
    let opened = device.app.open_waiting().unwrap().unwrap();
    assert_eq!((opened.drafts.len(), opened.puzzles.len()), (1, 1));
    assert_eq!(device.app.open_waiting(), Ok(None));
}

#[test]
fn pasted_pixels_become_a_draft_and_an_empty_clipboard_is_told_of() {
    let device = Device::new();
    assert_eq!(device.app.paste(), Err(Fault::NothingToPaste));
    device.dialogs.copy(Pasted::Pixels { width: 20, height: 10, rgba: vec![0; 800] });
    let draft = device.app.paste().unwrap().unwrap().drafts.remove(0);
    assert_eq!((draft.aspect, draft.whereabouts), (2.0, Whereabouts::NoGps));
    assert_eq!(image::load_from_memory(&device.app.picture(&draft.picture).unwrap()).unwrap().width(), 20);
}

#[test]
fn a_location_that_the_system_took_out_is_not_blamed_on_the_photo() {
    let device = Device::new();
    device.app.receive(vec![PickedFile { location_withheld: true, ..picked("a.png", &png(&noise(24))) }]);
    assert_eq!(device.app.open_waiting().unwrap().unwrap().drafts[0].whereabouts, Whereabouts::Withheld);
}

/// The second photo comes through a pipe, so the import cannot end before it is cancelled.
#[cfg(unix)]
#[test]
fn cancelling_drops_the_photos_read_so_far_and_does_not_stop_the_next() {
    use std::{
        io::{self, Write},
        os::fd::OwnedFd,
        thread,
    };

    let (device, photo, (reader, mut writer)) = (Device::new(), png(&noise(24)), io::pipe().unwrap());
    let slow = PickedFile::new("b.png", Ok(OwnedFd::from(reader).into()));
    device.app.receive(vec![picked("a.png", &photo), slow]);
    thread::scope(|scope| {
        let opening = scope.spawn(|| device.app.open_waiting());
        while device.progress().is_none_or(|done| done < 0.5) && !opening.is_finished() {
            thread::yield_now();
        }
        device.app.cancel().unwrap();
        // The app may already have closed its end.
        let _ = writer.write_all(&photo);
        drop(writer);
        assert_eq!(opening.join().unwrap(), Ok(None));
    });
    assert_eq!(device.open("c.png", &photo).unwrap().unwrap().drafts.len(), 1);
}
