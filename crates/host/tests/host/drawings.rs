use image::{Rgb, RgbImage};
use jogak_api::{Calls, Delivery, DrawingForm, Editing, Fault, PhotoForm, PuzzleId};
use jogak_formats::Format;
use jogak_maker::{MakeError, Options, Size};
use jogak_nonogram::Board;
use jogak_play::Phase;
use jogak_tiles::Crop;

use crate::rig::{App, HOUSE_PICTURE};

fn drawing(rows: &[&str]) -> DrawingForm {
    DrawingForm { cells: Board::from_rows(rows).unwrap(), title: "Mine".into(), subject: "Hut".into(), replaces: None }
}

#[test]
fn a_nonogram_from_a_photo_travels_with_its_photo_and_place() {
    let app = App::new();
    let disc = |x: u32, y: u32| Rgb([if x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2) < 1200 { 20 } else { 230 }; 3]);
    let (form, size) = (app.form_of(&RgbImage::from_fn(100, 100, disc)), Size::new(8, 8).unwrap());
    let cells = app.host.render(form.picture.clone(), Crop::WHOLE, size, Options::default()).unwrap().remove(0).board;
    let id = app.submit(PhotoForm { cells: Some(cells.clone()), place: "Moon".into(), ..form });
    assert_eq!(app.submit(PhotoForm { title: "Renamed".into(), ..app.edit(&id) }), id);

    let friend = App::new();
    let mut page = friend.start(&friend.receive(&app.export(&[&id]))[0]);
    assert!(friend.host.picture(page.sitting.scene.picture().unwrap()).is_some());
    page.paint(&Vec::from_iter(cells.to_rows().iter().map(String::as_str)));
    assert!(matches!(page.view.phase, Phase::Asking { .. }));
    assert!(page.guess("moon").is_cleared());

    let blank = app.form_of(&RgbImage::new(100, 100)).picture;
    assert_eq!(app.host.render(blank, Crop::WHOLE, size, Options::default()), Err(Fault::Make(MakeError::Blank)));
}

#[test]
fn a_drawing_is_kept_only_once_line_logic_solves_it() {
    let app = App::new();
    assert_eq!(app.host.keep_drawing(drawing(&["..", ".."])), Err(Fault::NothingDrawn));
    let ambiguous = drawing(&["#.", ".#"]);
    assert_eq!(app.host.keep_drawing(ambiguous.clone()), Err(Fault::NeedsGuessing));
    assert_eq!(app.titles(), [""; 0]);
    let cells = app.host.repair(ambiguous.cells.clone()).unwrap();
    app.host.keep_drawing(DrawingForm { cells, ..ambiguous }).unwrap();
    assert_eq!(app.titles(), ["Mine"]);
}

#[test]
fn a_drawing_is_edited_and_exported() {
    let app = App::new();
    let id = app.host.keep_drawing(drawing(HOUSE_PICTURE)).unwrap().id;
    let Ok(Editing::Drawing(form)) = app.host.edit(id.clone()) else { panic!("no drawing") };
    assert_eq!(form, DrawingForm { replaces: Some(id.clone()), ..drawing(HOUSE_PICTURE) });
    for format in [Format::Non, Format::Xml] {
        let file =
            app.dialogs.saved_by(|| assert_eq!(app.host.export_nonogram(id.clone(), format), Ok(Delivery::Saved)));
        let sheet = jogak_formats::read(&file, None).unwrap().puzzles.remove(0).unwrap();
        assert!(sheet.puzzle.is_won_by(&form.cells) && sheet.title.as_deref() == Some("Mine"), "{format:?}");
    }

    let changed = app.host.keep_drawing(DrawingForm { replaces: form.replaces, ..drawing(&["##", "#."]) }).unwrap();
    assert_ne!(changed.id, id);
    assert_eq!((app.titles(), app.binned_titles()), (vec!["Mine".to_owned()], vec!["Mine".to_owned()]));
}

#[test]
fn each_day_has_its_own_game_even_when_its_picture_comes_round_again() {
    let app = App::new();
    let [today, ten_weeks_on] = [20_000, 20_070].map(PuzzleId::of_day);
    let scene = app.start(&today.0).stroke((0, 0), (0, 0)).sitting.scene.clone();
    assert_eq!(app.host.shelf().unwrap().resume.map(|card| card.id), Some(today));
    assert!(!app.host.card(ten_weeks_on.clone()).unwrap().begun);
    assert_eq!(app.start(&ten_weeks_on.0).sitting.scene, scene);
}
