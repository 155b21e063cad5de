//! Signals that outlive the screens which read them.

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Source, ToAnySource},
};

/// Read such a signal through this. Leptos keeps every reader on a signal's list, even one that is gone, and
/// those remains scatter over the heap until it has to grow.
pub fn lasting<Signal: ToAnySource>(signal: &Signal) -> &Signal {
    if let Some(reader) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
    signal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_follows_every_change() {
        let signal = ArcRwSignal::new(0);
        let source = signal.clone();
        let reader = ArcMemo::new(move |_| lasting(&source).get());
        for value in 0..3 {
            signal.set(value);
            assert_eq!(reader.get_untracked(), value);
        }
    }

    #[test]
    fn readers_that_are_gone_leave_nothing() {
        let signal = ArcRwSignal::new(0);
        let visit = || {
            let source = signal.clone();
            ArcMemo::new(move |_| lasting(&source).get()).get_untracked();
        };
        visit();
        assert_eq!(allocation_counter::measure(|| (0..100).for_each(|_| visit())).bytes_current, 0);
    }
}
