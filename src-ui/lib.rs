//! Jogak's screens. They forward input and draw views; the rules are decided elsewhere.

mod afar;
mod afterwards;
mod album;
mod app;
mod appearance;
mod back;
mod backend;
mod create;
mod daily;
mod evening;
mod events;
mod fetch;
mod games;
mod guest;
mod handover;
mod home;
mod hosting;
mod intake;
mod lasting;
mod map;
mod memory;
mod photo_box;
mod play;
mod players;
mod pointer;
mod results;
mod room;
mod settings;
mod share;
mod sound;
mod text;
mod theatre;
mod widgets;

pub fn run_app() {
    console_error_panic_hook::set_once();
    backend::install(&backend::Tauri);
    leptos::mount::mount_to_body(app::App);
}

/// The linker leaves out all that this does not reach, the host's screens above all.
pub fn run_guest() {
    console_error_panic_hook::set_once();
    backend::install(&guest::Visit);
    leptos::mount::mount_to_body(guest::GuestApp);
}

pub fn run_afar() {
    console_error_panic_hook::set_once();
    backend::install(&afar::Afar);
    leptos::mount::mount_to_body(afar::AfarApp);
}
