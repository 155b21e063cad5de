//! A puzzle as one HTML file, and the result that comes back in a chat.

use base64::{Engine, prelude::BASE64_STANDARD};
use jogak_api::{Calls, Delivery, Fault, FriendResult, PhotoForm};
use jogak_puzzle::ItemId;
use jogak_question::QuestionForm;
use jogak_session::{HintFailure, HintReply, Input, Rank};
use jogak_sharing::{Share, ShareResult};
use serde_json::{Value, json};

use crate::rig::{Device, Friend, HOUSE, item, noise};

fn page(device: &Device, item: ItemId) -> (String, Vec<u8>) {
    let export =
        || assert_eq!(device.app.export_page(item, " 할머니, <b>풀어 보세요</b> ".into()), Ok(Delivery::Saved));
    let page = String::from_utf8(device.dialogs.saved_by(export)).unwrap();
    let bytes = BASE64_STANDARD.decode(page.split_once("base64,").unwrap().1.split_once('"').unwrap().0).unwrap();
    (page, bytes)
}

fn shared(device: &Device, puzzle: &str) -> Share {
    Share::from_bytes(&page(device, device.standings(puzzle).item).1).unwrap()
}

fn paste(device: &Device, text: &str) -> Result<Vec<FriendResult>, Fault> {
    device.app.open_results(text.into()).map(|opened| opened.unwrap().results)
}

#[test]
fn a_page_shows_no_answer_or_greeting_in_an_editor_and_has_the_map_only_for_a_pin() {
    let device = Device::new();
    let (text, bytes) = page(&device, item(&device.create("Trip", "Gyeongju")));
    for haystack in [text.as_str(), &String::from_utf8_lossy(&bytes)] {
        assert!(["Gyeongju", "할머니", "map.bin"].iter().all(|word| !haystack.contains(word)));
    }
    assert_eq!(Share::from_bytes(&bytes).unwrap().greeting, "할머니, <b>풀어 보세요</b>");
    let pinned = jogak_puzzle::builtin::photos().iter().find(|puzzle| puzzle.pin().is_some()).unwrap();
    assert!(page(&device, item(&pinned.id.0)).0.contains("map.bin"));
    assert_eq!(device.app.export_page(item(HOUSE), "가".repeat(301)), Err(Fault::TextTooLong { limit: 300 }));
}

#[test]
fn the_heaviest_photo_is_made_light_enough_for_a_chat() {
    let device = Device::new();
    let grain = image::RgbImage::from_fn(2_048, 2_048, |x, y| {
        image::Rgb(
            [(x.wrapping_mul(2_654_435_761) ^ y.wrapping_mul(40_503)).wrapping_mul(2_246_822_519).to_be_bytes()[0]; 3],
        )
    });
    let puzzle = device.submit(PhotoForm { question: QuestionForm::typed("Busan"), ..device.form_of(&grain) });
    let kept = device.app.picture(&device.start(&puzzle).game.picture.unwrap()).unwrap();
    let sent = shared(&device, &puzzle).rounds.remove(0).jpeg;
    assert!(kept.len() > 2_000_000 && sent.len() <= 800_000, "{} and {}", kept.len(), sent.len());
    assert!(image::load_from_memory(&sent).unwrap().width() >= 800);
    let light = device.submit(device.form_of(&noise(64)));
    assert_eq!(
        shared(&device, &light).rounds[0].jpeg[..],
        device.app.picture(&device.start(&light).game.picture.unwrap()).unwrap()[..]
    );
}

