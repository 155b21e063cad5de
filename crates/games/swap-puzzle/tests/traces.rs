use jogak_swap_puzzle::{Trace, TraceEnd};

#[derive(serde::Deserialize)]
struct Case {
    name: Option<String>,
    expect: TraceEnd,
}

#[test]
fn every_recorded_trace_ends_as_the_independent_model_says() {
    let lines: Vec<&str> = include_str!("pointer.jsonl").lines().collect();
    assert_eq!(lines.len(), 176);
    for (index, line) in lines.iter().enumerate() {
        let case: Case = serde_json::from_str(line).unwrap();
        let end = serde_json::from_str::<Trace>(line).unwrap().replay().unwrap();
        assert_eq!(end, case.expect, "line {}: {:?}", index + 1, case.name);
    }
}
