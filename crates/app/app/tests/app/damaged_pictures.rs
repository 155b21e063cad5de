//! One damaged picture costs that picture, and nothing else.

use std::fs;

use jogak_api::{Calls, Fault, PhotoForm};
use jogak_puzzle::{Label, PuzzleId};

use crate::rig::{Device, HOUSE, HOUSE_PICTURE, database, item, noise};

const PAGE: usize = 4_096;

/// A whole page of the file is lost, or only one bit. Gives a backup from before, and the puzzle's id.
fn each_damage(check: impl Fn(Device, &[u8], &str)) {
    let damages: [fn(&mut [u8]); 2] = [|page| page.fill(0xff), |page| page[PAGE / 2] ^= 1];
    for damage in damages {
        let device = Device::new();
        // Larger than a thumbnail, which would otherwise have the same bytes.
        let form = PhotoForm { title: "Hurt".into(), ..device.form_of(&noise(560)) };
        let jpeg = device.app.picture(&form.picture).unwrap();
        let (id, _) = (device.submit(form), device.create("Fine", ""));
        let (backup, folder) = (device.back_up(), device.quit());

        let (mut bytes, middle) = (fs::read(database(&folder)).unwrap(), &jpeg[jpeg.len() / 2..][..16]);
        let at = bytes.windows(middle.len()).position(|part| part == middle).unwrap();
        damage(&mut bytes[at / PAGE * PAGE..][..PAGE]);
        fs::write(database(&folder), bytes).unwrap();
        check(Device::launch(folder), &backup, &id);
    }
}

#[test]
fn the_puzzle_is_named_the_rest_is_backed_up_and_a_good_backup_repairs_it() {
    each_damage(|device, good, id| {
        let other = Device::new();
        other.restore(&device.back_up());
        assert!(other.start(&other.shelved()[0].due.id.0).assemble().is_cleared());

        let (shelf, title) = (device.app.shelf().unwrap(), Label::typed("Hurt"));
        assert_eq!((shelf.trouble, shelf.damaged), (None, vec![title.clone()]));
        assert_eq!(device.app.start(PuzzleId(id.into())), Err(Fault::PictureDamaged { title }));

        assert_eq!(device.restore(good).puzzles, 1);
        assert_eq!(device.app.shelf().unwrap().damaged, []);
        assert!(device.start(id).assemble().is_cleared());
    });
}

#[test]
fn it_can_be_deleted_for_good_and_saving_goes_on() {
    each_damage(|device, _, id| {
        device.app.delete(item(id)).unwrap();
        device.app.empty_bin().unwrap();
        device.start(HOUSE).paint(HOUSE_PICTURE);
        let device = device.relaunch();
        assert_eq!((device.titles(), device.ranks(HOUSE).len()), (vec!["Fine".into()], 1));
        assert_eq!(Device::new().restore(&device.back_up()).puzzles, 1);
    });
}
