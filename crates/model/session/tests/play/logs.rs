//! Stores and rooms hold actions as this JSON, so none of it may change.

use jogak_session::Action;

const ACTIONS: &str = r#"{"move":{"grabbed":0,"target":3}}
"hint"
{"paint":{"ink":"pencil_filled","spots":[{"row":1,"col":2}]}}
{"paint":{"ink":"filled","spots":[]}}
{"paint":{"ink":"filled_b","spots":[]}}
{"paint":{"ink":"pencil_filled_l","spots":[]}}
{"paint":{"ink":"pencil_crossed","spots":[]}}
{"paint":{"ink":"crossed","spots":[]}}
{"paint":{"ink":"blank","spots":[]}}
{"hinted":{"crossing":{"line":{"row":0},"before":["unknown","filled"],"settled":[[0,"filled_c"]],"ruled_out":[[0,"crossed"]]}}}
"keep_pencil"
"drop_pencil"
{"tick":{"line":{"row":1},"index":0}}
{"hinted":{"mistake":{"spot":{"row":0,"col":1},"mark":"crossed"}}}
{"hint_sent":{"mistake":{"spot":{"row":0,"col":1},"mark":"crossed"}}}
"undo"
"redo"
"restart"
{"guess":"close"}
{"wrong_pick":"Rome"}
{"year":2018}
{"made_together":{"hints":2,"moves":7}}
"give_up"
"time_up""#;

#[test]
fn every_action_is_written_as_it_is_read() {
    for line in ACTIONS.lines() {
        let action: Action = serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(serde_json::to_string(&action).unwrap(), line);
    }
}
