use image::Rgb;
use jogak_api::{Calls, Fairness, Fault, PhotoForm};
use jogak_input::Crop;
use jogak_photo::Sample;
use jogak_puzzle::{builtin, games::Content};
use jogak_question::{QuestionError, QuestionForm};
use jogak_session::Rank;
use jogak_swap_puzzle::{Grid, Piece};

use crate::rig::{Device, HINT, noise, png};

fn with_aliases(form: PhotoForm, aliases: Vec<String>) -> PhotoForm {
    PhotoForm { question: QuestionForm { aliases, ..form.question }, ..form }
}

fn pieces(content: &Content) -> &jogak_swap_puzzle::Content {
    let Content::Photo(content) = content else { panic!("not a photo puzzle") };
    content
}

#[test]
fn several_photos_make_a_set_that_is_played_in_rounds() {
    let (device, grid) = (Device::new(), Grid::new(2, 2).unwrap());
    (0..3).for_each(|_| device.dialogs.will_pick("a.png", &png(&noise(24))));
    let drafts = device.app.pick_photos().unwrap().unwrap().drafts;
    let forms = drafts.into_iter().map(|draft| PhotoForm::blank(draft.picture, grid));
    let set = device.make(forms.collect()).unwrap();
    assert_eq!(device.titles(), ["Set 1"]);

    let (device, mut next, mut rounds) = (device.relaunch(), Some(set.due.id), Vec::new());
    while let Some(id) = next {
        let due = device.app.item(set.id.clone()).unwrap();
        rounds.push((due.round, due.rounds, due.due.title.en));
        assert!(device.start(&id.0).assemble().is_cleared());
        assert_eq!((due.cleared_rounds, device.standings(&id.0).round), (None, Some((due.round, 3))));
        next = device.standings(&id.0).next;
    }
    assert_eq!(device.app.item(set.id).unwrap().cleared_rounds, Some(3));
    assert_eq!(rounds, [0, 1, 2].map(|round| (round, 3, format!("Round {}", round + 1))));
}

#[test]
fn a_slip_in_one_form_names_its_round_and_keeps_none_of_the_set() {
    let device = Device::new();
    let slip = with_aliases(device.form("B", ""), vec!["Seoul".into()]);
    let fault = Fault::Round { number: 2, cause: Box::new(Fault::PlaceMissing) };
    assert_eq!(device.make(vec![device.form("A", ""), slip]), Err(fault));
    assert_eq!(device.titles(), [""; 0]);
}

#[test]
fn blank_sky_is_warned_of_and_marked_and_a_better_crop_is_offered() {
    let (device, mut pixels) = (Device::new(), noise(480));
    pixels.rows_mut().take(168).flatten().for_each(|pixel| *pixel = Rgb([120, 170, 240]));
    let form = PhotoForm { grid: Grid::new(3, 3).unwrap(), ..device.form_of(&pixels) };
    let judge = |crop| device.app.judge_crop(form.picture.clone(), crop, form.grid).unwrap();
    let Fairness { alike, better } = judge(Crop::WHOLE);
    assert_eq!(alike, [0, 1, 2].map(Piece));
    assert!(judge(better.unwrap()).alike.len() < 3);
    assert_eq!(judge(Crop { y: 0.5, height: 0.5, ..Crop::WHOLE }), Fairness::default());

    let game = device.start(&device.submit(form.clone())).game;
    assert_eq!((game.picture, &pieces(&game.content).alike), (Some(form.picture), &alike));
}

#[test]
fn the_built_in_photos_mark_the_pieces_that_look_alike() {
    let (mut written, mut found) = (Vec::new(), Vec::new());
    for puzzle in builtin::photos() {
        let (picture, content) = (puzzle.picture.as_ref().unwrap(), pieces(&puzzle.content));
        let sample = Sample::of(builtin::picture(picture).unwrap()).unwrap();
        written.push((picture, content.alike.clone()));
        found.push((picture, sample.look_alikes(Crop::WHOLE, content.start.grid())));
    }
    assert_eq!(written, found);
}

