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
    check("Paris", &[("Pariz", Close), ("Pris", Close), ("Parris", Close), ("Prais", Close), ("Pirsa", Wrong)]);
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

#[test]
fn abbreviations_are_spelt_out_and_a_leading_the_is_dropped() {
    check("St. Paul's", &[("Saint Pauls", Right), ("the saint paul's", Right), ("Mount Pauls", Wrong)]);
    check("Wall Street", &[("wall st.", Right)]);
    check("Mount Fuji", &[("Mt.Fuji", Right), ("MtFuji", Wrong)]);
    check("Ft Worth", &[("fort worth", Right)]);
    check("Trinidad & Tobago", &[("trinidad and tobago", Right), ("Trinidad Tobago", Right)]);
    check("The Hague", &[("hague", Right), ("the", Close)]);
    check("Thebes", &[("bes", Close)]);
}

#[test]
fn ligatures_are_their_letters() {
    check("Ærøskøbing", &[("aeroskobing", Right)]);
    check("Sacré-Cœur", &[("sacre coeur", Right)]);
    check("Þingvellir", &[("Thingvellir", Right)]);
}

#[test]
fn loose_jamo_are_the_syllables_that_they_spell() {
    check("서울", &[("ㅅㅓㅇㅜㄹ", Right), ("서우ㄹ", Right), ("ㅅㅓㅇㅡㄹ", Close)]);
    check("광화문", &[("ㄱㅗㅏㅇㅎㅗㅏㅁㅜㄴ", Right), ("ㄱㅘㅇㅎㅘㅁㅜㄴ", Right)]);
    check("닭섬", &[("ㄷㅏㄹㄱㅅㅓㅁ", Right), ("ㄷㅏㄺㅅㅓㅁ", Right)]);
    check("달성", &[("ㄷㅏㄹㅅㅓㅇ", Right)]);
    for syllable in '가'..='힣' {
        assert_eq!(jogak_question::fold(&format!("{syllable}아")), format!("{syllable}아"));
    }
}

#[test]
fn what_holds_the_place_is_wider_even_if_it_is_part_of_its_name() {
    let answers = Answers::new(["도쿄타워"]).unwrap().within(&["도쿄".into(), "Japan".into(), "도쿄 타워".into()]);
    assert_eq!(
        ["도쿄", "JAPAN", "도쿄타워", "타워", "Korea"].map(|guess| answers.judge(guess)),
        [Wider, Wider, Right, Close, Wrong]
    );
}
