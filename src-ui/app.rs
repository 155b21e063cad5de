use std::sync::Arc;

use jogak_api::{Client, DrawingForm, EditedPhotos, EveningCard, Fault, NonogramFilter, RoomNews};
use jogak_puzzle::{ItemId, PuzzleId};
use jogak_room::{RoomCommand, Scoreboard};
use jogak_session::{OpenGame, PlayerId};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    afterwards::Afterwards,
    album::AlbumPage,
    back,
    backend::Backend,
    create::Create,
    evening::PastEvening,
    events::AppEvents,
    games::OwnDrawing,
    handover::Handover,
    home::{Choose, Home},
    hosting::Hosting,
    intake::{Intake, IntakeReport},
    memory,
    play::{AppDriver, Play},
    pointer::beside_palm,
    results::WhoseGame,
    settings::Preferences,
    widgets::{Toasts, double_press, toast},
};

/// What is being handed over waits under this key, so that a relaunch does not lift its cover.
const HANDOVER: &str = "handover";

#[derive(Clone)]
pub enum Screen {
    Loading,
    Home,
    /// With what is being edited, if anything.
    Create(Option<EditedPhotos>),
    Draw(Option<DrawingForm>),
    Handover {
        item: ItemId,
        is_new: bool,
        maker: Option<PlayerId>,
    },
    Play(Box<OpenGame>),
    /// The shelf, to pick a room's round from.
    Choose,
    Album,
    Room(Box<RoomNews>),
    /// With its finale.
    Evening(Box<(EveningCard, Scoreboard)>),
}

/// How a new room is played.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Way {
    #[default]
    Race,
    Together,
    /// The device goes round.
    Turns,
}

/// Goes from screen to screen.
#[derive(Clone, Copy)]
pub struct Nav {
    screen: RwSignal<Screen>,
    /// Notified when what Home shows is out of date.
    pub shelf: Trigger,
    /// The pack that the shelf shows. It stays open through a game, for the next one.
    pub pack: RwSignal<Option<usize>>,
    /// It stays as it is through a game too.
    pub filter: RwSignal<NonogramFilter>,
    /// For what is picked on the shelf for a new room.
    pub way: RwSignal<Way>,
    /// A game or a room is being opened, and a press that asks for another is an impatient second one.
    is_opening: StoredValue<bool>,
    screens_shown: StoredValue<u32>,
    /// The making screen was opened from the choice of a room's rounds.
    is_making_for_room: StoredValue<bool>,
}

