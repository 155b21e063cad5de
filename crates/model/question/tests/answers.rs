use jogak_question::{AnswerError, Answers, Verdict, Verdict::*};

#[track_caller]
fn check(place: &str, guesses: &[(&str, Verdict)]) {
    let answers = Answers::new([place]).expect("a usable place");
    for &(guess, verdict) in guesses {
        assert_eq!(answers.judge(guess), verdict, "{guess:?} for {place:?}");
    }
}

#[test]
fn case_width_spacing_and_punctuation_do_not_matter() {
    check("St. John's", &[("stjohns", Right), ("ＳＴ　ＪＯＨＮ’Ｓ", Right), ("st\u{200b}john-s 📍\u{fe0f}", Right)]);
    check("Gießen", &[("GIESSEN", Right)]);
    check("Hawaiʻi", &[("Hawai'i", Right), ("hawai´i", Right)]);
    check("서울 종로구", &[("서울\u{3164}종로구", Right), ("\u{1109}\u{1165}울종로구", Right)]);
}

#[test]
fn latin_letters_lose_accents_and_strokes() {
    check("Łódź", &[("lodz", Right)]);
    check("Tromsø", &[("TROMSO", Right)]);
    check("Đà Nẵng", &[("da nang", Right)]);
    check("Diyarbakır", &[("DİYARBAKIR", Right), ("diyarbakir", Right)]);
}

#[test]
fn other_scripts_keep_their_marks() {
    check("が", &[("か", Wrong), ("か\u{3099}", Right)]);
    check("ｶﾞ", &[("ガ", Right)]);
    check("Йошкар", &[("иошкар", Close)]);
}

#[test]
fn a_part_of_two_or_more_characters_is_close() {
    check("서울특별시 종로구", &[("종로", Close), ("종", Wrong), ("부산", Wrong)]);
}

#[test]
fn a_guess_that_holds_the_answer_is_close_up_to_three_times_its_length() {
    check("Rome", &[("Rome, Italy ABC", Close), ("Rome, Italy ABCD", Wrong)]);
}

#[test]
fn one_typo_is_close_from_four_letters_or_jamo() {
    check("Paris", &[("Pariz", Close), ("Pris", Close), ("Parris", Close), ("Prais", Wrong)]);
    check("Rio", &[("Ria", Wrong)]);
    check("제주", &[("재주", Close), ("젠주", Close), ("재즈", Wrong)]);
    check("섬", &[("솜", Wrong)]);
    check("がっこ", &[("かっこ", Wrong)]);
}

#[test]
fn empty_and_overlong_guesses_are_wrong() {
    let padded = |length| format!("{:length$}", "Paris");
    check("Paris", &[("", Wrong), (" ?! ", Wrong), (&padded(80), Right), (&padded(81), Wrong)]);
}

#[test]
fn a_name_that_is_long_only_by_its_spaces_is_right_as_written() {
    let place = ["Road"; 20].join(" ");
    check(&place, &[(&place, Right), (&"Road".repeat(20), Right), (&place.to_lowercase(), Wrong)]);
}

#[test]
fn the_best_verdict_among_the_aliases_counts() {
    let answers = Answers::new(["서울특별시 종로구", "종로"]).unwrap();
    assert_eq!(answers.judge("종로"), Right);
}

#[test]
fn an_answer_that_nobody_could_type_is_refused() {
    assert_eq!(Answers::new(["Paris", " ★ "]), Err(AnswerError::Blank(" ★ ".into())));
    let long = "a".repeat(81);
    assert_eq!(Answers::new([&*long]), Err(AnswerError::TooLong(long.clone())));
}
