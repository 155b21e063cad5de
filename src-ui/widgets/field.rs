use leptos::{ev::KeyboardEvent, html::Input, prelude::*};

use super::{Icon, IconButton, double_press};
use crate::text::{Text, general};

/// A line of text. It is written to only when `value` differs from what it holds, because iOS
/// gives no sign that a Korean syllable is half typed, and any rewrite would break it.
#[component]
pub fn Field(
    #[prop(into)] label: Signal<String>,
    value: RwSignal<String>,
    #[prop(optional, into)] example: Option<Signal<String>>,
    #[prop(optional)] note: Option<Text>,
    #[prop(optional)] focused: bool,
    #[prop(optional)] digits: bool,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let node = NodeRef::<Input>::new();
    Effect::new(move || {
        let wanted = value.get();
        if let Some(input) = node.get().filter(|input| input.value() != wanted) {
            input.set_value(&wanted);
        }
    });
    Effect::new(move |_| node.get().filter(|_| focused).map(|input| input.focus()));
    let on_key = move |event: KeyboardEvent| {
        if let Some(on_enter) = on_enter.filter(|_| is_final_enter(&event)) {
            event.prevent_default();
            if double_press::admit_enter(&event) {
                on_enter.run(());
            }
        }
    };
    view! {
        <div class="field">
            <div class="field-line">
                <label class="field">
                    <span class="field-label">{label}</span>
                    <input
                        node_ref=node
                        type="text"
                        inputmode=digits.then_some("numeric")
                        autocomplete="off"
                        spellcheck="false"
                        enterkeyhint="done"
                        placeholder=move || example.map(|example| example.get())
                        on:input:target=move |event| value.set(event.target().value())
                        on:keydown=on_key
                    />
                </label>
                {children.map(|children| children())}
            </div>
            {note.map(|note| view! { <p class="note">{note.live()}</p> })}
        </div>
    }
}

/// An input method uses Enter to end a syllable. Safari marks that only by key code 229.
fn is_final_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.is_composing() && event.key_code() != 229
}

/// A list of short texts, and the one being typed.
#[derive(Clone, Copy)]
pub struct Tags {
    pub added: RwSignal<Vec<String>>,
    typing: RwSignal<String>,
}

impl Tags {
    pub fn of(added: Vec<String>) -> Self {
        Self { added: RwSignal::new(added), typing: RwSignal::default() }
    }

    /// Includes what was typed but never added, as its author surely meant. Commas part several.
    pub fn all(self) -> Vec<String> {
        let mut tags = self.added.get();
        for typed in self.typing.read().split([',', '，', '、']).map(|typed| typed.trim().to_owned()) {
            if !typed.is_empty() && !tags.contains(&typed) {
                tags.push(typed);
            }
        }
        tags
    }

    fn add(self) {
        self.added.set(untrack(|| self.all()));
        self.typing.set(String::new());
    }
}

#[component]
pub fn Chips(label: Text, example: Text, tags: Tags) -> impl IntoView {
    let chip = move |tag: String| {
        let (name, removed) = (tag.clone(), tag.clone());
        view! {
            <button
                type="button"
                class="chip"
                aria-label=move || general::REMOVE.of(&name)
                on:click=move |_| tags.added.write().retain(|tag| *tag != removed)
            >
                {tag}
                <Icon name="x" />
            </button>
        }
    };
    view! {
        <div class="field">
            <Field label example value=tags.typing on_enter=move || tags.add()>
                <IconButton label=general::ADD icon="plus" on_press=move || tags.add() />
            </Field>
            <div class="chips">{move || tags.added.get().into_iter().map(chip).collect_view()}</div>
        </div>
    }
}
