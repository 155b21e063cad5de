#![no_main]

use jogak_fuzzing::PUZZLE_FILE;

libfuzzer_sys::fuzz_target!(
    init: PUZZLE_FILE.prepare(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/", env!("CARGO_BIN_NAME"))),
    |input: &[u8]| {
        (PUZZLE_FILE.check)(input);
    }
);
