#![no_main]

use jogak_fuzzing::RELAY;

libfuzzer_sys::fuzz_target!(
    init: RELAY.prepare(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/", env!("CARGO_BIN_NAME"))),
    |input: &[u8]| {
        (RELAY.check)(input);
    }
);
