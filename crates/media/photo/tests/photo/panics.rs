//! No panic leaves the crate. The tests of `error` and `shrink` cover those on worker threads.

use jogak_input::Crop;
use jogak_photo::{PhotoError, Sample, cut, cut_pixels, import, import_watched, thumbnail};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::heic::{GYEONGBOKGUNG, QUARTERS, tiled};
use crate::{FORMATS, file, weave};

fn every_kind() -> Vec<Vec<u8>> {
    let heics = [
        GYEONGBOKGUNG.to_vec(),
        tiled(QUARTERS, (60, 50), 1),
        include_bytes!("../files/quarters/odd-sides.avif").to_vec(),
    ];
    FORMATS.into_iter().map(|format| file(weave(), format)).chain(heics).collect()
}

/// The watcher is called from within the decoding, so its panic takes the way of a decoder's.
#[test]
fn a_panic_in_the_middle_of_any_format_becomes_damage() {
    let watcher = |done: f32| if done > 0.0 { panic!("bad table") } else { true };
    for bytes in every_kind() {
        assert_eq!(import_watched(&bytes, &watcher), Err(PhotoError::Damaged { detail: "bad table".into() }));
    }
}

#[test]
fn every_call_gives_the_same_verdict_on_a_garbled_file() {
    let mut random = Pcg32::seed_from_u64(9);
    for whole in every_kind() {
        let mut refused = 0;
        for round in 0..120 {
            let mut bytes = whole.clone();
            // Some in the header, since no change to a BMP's pixels is a fault.
            for within in [if round % 2 == 0 { 64 } else { whole.len() }, whole.len(), whole.len()] {
                bytes[random.random_range(0..within)] ^= 1 << random.random_range(0..8);
            }
            let verdict = import(&bytes).err();
            assert_eq!(thumbnail(&bytes).err(), verdict);
            assert_eq!(cut(&bytes, Crop::WHOLE).err(), verdict);
            assert_eq!(cut_pixels(&bytes, Crop::WHOLE).err(), verdict);
            assert_eq!(Sample::of(&bytes).err(), verdict);
            refused += usize::from(verdict.is_some());
        }
        assert!(refused > 0);
    }
}
