//! A 2×2 photo has a par of 16 s.

use jogak_game::Label;
use jogak_question::{Opening, Pin, Question, Scale, Spot};
use jogak_session::{Action, Ending, Input, Outcome, Phase};

use crate::page::{HINT, Page};

fn asking(decoys: &[&str]) -> Page {
    let decoys = decoys.iter().map(|decoy| Label::typed(decoy)).collect();
    Page::photo(&[1, 0, 2, 3], Some(Question { place: Label::typed("Paris"), decoys, ..Question::default() }))
}

fn assemble_after(page: &mut Page, seconds: u32) {
    (0..seconds).for_each(|_| _ = page.wait(1_000.0));
    page.drag((50.0, 50.0), (150.0, 50.0));
}

fn answer(page: &mut Page, guesses: &[&str]) -> Outcome {
    page.send(guesses.iter().map(|&guess| Input::Guess(guess.into())));
    page.session.outcome().expect("an end")
}

#[test]
fn speed_is_worth_half_at_par_and_hints_come_off_it_alone() {
    for (seconds, hints, points, stars) in
        [(0, 0, 1_000, 3), (16, 0, 700, 3), (48, 0, 550, 2), (16, 1, 650, 2), (80, 3, 400, 2)]
    {
        let mut page = asking(&[]);
        page.send(vec![HINT; hints]);
        assemble_after(&mut page, seconds);
        // Thinking about the place costs nothing.
        page.wait(4_000.0);
        let outcome = answer(&mut page, &["Paris"]);
        assert_eq!((outcome.picture_points, outcome.stars), (points, stars), "{seconds} s, {hints} hints");
    }
}

#[test]
fn a_typed_place_loses_100_a_wrong_guess_down_to_500_and_a_picked_one_counts_only_at_first() {
    let place_points = |decoys: &[&str], wrong: usize| {
        let mut page = asking(decoys);
        assemble_after(&mut page, 0);
        answer(&mut page, &[vec!["Rome"; wrong], vec!["Pariz"; usize::from(decoys.is_empty())], vec!["Paris"]].concat())
            .place_points
    };
    assert_eq!([0, 2, 9].map(|wrong| place_points(&[], wrong)), [1_000, 800, 500].map(Some));
    assert_eq!([0, 1].map(|wrong| place_points(&["Rome"], wrong)), [1_000, 0].map(Some));
}

#[test]
fn a_pin_earns_by_its_distance_and_the_maps_scale_and_clears_from_500() {
    let end = |scale, degrees_off: f64| {
        let spot = Spot::new(0.0, 179.99);
        let pin = Some(Pin { spot, opening: Opening::around(spot, scale) });
        let mut page =
            Page::photo(&[1, 0, 2, 3], Some(Question { place: Label::typed("Sea"), pin, ..Question::default() }));
        page.send([Input::Pin(spot)]);
        assemble_after(&mut page, 0);
        page.send([Input::Guess("Sea".into()), Input::Pin(Spot::new(0.0, 179.99 + degrees_off)), Input::Pin(spot)]);
        page.resume();
        page.session.outcome().map(|outcome| (outcome.place_points.unwrap_or_default(), outcome.ending()))
    };
    // A degree is 111.2 km.
    assert_eq!(end(Scale::Region, 0.017), Some((1_000, Ending::Cleared)));
    assert_eq!(end(Scale::Region, 0.18), Some((513, Ending::Cleared)));
    assert_eq!(end(Scale::Region, 1.0), Some((25, Ending::Missed)));
    assert_eq!(end(Scale::Country, 1.0), Some((476, Ending::Missed)));
    assert_eq!(end(Scale::World, 1.0), Some((929, Ending::Cleared)));
}

#[test]
fn a_wider_answer_costs_nothing() {
    let question = Question { place: Label::typed("Paris"), wider: vec!["France".into()], ..Question::default() };
    let mut page = Page::photo(&[1, 0, 2, 3], Some(question));
    assemble_after(&mut page, 0);
    assert_eq!(answer(&mut page, &["France", "Paris"]).place_points, Some(1_000));
}

#[test]
fn a_wrong_choice_stays_struck_out_and_is_charged_once() {
    let mut page = asking(&["Rome", "Oslo"]);
    assemble_after(&mut page, 0);
    page.send([Input::Guess("Rome".into())]);
    page.resume();
    assert!(matches!(&page.send([]).phase, Phase::Asking { struck_out, .. } if *struck_out == ["Rome"]));
    assert_eq!(answer(&mut page, &["Rome", "Paris"]).wrong_guesses, 1);
}

#[test]
fn giving_up_differs_from_being_cut_off_and_either_earns_less_than_any_whole_picture() {
    let end = |is_whole, action| {
        let mut page = asking(&[]);
        if is_whole {
            assemble_after(&mut page, 16);
        }
        page.session.take(action).unwrap();
        page.session.outcome().map(|outcome| (outcome.ending(), outcome.points(), outcome.stars))
    };
    // The bottom row is joined from the start: one of three joins.
    assert_eq!(end(false, Action::GiveUp), Some((Ending::GaveUp, 133, 0)));
    assert_eq!(end(false, Action::TimeUp), Some((Ending::NotFinished, 133, 0)));
    assert_eq!(end(true, Action::GiveUp), Some((Ending::GaveUp, 700, 1)));
    assert_eq!(end(true, Action::TimeUp), Some((Ending::Missed, 700, 1)));
}
