use image::{Rgb, RgbImage};
use jogak_api::{Calls, Delivery, DrawingForm, Editing, Fault, PhotoForm};
use jogak_input::Crop;
use jogak_nonogram::Board;
use jogak_nonogram_files::Format;
use jogak_nonogram_maker::{MakeError, Options, Size};
use jogak_puzzle::PuzzleId;
use jogak_question::QuestionForm;
use jogak_session::Phase;

use crate::rig::{Device, HOUSE_PICTURE, item};

fn drawing(rows: &[&str]) -> DrawingForm {
    DrawingForm {
        cells: Board::from_rows(rows).unwrap(),
        title: "Mine".into(),
        subject: "Hut".into(),
        maker: None,
        replaces: None,
    }
}

#[test]
fn a_nonogram_from_a_photo_travels_with_its_photo_and_place() {
    let device = Device::new();
    let disc = |x: u32, y: u32| Rgb([if x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2) < 1200 { 20 } else { 230 }; 3]);
    let (form, size) = (device.form_of(&RgbImage::from_fn(100, 100, disc)), Size::new(8, 8).unwrap());
    let cells = device.app.render(form.picture.clone(), Crop::WHOLE, size, Options::default()).unwrap().remove(0).board;
    let id = device.submit(PhotoForm { cells: Some(cells.clone()), question: QuestionForm::typed("Moon"), ..form });
    assert_eq!(device.submit(PhotoForm { title: "Renamed".into(), ..device.edit(&id) }), id);

    let friend = Device::new();
    let mut page = friend.start(&friend.receive(&device.export(&id))[0]);
    assert!(friend.app.picture(page.game.picture.as_ref().unwrap()).is_some());
    page.paint(&Vec::from_iter(cells.to_rows().iter().map(String::as_str)));
    assert!(matches!(page.view.phase, Phase::Asking { .. }));
    assert!(page.guess("moon").is_cleared());

    let blank = device.form_of(&RgbImage::new(100, 100)).picture;
    assert_eq!(device.app.render(blank, Crop::WHOLE, size, Options::default()), Err(Fault::Make(MakeError::Blank)));
}

#[test]
fn a_drawing_is_kept_only_once_line_logic_solves_it() {
    let device = Device::new();
    assert_eq!(device.app.keep_drawing(drawing(&["..", ".."])), Err(Fault::NothingDrawn));
    let ambiguous = drawing(&["#.", ".#"]);
    assert_eq!(device.app.keep_drawing(ambiguous.clone()), Err(Fault::NeedsGuessing));
    assert_eq!(device.titles(), [""; 0]);
    let cells = device.app.repair(ambiguous.cells.clone()).unwrap();
    device.app.keep_drawing(DrawingForm { cells, ..ambiguous }).unwrap();
    assert_eq!(device.titles(), ["Mine"]);
}

#[test]
fn a_drawing_is_edited_and_exported() {
    let device = Device::new();
    let id = device.app.keep_drawing(drawing(HOUSE_PICTURE)).unwrap().due.id;
    let Ok(Editing::Drawing(form)) =
        device.app.edit(jogak_puzzle::ItemId::Puzzle(id.clone()), None, jogak_api::Language::En)
    else {
        panic!("no drawing")
    };
    assert_eq!(
        form,
        DrawingForm {
            replaces: Some(id.clone()),
            maker: form.maker.clone(),
            cells: drawing(HOUSE_PICTURE).cells.settled(),
            ..drawing(HOUSE_PICTURE)
        }
    );
    for format in [Format::Non, Format::Xml] {
        let file =
            device.dialogs.saved_by(|| assert_eq!(device.app.export_nonogram(id.clone(), format), Ok(Delivery::Saved)));
        let sheet = jogak_nonogram_files::read(&file, None).unwrap().puzzles.remove(0).unwrap();
        assert!(sheet.puzzle.is_won_by(&form.cells) && sheet.title.as_deref() == Some("Mine"), "{format:?}");
    }

    let changed = device.app.keep_drawing(DrawingForm { replaces: form.replaces, ..drawing(&["##", "#."]) }).unwrap();
    assert_eq!((changed.due.id, device.start(&id.0).row(0)), (id.clone(), "..".into()));
    assert_eq!((device.titles(), device.binned_titles()), (vec!["Mine".to_owned()], vec![]));
}

#[test]
fn each_day_has_its_own_game_even_when_its_picture_comes_round_again() {
    let device = Device::new();
    let [today, ten_weeks_on] = [20_000, 20_070].map(PuzzleId::of_ten_week_day);
    let content = device.start(&today.0).stroke((0, 0), (0, 0)).game.content.clone();
    assert_eq!(device.app.shelf().unwrap().resume.map(|card| card.id), Some(today));
    assert!(!device.app.item(item(&ten_weeks_on.0)).unwrap().due.begun);
    assert_eq!(device.start(&ten_weeks_on.0).game.content, content);
}