#[test]
fn a_result_is_short_goes_into_the_table_once_and_reads_as_a_chat_leaves_it() {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    let mut friend = Friend::new(shared(&device, &puzzle), "이모");
    let code = friend.clear("busan").to_code();
    assert!(code.len() < 450, "{code}");

    let wrapped = Vec::from_iter(code.as_bytes()[7..].chunks(40).map(String::from_utf8_lossy)).join("\r\n ");
    let taken = paste(&device, &format!("[이모] [오후 3:05] 다 풀었다!\n[jogak:{wrapped} 또 보내 줘")).unwrap();
    assert_eq!((taken[0].is_new, Some(taken[0].outcome)), (true, friend.play.outcomes()[0]));
    assert!(taken[0].outcome.cleared && taken[0].outcome.time_ms > 0);
    assert!(!device.open("jogak-result.txt", format!("\u{feff}{code}")).unwrap().unwrap().results[0].is_new);
    assert_eq!(device.ranks(&puzzle), [("이모".into(), Rank::Place(1))]);
    assert!(device.app.replay(device.standings(&puzzle).rows[0].attempt.clone()).unwrap().frames.len() > 1);
}

#[test]
fn a_result_that_is_cut_forged_or_of_another_device_is_refused() {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    let result = Friend::new(shared(&device, &puzzle), "Bo").clear("Busan");
    let code = result.to_code();
    assert_eq!(paste(&device, &code[..code.len() - 9]), Err(Fault::BadResult));
    assert_eq!(paste(&device, &format!("{}{}", &code[..30], &code[34..])), Err(Fault::BadResult));
    assert_eq!(paste(&device, "Bo: 2000 points"), Err(Fault::NoResult));
    assert_eq!(paste(&Device::new(), &code), Err(Fault::ResultOfUnknownPuzzle));

    let forged = |actions: Value| {
        let mut forged = json!(result);
        forged["games"][0]["log"] = json!({ "gaps": vec![1; actions.as_array().unwrap().len()], "actions": actions });
        paste(&device, &serde_json::from_value::<ShareResult>(forged).unwrap().to_code())
    };
    let skips_the_picture = [json!([{ "guess": "right" }]), json!(["out_of_time", { "guess": "right" }])];
    for actions in skips_the_picture.into_iter().chain([json!([]), json!([{ "move": { "grabbed": 0, "target": 99 } }])])
    {
        assert_eq!(forged(actions.clone()), Err(Fault::BadResult), "{actions}");
    }
    assert_eq!(device.ranks(&puzzle), []);
}

#[test]
fn a_set_is_remembered_through_a_reload_and_comes_back_round_by_round() {
    let device = Device::new();
    let [first, second] = device.create_set(["One", "Two"]);
    let share = shared(&device, &first);
    let mut friend = Friend::new(share.clone(), "Bo");
    friend.open(0).assemble();
    assert_eq!(paste(&device, &friend.play.result().to_code()).unwrap().len(), 1);
    let left_as = friend.open(1).move_homeward();

    let mut friend = Friend::resume(share, friend.play.take_progress().unwrap());
    assert_eq!(friend.play.due_round(), Some(1));
    let found = friend.open(1).send([]);
    assert_eq!((found.moves, found.elapsed_ms), (1, left_as.elapsed_ms));
    friend.assemble();
    let taken = paste(&device, &friend.play.result().to_code()).unwrap();
    assert_eq!(Vec::from_iter(taken.iter().map(|result| result.is_new)), [false, true]);
    assert_eq!(device.ranks(&second), [("Bo".into(), Rank::Place(1))]);
}

#[test]
fn a_page_gives_ten_hints_and_they_count_in_the_table() {
    let device = Device::new();
    let large = &jogak_puzzle::builtin::packs().last().unwrap().puzzles[0].id.0;
    let mut friend = Friend::new(shared(&device, large), "Bo");
    friend.open(0);
    (0..10).rev().for_each(|left| assert_eq!(friend.play.hint(false, &|| false), Ok(HintReply::Given { left })));
    assert_eq!(friend.play.hint(false, &|| false), Err(HintFailure::NoHintsLeft));
    friend.send([Input::GiveUp]);
    assert_eq!(paste(&device, &friend.play.result().to_code()).unwrap()[0].outcome.hints, 10);
}

#[test]
fn a_built_in_nonogram_is_titled_with_its_pack() {
    let pack = &jogak_puzzle::builtin::packs()[2];
    assert_eq!(shared(&Device::new(), &pack.puzzles[0].id.0).title.ko, format!("{}, 1번", pack.title.ko));
}
