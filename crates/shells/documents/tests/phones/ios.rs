use std::fs;

use jogak_api::{Calls, Delivery, Fault};
use jogak_nonogram_files::Format;
use jogak_puzzle::ItemId;

use crate::{
    NONOGRAM, WITH_GPS, files_below, full_row, house, ios_phone::Iphone, let_two_days_pass, named, open_elsewhere,
    titles,
};

#[test]
fn a_backup_and_a_nonogram_are_whole_when_the_system_copies_them_and_leave_no_copy() {
    let phone = Iphone::new();
    let app = named(phone.launch(), "엄마");
    assert_eq!(app.back_up(), Ok(Delivery::Cancelled));

    phone.state().user_saves = true;
    assert_eq!(app.back_up(), Ok(Delivery::Saved));
    let (name, backup) = phone.state().exported.take().unwrap();
    assert_eq!((name, open_elsewhere(&backup).1), ("jogak-backup.jogak".into(), vec!["엄마".into()]));

    assert_eq!(app.export_nonogram(house(), Format::Non), Ok(Delivery::Saved));
    let (name, nonogram) = phone.state().exported.take().unwrap();
    assert_eq!((name, open_elsewhere(&nonogram).0.puzzles.len()), ("nonogram.non".into(), 1));
    assert_eq!(files_below(&phone.path("Documents")).len(), 0);
}

#[test]
fn no_dialog_opens_for_a_file_that_could_not_be_written() {
    let phone = Iphone::new();
    phone.put("Documents/Outgoing", b"no folder");
    phone.state().user_saves = true;
    assert!(matches!(phone.launch().back_up(), Err(Fault::Unwritable { .. })));
    assert_eq!(phone.state().exported, None);
}

#[test]
fn a_shared_puzzle_is_not_called_saved_and_goes_with_a_later_share() {
    let phone = Iphone::new();
    let app = phone.launch();
    assert_eq!(app.export(ItemId::Puzzle(house())), Ok(Delivery::Offered));
    let shared = phone.state().shared.take().unwrap();
    app.export(ItemId::Puzzle(house())).unwrap();
    assert_eq!(open_elsewhere(&fs::read(&shared).unwrap()).0.puzzles[0].card.id, house());

    let_two_days_pass(&shared);
    app.export(ItemId::Puzzle(house())).unwrap();
    assert_eq!((shared.exists(), files_below(&phone.path("Documents")).len()), (false, 2));
}

#[test]
fn a_launch_deletes_the_copies_that_an_ended_app_left() {
    let phone = Iphone::new();
    phone.state().ends_in_dialog = true;
    phone.launch().back_up().unwrap();
    fs::rename(phone.path("Documents at the end"), phone.path("Documents")).unwrap();
    phone.put("Library/Caches/IMG_1.HEIC", WITH_GPS);
    let not_ours = phone.put("Library/Caches/WebKit/cache", b"");
    assert_eq!(files_below(&phone.path("Documents")).len(), 1);

    phone.launch();
    assert_eq!(
        [files_below(&phone.path("Documents")), files_below(&phone.path("Library/Caches"))].concat(),
        [not_ours]
    );
}

#[test]
fn no_file_of_ours_goes_into_the_systems_backup() {
    let phone = Iphone::new();
    named(phone.launch(), "엄마").export(ItemId::Puzzle(house())).unwrap();
    let (files, excluded) = (files_below(&phone.path("").canonicalize().unwrap()), phone.state().not_backed_up.clone());
    assert!(files.len() >= 2, "{files:?}");
    for file in files {
        assert!(excluded.iter().any(|folder| file.starts_with(folder)), "{file:?}");
    }
}

#[test]
fn a_photo_that_does_not_load_is_no_cancel_and_spares_the_others() {
    let (phone, not_loaded) = (Iphone::new(), Fault::PhotoNotLoaded { detail: "Cannot load representation".into() });
    let app = phone.launch();
    assert_eq!(app.pick_photos(), Ok(None));
    phone.state().user_picks = vec![("IMG_1.HEIC", None)];
    assert_eq!(app.pick_photos(), Err(not_loaded.clone()));

    phone.state().user_picks = vec![("IMG_1.HEIC", None), ("IMG_2.HEIC", Some(WITH_GPS))];
    let opened = app.pick_photos().unwrap().unwrap();
    assert_eq!((opened.drafts.len(), opened.refused), (1, vec![not_loaded]));
    assert_eq!(files_below(&phone.path("Library/Caches")).len(), 0);
}

#[test]
fn a_photo_that_another_of_its_name_overwrote_is_told_of() {
    let phone = Iphone::new();
    phone.state().user_picks = vec![("IMG_1.HEIC", Some(WITH_GPS)); 2];
    let opened = phone.launch().pick_photos().unwrap().unwrap();
    assert_eq!((opened.drafts.len(), opened.refused), (1, vec![Fault::SameName.in_file("IMG_1.HEIC")]));
}

#[test]
fn the_files_that_start_the_app_are_found_unannounced_and_opened_once() {
    let phone = Iphone::new();
    let sent = [("b", 1), ("c", 2), ("a", 3)]
        .map(|(name, width)| phone.put(&format!("Documents/Inbox/{name}"), &full_row(width)));
    let app = phone.launch();
    assert_eq!(titles(&phone.announce(&app, &[]).unwrap()), ["a", "b", "c"]);
    assert_eq!(phone.announce(&app, &sent), None);
}

#[test]
fn the_systems_copies_are_read_and_deleted_but_a_users_own_file_stays() {
    for (path, title, stays) in
        [("Documents/Inbox/a copy.non", "a copy", false), ("Documents/Inbox/../Inbox.non", "Inbox", true)]
    {
        let phone = Iphone::new();
        let file = [phone.put(path, NONOGRAM)];
        let opened = phone.announce(&phone.launch(), &file).unwrap();
        assert_eq!((titles(&opened), &opened.refused, file[0].exists()), (vec![title], &vec![], stays));
    }
}
