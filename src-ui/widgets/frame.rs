use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

thread_local! {
    static JOBS: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
    static RUN_JOBS: Closure<dyn Fn()> = Closure::new(|| JOBS.take().into_iter().for_each(|job| job()));
}

/// All the jobs of a frame share one callback, since each costs the browser more than a small job does.
pub fn before_next_frame(job: impl FnOnce() + 'static) {
    if JOBS.with_borrow(Vec::is_empty) {
        let _ = RUN_JOBS.with(|run| window().request_animation_frame(run.as_ref().unchecked_ref()));
    }
    JOBS.with_borrow_mut(|jobs| jobs.push(Box::new(job)));
}
