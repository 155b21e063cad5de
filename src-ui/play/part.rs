use leptos::prelude::*;

/// A part of a signal that changes with every pointer event. Its readers sleep until the part changes.
///
/// A memo would not do: at each change upstream it schedules every effect below it, only to tell them
/// that nothing is new. With an effect or two for each piece, that is most of a frame.
pub fn part<Whole, Part>(
    whole: ReadSignal<Whole>,
    of: impl Fn(&Whole) -> Part + Send + Sync + 'static,
) -> ReadSignal<Part>
where
    Whole: Send + Sync + 'static,
    Part: PartialEq + Send + Sync + 'static,
{
    let (part, set_part) = signal(whole.with_untracked(&of));
    ImmediateEffect::new_scoped(move || {
        if let Some(new) = whole.try_with(&of).filter(|new| part.try_with_untracked(|old| old != new) == Some(true)) {
            set_part.set(new);
        }
    });
    part
}

/// A [`part`] for each item of a list whose length stays the same. One effect serves them all, where a `part` each
/// would have hundreds run for one change.
pub fn parts<Item: Copy + PartialEq + Send + Sync + 'static>(list: ReadSignal<Vec<Item>>) -> Vec<ReadSignal<Item>> {
    let (parts, setters): (Vec<_>, Vec<_>) = list.read_untracked().iter().copied().map(signal).unzip();
    let shown = StoredValue::new(list.get_untracked());
    ImmediateEffect::new_scoped(move || {
        let Some(new) = list.try_get() else { return };
        let old = shown.try_update_value(|shown| std::mem::replace(shown, new.clone())).unwrap_or_default();
        for ((new, _), set_part) in new.into_iter().zip(old).zip(&setters).filter(|((new, old), _)| new != old) {
            set_part.set(new);
        }
    });
    parts
}
