use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use url::Url;

/// Where a file is.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Path(PathBuf),
    /// Android's `content:` URI, which another app serves.
    Content(Url),
}

impl Address {
    /// `None` for a `content:` URI.
    pub fn into_path(self) -> Option<PathBuf> {
        if let Self::Path(path) = self { Some(path) } else { None }
    }

    /// `None` for what is no file, such as a shared link or text.
    pub fn from_url(url: Url) -> Option<Self> {
        match url.scheme() {
            "content" => Some(Self::Content(url)),
            "file" => url.to_file_path().ok().map(Self::Path),
            _ => None,
        }
    }

    /// The files on a command line, which starts with the program and was typed in `folder`.
    /// Launchers pass `file:` URLs. Options are for the toolkit, up to a `--`.
    pub fn from_command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>, folder: &Path) -> Vec<Self> {
        let (mut addresses, mut takes_options) = (Vec::new(), true);
        for word in words.into_iter().skip(1) {
            let word = word.as_ref();
            if takes_options && word.as_encoded_bytes().starts_with(b"-") {
                takes_options = word != "--";
                continue;
            }
            let url = word.to_str().filter(|word| word.starts_with("file://")).and_then(|word| word.parse().ok());
            addresses.push(url.and_then(Self::from_url).unwrap_or_else(|| Self::Path(folder.join(word))));
        }
        addresses
    }
}
