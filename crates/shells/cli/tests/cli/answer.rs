use crate::run;

#[test]
fn every_verdict_is_a_result() {
    for (guess, verdict) in [("jongno gu", "right\n"), ("종로", "close\n"), ("부산", "wrong\n"), ("", "wrong\n")] {
        let run = run(&[], &["answer", "--place", "서울특별시 종로구", "--alias", "Jongno-gu", guess]);
        assert_eq!((run.code, &*run.out), (Some(0), verdict));
    }
}

#[test]
fn a_blank_place_is_bad_input_and_a_missing_one_wrong_usage() {
    let blank = run(&[], &["answer", "--place", "?!", "Paris"]);
    assert_eq!(blank.code, Some(1));
    assert!(blank.err.contains("no letter or digit"), "{}", blank.err);
    assert_eq!(run(&[], &["answer", "Paris"]).code, Some(2));
}
