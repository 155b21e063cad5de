use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// The page's clock, in milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// By this device's calendar, in days from 1970-01-01.
pub fn day_number(unix_ms: f64) -> i64 {
    let ahead_ms = -js_sys::Date::new(&unix_ms.into()).get_timezone_offset() * 60_000.0;
    ((unix_ms + ahead_ms) / 86_400_000.0).floor() as i64
}

pub fn today() -> i64 {
    day_number(js_sys::Date::new_0().get_time())
}

pub async fn sleep(length: Duration) {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, length.as_millis() as i32);
    });
    let _ = JsFuture::from(timer).await;
}

/// Repeats for as long as the calling component lives.
pub fn every(period: Duration, tick: impl Fn() + 'static) {
    if let Ok(interval) = set_interval_with_handle(tick, period) {
        on_cleanup(move || interval.clear());
    }
}
