//! Tells a table what happens to its stage: pointers, a change of size, and being hidden.

use jogak_play::{BoardView, Input, PointerEvent, PointerKind};
use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::table::Table;
use crate::{pointer, widgets::listen};

pub fn follow_stage(table: Table) {
    let is_steering =
        move || matches!(&table.view.read_untracked().board, BoardView::Nonogram(board) if board.is_steering);
    pointer::forward(table.stage, move |input| match input {
        Input::Pointer(PointerEvent { kind: PointerKind::Move, .. }) if is_steering() => table.send_with_frame(input),
        _ => table.send(input),
    });
    listen(ev::Custom::<ev::Event>::new("visibilitychange"), move |_| table.report());
    report_resizes(table);
}

fn report_resizes(table: Table) {
    let callback = Closure::<dyn Fn()>::new(move || table.measure_stage()).into_js_value();
    let Ok(observer) = ResizeObserver::new(callback.unchecked_ref()) else { return };
    let observer = StoredValue::new_local(observer);
    Effect::new(move |_| {
        if let Some(stage) = table.stage.get() {
            observer.read_value().observe(&stage);
            // The observer speaks only after a frame, which would then be drawn without the board.
            table.measure_stage();
        }
    });
    on_cleanup(move || observer.read_value().disconnect());
}
