use jogak_places::{question, suggest};
use jogak_question::{Ask, Question, QuestionForm, Scale, Spot, Verdict};

const GYEONGBOKGUNG: (f64, f64) = (37.579_62, 126.977_04);
const TOKYO_TOWER: (f64, f64) = (35.6586, 139.7454);
const BULGUKSA: (f64, f64) = (35.7901, 129.332);

/// As the form stands after picking a photo that was taken there.
fn form(ask: Ask, (lat, lon): (f64, f64)) -> QuestionForm {
    let place = suggest(lat, lon).first().map(|found| found.place.ko.clone()).unwrap_or_default();
    QuestionForm { ask, place, spot: Some(Spot::new(lat, lon)), ..QuestionForm::default() }
}

fn asked(form: QuestionForm) -> Question {
    let question = question(&[form], 0).unwrap();
    question.check().unwrap();
    question
}

#[test]
fn true_answers_clear_and_broad_ones_are_told_so() {
    for (at, right, wider, wrong) in [
        (
            GYEONGBOKGUNG,
            &["경복궁", "gyeongbokgung", "Gyeongbok Palace", "서울 경복궁", "Gyeongbokgung, Seoul"][..],
            &["서울", "종로구", "Korea"][..],
            "창덕궁",
        ),
        (TOKYO_TOWER, &["도쿄타워", "도쿄 타워", "tokyo tower"], &["도쿄", "Tokyo", "일본"], "오사카"),
    ] {
        let question = asked(form(Ask::Typed, at));
        right.iter().for_each(|guess| assert_eq!(question.judge(guess), Verdict::Right, "{guess}"));
        wider.iter().for_each(|guess| assert_eq!(question.judge(guess), Verdict::Wider, "{guess}"));
        assert_eq!(question.judge(wrong), Verdict::Wrong);
        assert_ne!(question.judge(&format!("{wrong} {}", right[0])), Verdict::Right);
    }
}

#[test]
fn a_finer_true_answer_clears_a_broad_place() {
    let question = asked(QuestionForm { place: "서울".into(), ..form(Ask::Typed, GYEONGBOKGUNG) });
    for guess in ["Seoul", "종로구", "경복궁"] {
        assert_eq!(question.judge(guess), Verdict::Right, "{guess}");
    }
    assert_eq!(question.judge("한국"), Verdict::Wider);
}

#[test]
fn a_place_of_the_makers_own_is_not_cleared_by_the_landmark_there() {
    let question = asked(QuestionForm { place: "할머니 댁".into(), ..form(Ask::Typed, GYEONGBOKGUNG) });
    assert_eq!(["할머니댁", "서울"].map(|guess| question.judge(guess)), [Verdict::Right, Verdict::Wider]);
    assert_ne!(question.judge("경복궁"), Verdict::Right);
}

#[test]
fn wrong_choices_are_of_the_same_kind_and_near() {
    let question = asked(form(Ask::Choices, GYEONGBOKGUNG));
    assert_eq!(question.choices().len(), 4);
    assert!(
        question.decoys.iter().all(|decoy| decoy.ko.ends_with('궁') && decoy.en.contains("Palace")),
        "{question:?}"
    );
}

#[test]
fn some_wrong_choices_come_from_the_same_trip() {
    let forms = [GYEONGBOKGUNG, BULGUKSA].map(|at| form(Ask::Choices, at));
    assert_eq!(question(&forms, 0).unwrap().decoys[0].ko, "불국사");
}

#[test]
fn no_choice_stands_out_from_the_others() {
    let choices = |place: &str, at| QuestionForm { place: place.into(), ..form(Ask::Choices, at) };
    let forms = [choices("도쿄", TOKYO_TOWER), choices("경주", BULGUKSA), choices("Paris", (48.86, 2.35))];
    let decoys = |index| Vec::from_iter(question(&forms, index).unwrap().decoys.into_iter().map(|decoy| decoy.ko));
    assert!(decoys(0).contains(&"오사카".into()) && !decoys(0).contains(&"파리".into()), "{:?}", decoys(0));
    assert!(decoys(1).iter().all(|decoy| decoy.ends_with(['시', '군'])), "{:?}", decoys(1));
    assert_eq!(asked(choices("할머니 댁", GYEONGBOKGUNG)).ask(), Ask::Typed);
}

#[test]
fn anywhere_on_land_has_three_wrong_choices_of_which_none_is_true() {
    let spots =
        [(37.41, 127.52), (35.2, 126.9), (33.5, 126.52), (48.3, 11.9), (40.1, -83.0), (-33.0, 151.6), (10.0, 105.8)];
    for at in spots {
        let here = suggest(at.0, at.1);
        for found in &here {
            let question = asked(QuestionForm { place: found.place.ko.clone(), ..form(Ask::Choices, at) });
            assert_eq!(question.decoys.len(), 3, "{question:?}");
            let is_true = |name: &str| here.iter().any(|found| found.place.answers_to(name));
            assert!(!question.decoys.iter().any(|decoy| is_true(&decoy.ko)), "{question:?}");
        }
    }
}

#[test]
fn a_typed_name_finds_wrong_choices_without_a_spot_and_an_unknown_one_is_typed() {
    let choices = |place| asked(QuestionForm { ask: Ask::Choices, ..QuestionForm::typed(place) });
    assert_eq!([choices("Paris").decoys.len(), choices("해운대").decoys.len()], [3, 3]);
    assert_eq!(choices("Grandma's garden").ask(), Ask::Typed);
}

#[test]
fn only_a_pin_keeps_the_spot_and_it_is_rounded() {
    for ask in [Ask::Typed, Ask::Choices] {
        assert_eq!(asked(form(ask, GYEONGBOKGUNG)).pin, None);
    }
    assert_eq!(asked(form(Ask::Pin, GYEONGBOKGUNG)).pin.unwrap().spot, Spot::new(37.58, 126.98));
}

#[test]
fn the_rounds_of_a_trip_share_a_map_unless_the_maker_says_otherwise() {
    let mut forms = [GYEONGBOKGUNG, (33.4581, 126.9425), TOKYO_TOWER].map(|at| form(Ask::Pin, at));
    forms[2].scale = Some(Scale::World);
    let scales = [0, 1, 2].map(|index| question(&forms, index).unwrap().pin.unwrap().opening.scale);
    assert_eq!(scales, [Scale::Country, Scale::Country, Scale::World]);
}

#[test]
fn a_pin_on_the_open_sea_is_named_by_its_degrees() {
    assert_eq!(asked(form(Ask::Pin, (30.0, -40.0))).place.en, "30.0°, -40.0°");
}

#[test]
fn an_easy_game_gets_four_choices_however_the_place_was_asked() {
    let own = |place: &str| Question { place: jogak_game::Label::typed(place), ..Question::default() };
    for question in [
        asked(form(Ask::Typed, BULGUKSA)),
        asked(form(Ask::Pin, TOKYO_TOWER)),
        own("할머니 댁"),
        own("Our garden"),
        own("Paris"),
    ] {
        let easy = jogak_places::with_choices(question.clone());
        easy.check().unwrap();
        let is_right = |choice: &&jogak_game::Label| easy.judge(&choice.en) == Verdict::Right;
        assert_eq!(
            (easy.ask(), easy.choices().len(), easy.choices().iter().filter(is_right).count()),
            (Ask::Choices, 4, 1)
        );
        assert_eq!(easy.judge(&question.place.en), Verdict::Right);
        assert!(
            easy.decoys.iter().all(|decoy| decoy.ko.is_ascii() == easy.place.ko.is_ascii() || !decoy.en.is_ascii()),
            "{easy:?}"
        );
    }
}
