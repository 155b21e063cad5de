#![cfg(unix)]

use std::{
    ffi::OsStr,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use jogak_documents::Address;

fn paths<const N: usize>(paths: [impl Into<PathBuf>; N]) -> [Address; N] {
    paths.map(|path| Address::Path(path.into()))
}

#[test]
fn a_command_line_names_files_from_the_folder_it_was_typed_in() {
    let words = ["jogak", "a.jogak", "--sync", "/b.non", "file:///c%20d.jpg", "e:f.non", "--", "-g.non"];
    let expected = paths(["/here/a.jogak", "/b.non", "/c d.jpg", "/here/e:f.non", "/here/-g.non"]);
    assert_eq!(Address::from_command_line(words, Path::new("/here")), expected);
}

#[test]
fn a_name_that_is_not_unicode_is_kept() {
    let cp949 = OsStr::from_bytes(b"/\xc1\xfd.non");
    assert_eq!(Address::from_command_line(["jogak".as_ref(), cp949], Path::new("/here")), paths([cp949]));
}

#[test]
fn shared_links_and_texts_are_not_files() {
    for url in ["https://example.com/a.jogak", "data:text/plain,hello"] {
        assert_eq!(Address::from_url(url.parse().unwrap()), None, "{url}");
    }
}
