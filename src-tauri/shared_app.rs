use std::{
    ops::Deref,
    sync::{Arc, LazyLock},
    thread,
};

use jogak_app::App;

type Opening = Box<dyn FnOnce() -> App + Send>;

/// The app, which checks its store while the window opens. Whoever needs it sooner waits.
#[derive(Clone)]
pub struct SharedApp(Arc<LazyLock<App, Opening>>);

impl SharedApp {
    pub fn open(open: impl FnOnce() -> App + Send + 'static) -> Self {
        let app = Arc::new(LazyLock::new(Box::new(open) as Opening));
        let opening = Arc::clone(&app);
        thread::spawn(move || _ = LazyLock::force(&opening));
        Self(app)
    }
}

impl Deref for SharedApp {
    type Target = App;

    fn deref(&self) -> &App {
        &self.0
    }
}