#[component]
pub fn App() -> impl IntoView {
    let nav = Nav {
        screen: RwSignal::new(Screen::Loading),
        shelf: Trigger::new(),
        pack: RwSignal::default(),
        filter: RwSignal::default(),
        way: RwSignal::default(),
        is_opening: StoredValue::default(),
        screens_shown: StoredValue::default(),
        is_making_for_room: StoredValue::default(),
    };
    provide_context(nav);
    back::follow(nav);
    double_press::guard();
    beside_palm::make_clicks();
    let (preferences, events, intake) = (Preferences::provide(), AppEvents::provide(), Intake::provide(nav));
    spawn_local(async move {
        preferences.load().await;
        nav.resume().await;
        events.follow(intake).await;
    });

    let show = move |screen: Screen| match screen {
        Screen::Loading => ().into_any(),
        Screen::Home => view! { <Home /> }.into_any(),
        Screen::Create(edited) => view! { <Create edited /> }.into_any(),
        Screen::Draw(edited) => view! { <OwnDrawing edited /> }.into_any(),
        Screen::Handover { item, is_new, maker } => view! { <Handover item is_new maker /> }.into_any(),
        Screen::Play(opened) => {
            let (puzzle, cover) = (opened.puzzle.clone(), opened.content.cover());
            let round = opened.round;
            let caption = move || view! { <WhoseGame round /> };
            let afterwards = move || puzzle.clone().map(|puzzle| view! { <Afterwards puzzle cover=cover.clone() /> });
            let on_leave = Some(Callback::new(move |()| nav.leave_game()));
            view! { <Play driver=Arc::new(AppDriver { is_race: false }) opened=*opened on_leave caption afterwards /> }
                .into_any()
        }
        Screen::Album => view! { <AlbumPage /> }.into_any(),
        Screen::Choose => view! { <Choose /> }.into_any(),
        Screen::Room(news) => view! { <Hosting news=*news /> }.into_any(),
        Screen::Evening(past) => view! { <PastEvening card=past.0 finale=past.1 /> }.into_any(),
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
        memory::remember(HANDOVER, &if let Screen::Handover { item, .. } = &screen { Some(item) } else { None });
        *self.screens_shown.write_value() += 1;
        self.is_making_for_room
            .set_value(matches!((&*self.screen.read_untracked(), &screen), (Screen::Choose, Screen::Create(None))));
        self.screen.set(screen);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn is_playing(self) -> bool {
        matches!(*self.screen.read_untracked(), Screen::Play(_) | Screen::Room(_))
    }

    pub fn is_playing_alone(self) -> bool {
        matches!(*self.screen.read_untracked(), Screen::Play(_))
    }

    /// Whether the screen may hold work that leaving it would lose.
    pub fn is_making(self) -> bool {
        matches!(*self.screen.read_untracked(), Screen::Create(_) | Screen::Draw(Some(_)))
    }

    /// What a tap on a card does: plays the round that is due, or takes them all to the room.
    pub fn pick(self, due: PuzzleId, item: ItemId) {
        if matches!(*self.screen.read_untracked(), Screen::Choose) {
            self.host(vec![item], self.way.get_untracked())
        } else {
            self.play(due)
        }
    }

    /// What has just been made goes to the room that it was made for, or else to the next player.
    pub fn hand_over(self, item: ItemId, maker: Option<PlayerId>) {
        let is_for_room = self.is_making_for_room.get_value();
        // It is kept by now, so the form is left even if no room opens.
        self.go(Screen::Handover { item: item.clone(), is_new: true, maker });
        if is_for_room {
            self.host(vec![item], self.way.get_untracked());
        }
    }

    pub fn play(self, puzzle: PuzzleId) {
        self.begin(Backend.start(puzzle));
    }

    /// Shows the game that a call opens.
    pub fn begin(self, call: impl Future<Output = Result<OpenGame, Fault>> + 'static) {
        let asked_on = self.screens_shown.get_value();
        self.open(async move {
            let game = call.await?;
            // Whoever has gone elsewhere meanwhile stays there.
            if self.screens_shown.get_value() != asked_on {
                return Backend.leave().await;
            }
            self.go(Screen::Play(Box::new(game)));
            Ok(())
        });
    }

    /// Opens a room with their rounds, or adds them to the one that is open.
    pub fn host(self, items: Vec<ItemId>, way: Way) {
        self.open(self.open_room(items, way));
    }

    /// Goes on with a joint board, in a new room or in one whose evening is over.
    pub fn take_up(self, puzzle: PuzzleId) {
        self.open(async move {
            Backend.open_room(vec![ItemId::Puzzle(puzzle)]).await?;
            Backend.command_room(RoomCommand::Together(true)).await?;
            self.show_room().await
        });
    }

    pub fn host_surprises(self, count: usize) {
        self.open(async move { self.open_room(Backend.surprise_rounds(count).await?, self.way.get_untracked()).await });
    }

    async fn open_room(self, items: Vec<ItemId>, way: Way) -> Result<(), Fault> {
        let is_new = Backend.room().await?.is_none();
        if way == Way::Turns { Backend.pass_round(items).await } else { Backend.open_room(items).await }?;
        if is_new && way == Way::Together {
            Backend.command_room(RoomCommand::Together(true)).await?;
        }
        self.show_room().await
    }

    pub fn look_back(self, card: EveningCard) {
        self.open(async move {
            let finale = Backend.look_back(card.id.clone(), None).await?;
            self.go(Screen::Evening(Box::new((card, finale))));
            Ok(())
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

    /// Back to where the app was when it last ran.
    async fn resume(self) {
        if let Ok(Some(game)) = Backend.rejoin().await {
            return self.go(Screen::Play(Box::new(game)));
        }
        if let Some(item) = memory::recall(HANDOVER)
            && let Ok(item) = Backend.item(item).await
        {
            return self.go(Screen::Handover { item: item.id, is_new: false, maker: None });
        }
        self.show_room().await.unwrap_or_else(|_| self.go(Screen::Home));
    }

    pub fn go_to_room_or_home(self) {
        spawn_local(async move { self.show_room().await.unwrap_or_else(|_| self.go(Screen::Home)) });
    }

    async fn show_room(self) -> Result<(), Fault> {
        self.go(Screen::Room(Box::new(Backend.room().await?.ok_or(Fault::Gone)?)));
        Ok(())
    }

    /// Work that is already open stays as it is.
    pub fn create(self) {
        if !self.is_making() {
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

    pub fn leave_for(self, screen: Screen) {
        spawn_local(async move {
            // Leaving must work whatever the app says.
            let left = Backend.leave().await;
            self.go(screen);
            left.unwrap_or_else(toast::fault);
        });
    }
}
