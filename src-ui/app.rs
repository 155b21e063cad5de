use std::sync::Arc;

use jogak_api::{Card, Client, Draft, DrawingForm, Fault, PhotoForm, PuzzleId, Sitting, room::RoomNews};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    afterwards::Afterwards,
    back,
    backend::Backend,
    create::{Create, Handover},
    editor::OwnDrawing,
    home::{Choose, Home},
    hosting::Hosting,
    intake::{Intake, IntakeReport},
    play::Play,
    pointer::beside_palm,
    settings::Preferences,
    widgets::{Toasts, double_press, toast},
};

#[derive(Clone)]
pub enum Screen {
    Loading,
    Home,
    /// With the puzzle that is being edited, if any.
    Create(Option<Box<(Draft, PhotoForm)>>),
    Draw(Option<DrawingForm>),
    Handover(Vec<Card>),
    Play(Box<Sitting>),
    /// The shelf, to pick a room's round from.
    Choose,
    Room(Box<RoomNews>),
}

/// Goes from screen to screen.
#[derive(Clone, Copy)]
pub struct Nav {
    screen: RwSignal<Screen>,
    /// Notified when what Home shows is out of date.
    pub shelf: Trigger,
    /// The pack that the shelf shows. It stays open through a game, for the next one.
    pub pack: RwSignal<Option<usize>>,
    /// A game or a room is being opened, and a press that asks for another is an impatient second one.
    is_opening: StoredValue<bool>,
}

#[component]
pub fn App() -> impl IntoView {
    let nav = Nav {
        screen: RwSignal::new(Screen::Loading),
        shelf: Trigger::new(),
        pack: RwSignal::default(),
        is_opening: StoredValue::default(),
    };
    provide_context(nav);
    back::follow(nav);
    double_press::guard();
    beside_palm::make_clicks();
    let (preferences, intake) = (Preferences::provide(), Intake::provide(nav));
    spawn_local(async move {
        preferences.load().await;
        match Backend.rejoin().await {
            Ok(Some(sitting)) => nav.go(Screen::Play(Box::new(sitting))),
            _ => nav.show_room().await.unwrap_or_else(|_| nav.go(Screen::Home)),
        }
        intake.open_waiting();
    });

    let show = move |screen: Screen| match screen {
        Screen::Loading => ().into_any(),
        Screen::Home => view! { <Home /> }.into_any(),
        Screen::Create(edited) => view! { <Create edited=edited.map(|edited| *edited) /> }.into_any(),
        Screen::Draw(edited) => view! { <OwnDrawing edited /> }.into_any(),
        Screen::Handover(cards) => view! { <Handover cards /> }.into_any(),
        Screen::Play(sitting) => {
            let card = sitting.card.clone();
            let afterwards = move || view! { <Afterwards card=card.clone() /> };
            let on_leave = Some(Callback::new(move |()| nav.leave_game()));
            view! { <Play referee=Arc::new(Backend) sitting=*sitting on_leave afterwards /> }.into_any()
        }
        Screen::Choose => view! { <Choose /> }.into_any(),
        Screen::Room(news) => view! { <Hosting news=*news /> }.into_any(),
    };
    view! {
        {move || show(nav.screen.get())}
        <IntakeReport />
        <Toasts />
    }
}

impl Nav {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn go(self, screen: Screen) {
        toast::dismiss();
        if !matches!(screen, Screen::Home | Screen::Play(_)) {
            self.pack.set(None);
        }
        self.screen.set(screen);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn is_playing(self) -> bool {
        matches!(*self.screen.read_untracked(), Screen::Play(_) | Screen::Room(_))
    }

    /// What a tap on a card does: plays the round that is due, or takes them all to the room.
    pub fn pick(self, due: PuzzleId, rounds: Vec<PuzzleId>) {
        if matches!(*self.screen.read_untracked(), Screen::Choose) { self.host(rounds) } else { self.play(due) }
    }

    pub fn play(self, puzzle: PuzzleId) {
        self.open(async move { Backend.start(puzzle).await.map(|sitting| self.go(Screen::Play(Box::new(sitting)))) });
    }

    /// Opens a room with these puzzles, or adds them to the one that is open.
    pub fn host(self, puzzles: Vec<PuzzleId>) {
        self.open(async move {
            Backend.open_room(puzzles).await?;
            self.show_room().await
        });
    }

    fn open(self, opening: impl Future<Output = Result<(), Fault>> + 'static) {
        if !std::mem::replace(&mut *self.is_opening.write_value(), true) {
            toast::attempt(async move {
                let opened = opening.await;
                self.is_opening.set_value(false);
                opened
            });
        }
    }

    pub fn go_to_room_or_home(self) {
        spawn_local(async move { self.show_room().await.unwrap_or_else(|_| self.go(Screen::Home)) });
    }

    async fn show_room(self) -> Result<(), Fault> {
        self.go(Screen::Room(Box::new(Backend.watch_room(None).await?.ok_or(Fault::Gone)?)));
        Ok(())
    }

    /// A form that is already open stays as it is.
    pub fn create(self) {
        if !matches!(*self.screen.read_untracked(), Screen::Create(_)) {
            self.leave_for(Screen::Create(None));
        }
    }

    /// False if there is no screen to leave.
    pub fn back(self) -> bool {
        let is_home = matches!(*self.screen.read_untracked(), Screen::Loading | Screen::Home);
        if is_home {
            return self.pack.write().take().is_some();
        }
        self.leave_for(Screen::Home);
        true
    }

    pub fn leave_game(self) {
        self.leave_for(Screen::Home);
    }

    fn leave_for(self, screen: Screen) {
        spawn_local(async move {
            // Leaving must work whatever the host says.
            let left = Backend.leave().await;
            self.go(screen);
            left.unwrap_or_else(toast::fault);
        });
    }
}
