use std::{
    fs, thread,
    time::{Duration, Instant},
};

use jogak_api::{Calls, Delivery, Event, Fault, Whereabouts};
use jogak_documents::android::{Intent, System};
use jogak_puzzle::ItemId;

use crate::{
    NONOGRAM, PUZZLE_FILE, WITH_GPS,
    android_phone::{Android, intent},
    files_below, full_row, house, let_two_days_pass, named, open_elsewhere, titles,
};

const PHOTO: &str = "content://com.android.providers.media.documents/document/image%3A31";
const IN_DRIVE: &str = "content://com.example.drive/document/7";
const IN_CHAT: &str = "content://com.example.chat/files/4711";

fn with_photo() -> Android {
    let phone = Android::new().serving(PHOTO, None, WITH_GPS);
    phone.state().user_picks = vec![PHOTO];
    phone
}

fn happens_soon(condition: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !condition() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(5));
    }
    condition()
}

#[test]
fn a_photo_picked_as_a_content_uri_keeps_its_place_once_the_user_allows_it() {
    let phone = with_photo();
    phone.state().user_allows = true;
    let whereabouts = phone.launch().pick_photos().unwrap().unwrap().drafts.remove(0).whereabouts;
    assert!(matches!(whereabouts, Whereabouts::At(_, places) if places[0].ko == "경복궁"));
}

#[test]
fn a_refused_permission_costs_only_the_place_and_is_given_as_the_reason() {
    let phone = with_photo();
    let picked = phone.launch().pick_photos().unwrap().unwrap();
    for opened in [picked, phone.send(&[PHOTO])] {
        assert_eq!(opened.drafts[0].whereabouts, Whereabouts::Withheld);
    }
}

#[test]
fn the_page_is_warned_of_the_permission_which_is_asked_only_once() {
    for user_allows in [true, false] {
        let phone = Android::new();
        phone.state().user_allows = user_allows;
        let app = phone.launch();
        assert_eq!(app.asks_photo_permission(), Ok(true));
        assert_eq!(phone.state().times_asked, 0);
        for _ in 0..2 {
            assert_eq!((app.pick_photos(), app.asks_photo_permission()), (Ok(None), Ok(false)));
        }
        assert_eq!(phone.state().times_asked, 1);
    }
}

#[test]
fn a_photo_that_is_slow_to_open_shows_progress_and_can_be_cancelled() {
    let phone = with_photo();
    phone.state().user_picks = vec![PHOTO; 3];
    let app = phone.launch();
    thread::scope(|scope| {
        let _stalled = phone.network.lock();
        let picking = scope.spawn(|| app.pick_photos());
        assert!(
            happens_soon(
                || !app.events(None).unwrap().events.contains(&Event::Progress(None)) && phone.state().opens_begun == 1
            ),
            "no progress"
        );
        app.cancel().unwrap();
        assert!(happens_soon(|| picking.is_finished()), "the cancel waits for the download");
        assert_eq!(picking.join().unwrap(), Ok(None));
    });
    assert_eq!(app.pick_photos().unwrap().unwrap().drafts.len(), 3);
    assert_eq!(phone.state().opens_begun, 1 + 3, "the cancelled photos were downloaded");
}

#[test]
fn a_shared_file_goes_by_its_display_name_or_else_by_its_document_id() {
    assert_eq!(titles(&Android::new().serving(IN_CHAT, Some("고래.non"), NONOGRAM).send(&[IN_CHAT])), ["고래"]);
    let by_id = "content://com.android.externalstorage.documents/document/primary%3ADownload%2F%EC%A7%91.non";
    assert_eq!(titles(&Android::new().serving(by_id, None, NONOGRAM).send(&[by_id])), ["집"]);
}

#[test]
fn a_uri_whose_grant_has_ended_is_refused_by_name_and_spares_the_others() {
    let ended = "content://com.example.chat/files/old.jogak";
    let opened = Android::new().serving(IN_CHAT, None, PUZZLE_FILE).send(&[ended, "no URI", IN_CHAT]);
    assert!(!opened.puzzles.is_empty());
    assert_eq!(opened.refused, [Fault::unreadable("Permission Denial").in_file("old.jogak")]);
}

#[test]
fn shared_files_keep_the_senders_order() {
    let names = ["9", "10", "b", "a", "2"];
    let uris = names.map(|name| format!("content://com.example.chat/{name}"));
    let phone = (1..).zip(&uris).fold(Android::new(), |phone, (width, uri)| phone.serving(uri, None, &full_row(width)));
    assert_eq!(titles(&phone.send(&uris.each_ref().map(String::as_str))), names);
}

#[test]
fn a_replayed_intent_is_dropped_but_a_file_that_is_sent_again_is_not() {
    let phone = Android::new().serving(IN_CHAT, Some("old"), NONOGRAM).serving(IN_DRIVE, Some("new"), &full_row(3));
    let first = intent(&[IN_CHAT]);
    for replay in [Intent { recreated: true, ..first.clone() }, Intent { from_history: true, ..first.clone() }] {
        let app = phone.launch();
        assert_eq!(phone.deliver(&app, [replay.clone()]), Ok(None));
        // A share that wakes an ended app comes right behind the replay.
        assert_eq!(titles(&phone.deliver(&app, [replay, intent(&[IN_DRIVE])]).unwrap().unwrap()), ["new"]);
        assert_eq!(titles(&phone.deliver(&app, [first.clone()]).unwrap().unwrap()), ["old"]);
    }
}

#[test]
fn a_backup_reaches_the_other_app_whole_and_leaves_no_copy() {
    let phone = Android::new();
    let app = named(phone.launch(), "엄마");
    assert_eq!(app.back_up(), Ok(Delivery::Cancelled));
    phone.state().user_saves_to = Some(IN_DRIVE);
    assert_eq!(app.back_up(), Ok(Delivery::Saved));
    assert_eq!(open_elsewhere(&phone.document(IN_DRIVE).unwrap()).1, ["엄마"]);
    assert_eq!(files_below(phone.cache_folder()).len(), 0);
}

#[test]
fn a_backup_that_does_not_fit_says_so_and_leaves_the_last_one_or_no_file() {
    for last in [Some(&b"the last backup"[..]), None] {
        let phone = last.into_iter().fold(Android::new(), |phone, last| phone.serving(IN_DRIVE, None, last));
        phone.state().user_saves_to = Some(IN_DRIVE);
        phone.state().room = Some(100);
        assert_eq!(phone.launch().back_up(), Err(Fault::DiskFull));
        assert_eq!(phone.document(IN_DRIVE).as_deref(), last);
        assert_eq!(files_below(phone.cache_folder()).len(), 0);
    }
}

#[test]
fn a_shared_puzzle_is_not_called_saved_and_stays_readable_for_a_day() {
    let phone = Android::new();
    assert_eq!(phone.launch().export(ItemId::Puzzle(house())), Ok(Delivery::Offered));
    let shared = phone.state().shared.take().unwrap();
    phone.launch();
    assert_eq!(open_elsewhere(&fs::read(&shared).unwrap()).0.puzzles[0].card.id, house());

    let_two_days_pass(&shared);
    phone.launch();
    assert_eq!(files_below(phone.cache_folder()).len(), 0);
}
