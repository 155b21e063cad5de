use jogak_api::{Client, Language, Settings};
use leptos::{ev, prelude::*};

use crate::{
    appearance,
    backend::Backend,
    games,
    lasting::lasting,
    text::{self, general},
    widgets::{IconButton, Segments, Sheet, Switch, listen, toast},
};

/// The settings, kept in step with the host.
#[derive(Clone, Copy)]
pub struct Preferences(RwSignal<Settings>);

impl Preferences {
    pub fn provide() -> Self {
        let preferences = Self(RwSignal::default());
        provide_context(preferences);
        listen(ev::languagechange, move |_| text::speak(preferences.0.read_untracked().language));
        preferences
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub async fn load(self) {
        self.adopt(Backend.settings().await.unwrap_or_default());
    }

    pub fn read<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        lasting(&self.0).with(read)
    }

    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.0.get_untracked();
        change(&mut settings);
        self.adopt(settings.clone());
        toast::attempt(Backend.set_settings(settings));
    }

    fn adopt(self, settings: Settings) {
        text::speak(settings.language);
        appearance::apply(&settings);
        self.0.set(settings);
    }
}

/// `more` goes under the settings. It must not be an `Option`: the optimiser would fold the app's one `Some` into
/// this function, and so put the backup and the bin in a guest's page.
#[component]
pub fn SettingsButton(#[prop(optional, into)] more: ViewFn) -> impl IntoView {
    let (is_open, more) = (RwSignal::new(false), StoredValue::new(more));
    view! {
        <IconButton label=general::SETTINGS icon="settings" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Sheet title=general::SETTINGS on_close=move || is_open.set(false)>
                <SettingsForm>{games::KINDS.map(games::settings)}</SettingsForm>
                {more.get_value().run()}
            </Sheet>
        </Show>
    }
}

/// `children` are the settings of the games.
#[component]
pub fn SettingsForm(children: Children) -> impl IntoView {
    let preferences = Preferences::get();
    // Each language is named in itself, for the person who cannot read the other.
    let languages = vec![(Language::Ko, "한국어".into()), (Language::En, "English".into())];
    let themes = vec![
        (None, general::AUTOMATIC.into()),
        (Some(false), general::LIGHT.into()),
        (Some(true), general::DARK.into()),
    ];
    let sizes =
        vec![(100, general::USUAL_TEXT.into()), (115, general::LARGE_TEXT.into()), (130, general::LARGER_TEXT.into())];
    view! {
        <div class="stack">
            <Segments
                label=general::LANGUAGE
                options=languages
                value=Signal::derive(text::language)
                on_change=move |language| preferences.change(|settings| settings.language = Some(language))
            />
            <Segments
                label=general::THEME
                options=themes
                value=Signal::derive(move || preferences.read(|settings| settings.is_dark))
                on_change=move |is_dark| preferences.change(|settings| settings.is_dark = is_dark)
            />
            <Segments
                label=general::TEXT_SIZE
                options=sizes
                value=Signal::derive(move || preferences.read(|settings| settings.text_percent))
                on_change=move |percent| preferences.change(|settings| settings.text_percent = percent)
            />
            <Switch
                label=general::SHOW_CLOCK
                on=Signal::derive(move || preferences.read(|settings| !settings.hides_clock))
                on_change=move |on| preferences.change(|settings| settings.hides_clock = !on)
            />
            <Switch
                label=general::SOUND
                on=Signal::derive(move || preferences.read(|settings| settings.sound))
                on_change=move |on| preferences.change(|settings| settings.sound = on)
            />
            {children()}
        </div>
    }
}
