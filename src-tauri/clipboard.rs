use jogak_app::Pasted;

/// Files come first: a file manager may offer an icon beside them, and only a file has its GPS.
#[cfg(desktop)]
pub fn read() -> Pasted {
    let Ok(mut clipboard) = arboard::Clipboard::new() else { return Pasted::Nothing };
    if let Some(paths) = clipboard.get().file_list().ok().filter(|paths| !paths.is_empty()) {
        // A list of URIs ends its lines with CRLF, and the CR comes along.
        let file = |path: &std::path::PathBuf| {
            jogak_app::PickedFile::at(path.to_string_lossy().trim_end_matches('\r').as_ref())
        };
        return Pasted::Files(paths.iter().map(file).collect());
    }
    match clipboard.get_image() {
        Ok(image) => {
            Pasted::Pixels { width: image.width as u32, height: image.height as u32, rgba: image.bytes.into() }
        }
        Err(_) => clipboard.get_text().map_or(Pasted::Nothing, Pasted::Text),
    }
}

#[cfg(mobile)]
pub fn read() -> Pasted {
    Pasted::Nothing
}