#[test]
fn only_the_turned_and_cropped_part_is_kept() {
    let device = Device::new();
    let form = PhotoForm { crop: Crop { turns: 1, height: 0.5, ..Crop::WHOLE }, ..device.form_of(&noise(48)) };
    let whole = form.picture.clone();
    let id = device.submit(form);

    let device = device.relaunch();
    let game = device.start(&id).game;
    let (picture, aspect) = (game.picture.unwrap(), pieces(&game.content).aspect);
    let kept = image::load_from_memory(&device.app.picture(&picture).unwrap()).unwrap();
    assert_eq!((aspect, kept.width(), kept.height()), (2.0, 48, 24));
    assert_eq!(device.app.picture(&whole), None);
}

#[test]
fn a_new_title_or_alias_leaves_the_puzzle_and_its_results_as_they_are() {
    let device = Device::new();
    let id = device.create("Old", "Seoul");
    device.play_as("A");
    device.start(&id).assemble().guess("Seoul");
    let form = with_aliases(PhotoForm { title: "New".into(), ..device.edit(&id) }, vec!["서울".into()]);
    assert_eq!(device.submit(form), id);
    assert_eq!((device.titles(), device.ranks(&id)), (vec!["New".into()], vec![("A".into(), Rank::Place(1))]));
    assert!(device.start(&id).assemble().guess("서울").is_cleared());
}

#[test]
fn a_new_picture_grid_or_place_starts_a_new_table_and_the_old_one_stays() {
    let changes: [fn(&mut PhotoForm); 3] = [
        |form| form.crop.turns = 1,
        |form| form.grid = Grid::new(2, 2).unwrap(),
        |form| form.question.place = "Busan".into(),
    ];
    for change in changes {
        let device = Device::new();
        let old = device.create("Trip", "Seoul");
        device.play_as("A");
        device.start(&old).assemble().guess("Seoul");
        let mut form = device.edit(&old);
        change(&mut form);
        assert_eq!((device.submit(form), device.titles()), (old.clone(), vec!["Trip".into()]));
        let table = device.standings(&old);
        assert_eq!((table.rows.len(), table.earlier.len(), table.earlier[0][0].rank), (0, 1, Rank::Place(1)));
        assert!(device.app.replay(table.earlier[0][0].attempt.clone()).is_ok());
    }
}

#[test]
fn whatever_can_be_made_can_be_sent() {
    let device = Device::new();
    let with_aliases =
        |count| with_aliases(device.form("", "Seoul"), (0..count).map(|number| format!("a{number}")).collect());
    assert_eq!(device.make(vec![with_aliases(201)]), Err(Fault::Question(QuestionError::TooManyNames)));
    assert_eq!(Device::new().receive(&device.export(&device.submit(with_aliases(200)))).len(), 1);
}

#[test]
fn editing_keeps_a_place_in_both_languages() {
    let device = Device::new();
    let id = device.receive(include_bytes!("../../../../media/jogak-file/tests/files/1.jogak")).remove(0);
    assert_eq!(device.submit(device.edit(&id)), id);
    assert!(device.start(&id).assemble().guess("종로구").is_cleared());
}

#[test]
fn a_game_of_ones_own_photo_is_whole_after_a_kill_and_after_a_relaunch() {
    let device = Device::of("A");
    let id = device.submit(PhotoForm { grid: Grid::new(6, 6).unwrap(), ..device.form("", "Seoul") });
    let state = device.start(&id).move_homeward().wait(1_500.0).send([HINT]).move_homeward().state();
    device.app.flush();
    for device in [Device::launch(device.crash_copy()), device.relaunch()] {
        let mut page = device.rejoin();
        assert_eq!(page.state(), state);
        assert!(page.assemble().guess("Seoul").is_cleared());
    }
}
