use jogak_api::{Fault, Language, Settings};
use jogak_store::SettingsRecord;

use crate::App;

const TAGS: [(Language, &str); 2] = [(Language::En, "en"), (Language::Ko, "ko")];

pub(crate) fn read(app: &App) -> Result<Settings, Fault> {
    let (SettingsRecord { language, sound, auto_cross, is_dark, text_percent, hides_clock, patterns }, usual) =
        (app.storage.with(|store| store.settings())?, Settings::default());
    Ok(Settings {
        language: TAGS.into_iter().find(|(_, tag)| language.as_deref() == Some(tag)).map(|(language, _)| language),
        sound: sound.unwrap_or(usual.sound),
        auto_cross: auto_cross.unwrap_or(usual.auto_cross),
        is_dark,
        text_percent: text_percent.unwrap_or(usual.text_percent),
        hides_clock: hides_clock.unwrap_or(usual.hides_clock),
        patterns: patterns.unwrap_or(usual.patterns),
    })
}

pub(crate) fn write(
    app: &App,
    Settings { language, sound, auto_cross, is_dark, text_percent, hides_clock, patterns }: Settings,
) -> Result<(), Fault> {
    let language = TAGS.into_iter().find(|(named, _)| Some(*named) == language).map(|(_, tag)| tag.into());
    app.storage.with(|store| {
        store.set_settings(&SettingsRecord {
            language,
            sound: Some(sound),
            auto_cross: Some(auto_cross),
            is_dark,
            text_percent: Some(text_percent),
            hides_clock: Some(hides_clock),
            patterns: Some(patterns),
        })
    })
}
