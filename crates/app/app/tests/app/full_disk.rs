use jogak_api::{Calls, Fault, PhotoForm};
use jogak_question::QuestionForm;

use crate::rig::{Device, HOUSE, run_sql};

/// SQLite reports a table that has run out of row ids just as it reports a full disk.
fn fill_disk(device: &Device, table: &str) {
    let sql = format!(
        "CREATE TABLE disk (id INTEGER PRIMARY KEY AUTOINCREMENT);
        INSERT INTO disk VALUES ({});
        CREATE TRIGGER no_room AFTER INSERT ON {table} BEGIN INSERT INTO disk VALUES (NULL); END",
        i64::MAX
    );
    run_sql(&device.folder, &sql);
}

fn make_room(device: &Device) {
    run_sql(&device.folder, "DROP TRIGGER no_room");
}

#[test]
fn nothing_is_half_kept_and_the_form_works_once_there_is_room() {
    let (device, other) = (Device::new(), Device::of("B"));
    let form = PhotoForm {
        title: "New".into(),
        question: QuestionForm::typed("Busan"),
        ..device.edit(&device.create("Old", "Seoul"))
    };
    let file = other.export(&other.create("Theirs", ""));

    fill_disk(&device, "versions");
    assert_eq!(device.make(vec![form.clone()]), Err(Fault::DiskFull));
    assert_eq!([device.refusal(&file), device.refusal(&other.back_up())], [Fault::DiskFull, Fault::DiskFull]);
    assert_eq!((device.titles(), device.names()), (vec!["Old".into()], vec![]));

    make_room(&device);
    device.submit(form);
    assert_eq!(device.titles(), ["New"]);
}

#[test]
fn a_move_that_cannot_be_saved_is_told_of_and_saved_once_there_is_room() {
    let device = Device::new();
    let mut page = device.start(HOUSE);
    device.app.flush();
    fill_disk(&device, "actions");
    page.despite(Fault::DiskFull).stroke((2, 0), (2, 3));
    assert_eq!(device.app.shelf().unwrap().trouble, Some(Fault::DiskFull));

    make_room(&device);
    assert_eq!(device.app.shelf().unwrap().trouble, None);
    assert_eq!(device.relaunch().rejoin().row(2), "####.");
}
