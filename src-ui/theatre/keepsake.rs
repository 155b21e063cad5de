//! One picture of an evening. It is drawn anew, so it holds nothing that the photos' files did.

use std::f64::consts::TAU;

use jogak_room::{Scoreboard, SeatTotal, Shown, Stage};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::points::leaders_and_own;
use crate::{
    backend::Backend,
    games, players,
    text::{self, room, theatre},
    widgets::{Button, Icon, Sheet},
};

const WIDTH: f64 = 1_800.0;
const HEIGHT: f64 = 1_200.0;
const MARGIN: f64 = 60.0;
const TOP: f64 = 210.0;
const PHOTOS_WIDTH: f64 = 1_090.0;
const NAME_WIDTH: f64 = 310.0;
const GAP: f64 = 16.0;
const MOST_PLAYERS: usize = 10;
const NIGHT: &str = "#1d2748";
const PAPER: &str = "#fffbf3";
const CELADON: &str = "#86b3a0";
const OCHRE: &str = "#e3b04b";

/// With no `on_save`, which is given the JPEG in base 64, the browser downloads it.
#[component]
pub fn KeepsakeButton(
    board: Memo<Scoreboard>,
    unix_ms: f64,
    #[prop(optional, into)] on_save: Option<Callback<String>>,
) -> impl IntoView {
    let (is_open, drawn) = (RwSignal::new(false), RwSignal::new(None::<Option<String>>));
    let open = move || {
        let board = board.get_untracked();
        drawn.set(None);
        is_open.set(true);
        spawn_local(async move { _ = drawn.try_set(Some(draw(&board, unix_ms).await)) });
    };
    let body = move || match drawn.get() {
        None => view! { <p role="status">{theatre::DRAWING.get()}</p> }.into_any(),
        Some(None) => view! { <p class="notice bad" role="alert">{theatre::NOT_DRAWN.get()}</p> }.into_any(),
        Some(Some(url)) => {
            let save = match (on_save, url.split_once(',').unwrap_or_default().1.to_owned()) {
                (Some(save), jpeg) => view! { <Button label=theatre::SAVE icon="download" kind="primary" on_press=move || save.run(jpeg.clone()) /> }.into_any(),
                _ => view! { <a class="button primary" href=url.clone() download="jogak-evening.jpg"><Icon name="download" /> {theatre::SAVE.get()}</a> }.into_any(),
            };
            view! { <img class="keepsake" src=url alt=theatre::KEEPSAKE.get() /> {save} }.into_any()
        }
    };
    view! {
        <Button label=theatre::KEEPSAKE icon="image" on_press=open />
        <Show when=move || is_open.get()>
            <Sheet title=theatre::KEEPSAKE on_close=move || is_open.set(false)>{body}</Sheet>
        </Show>
    }
}

/// Gives a data URL.
async fn draw(board: &Scoreboard, unix_ms: f64) -> Option<String> {
    let Stage::Finale(pictures) = &board.stage else { return None };
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(HEIGHT as u32);
    let brush = Brush(canvas.get_context("2d").ok()??.unchecked_into());
    brush.fill(NIGHT, [0.0, 0.0, WIDTH, HEIGHT]);
    for patch in 0..12 {
        let cloth = players::cloth(jogak_session::Look::nth(patch)).0;
        brush.fill(cloth, [WIDTH / 12.0 * patch as f64, 0.0, WIDTH / 12.0, 22.0]);
    }
    brush.write(untrack(|| theatre::EVENING.get()), PAPER, 72, "left", [MARGIN, 125.0, PHOTOS_WIDTH]);
    brush.write(&untrack(|| text::date(unix_ms)), OCHRE, 46, "right", [WIDTH - MARGIN, 125.0, 600.0]);

    let per_row = if pictures.len() > 2 { 2 } else { 1 };
    let height = (HEIGHT - TOP - MARGIN + GAP) / pictures.len().div_ceil(per_row) as f64 - GAP;
    for (row, pictures) in pictures.chunks(per_row).enumerate() {
        let width = (PHOTOS_WIDTH + GAP) / pictures.len() as f64 - GAP;
        for (col, shown) in pictures.iter().enumerate() {
            brush
                .picture(shown, [MARGIN + col as f64 * (width + GAP), TOP + row as f64 * (height + GAP), width, height])
                .await?;
        }
    }
    brush.standings(&leaders_and_own(board, MOST_PLAYERS), board.players, board.is_ranked);
    canvas.to_data_url_with_type("image/jpeg").ok()
}

struct Brush(CanvasRenderingContext2d);

impl Brush {
    fn fill(&self, colour: &str, [x, y, width, height]: [f64; 4]) {
        self.0.set_fill_style_str(colour);
        self.0.fill_rect(x, y, width, height);
    }

    fn write(&self, text: &str, colour: &str, size: u32, align: &str, [x, y, most_width]: [f64; 3]) {
        self.0.set_font(&format!("750 {size}px 'Jogak Sans', system-ui, sans-serif"));
        self.0.set_fill_style_str(colour);
        self.0.set_text_align(align);
        self.0.set_text_baseline("middle");
        let _ = self.0.fill_text_with_max_width(text, x, y, most_width);
    }

    /// A text may be squeezed a little to fit, and beyond that it is cut.
    fn shortened(&self, text: &str, width: f64) -> String {
        let fits = |text: &str| self.0.measure_text(text).is_ok_and(|size| size.width() <= 1.1 * width);
        let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", &text[..end]));
        [text.to_owned()].into_iter().chain(cuts).find(|text| fits(text)).unwrap_or_default()
    }

    /// A photo covers its frame, and a board fits in it.
    async fn picture(&self, shown: &Shown, frame @ [x, y, width, height]: [f64; 4]) -> Option<()> {
        self.fill(PAPER, frame);
        if let Some(picture) = &shown.picture {
            let image = HtmlImageElement::new().ok()?;
            image.set_cross_origin(Some("anonymous"));
            image.set_src(&Backend.url(picture));
            JsFuture::from(image.decode()).await.ok()?;
            let [across, down] = [image.natural_width(), image.natural_height()].map(f64::from);
            let scale = (across / width).min(down / height);
            let (left, top) = ((across - width * scale) / 2.0, (down - height * scale) / 2.0);
            let draw =
                CanvasRenderingContext2d::draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh;
            draw(&self.0, &image, left, top, width * scale, height * scale, x, y, width, height).ok()?;
        } else if let Some(cells) = shown.board.as_ref().and_then(games::cells) {
            let [across, down] = [cells.width(), cells.height()].map(|count| count as f64);
            let side = (0.85 * (width / across).min(height / down)).floor().max(1.0);
            let (left, top) = ((x + (width - across * side) / 2.0).round(), (y + (height - down * side) / 2.0).round());
            let palette = Some(cells.palette()).filter(|palette| !palette.is_plain());
            palette.inspect(|palette| self.fill(&palette.background().to_string(), frame));
            for (spot, colour) in cells.spots().filter_map(|spot| Some((spot, cells[spot].colour()?))) {
                let shade = palette.map_or(NIGHT.into(), |palette| palette.rgb(colour).to_string());
                self.fill(&shade, [left + spot.col as f64 * side, top + spot.row as f64 * side, side, side]);
            }
        }
        Some(())
    }

    fn standings(&self, totals: &[SeatTotal], players: usize, is_ranked: bool) {
        let (left, step) =
            (MARGIN + PHOTOS_WIDTH + 50.0, ((HEIGHT - TOP - MARGIN) / (totals.len() as f64 + 0.5)).min(130.0));
        for (index, SeatTotal { name, look, total, award, .. }) in totals.iter().enumerate() {
            let (y, (cloth, thread)) = (TOP + (index as f64 + 0.4) * step, players::cloth(*look));
            let ink = if is_ranked && total.place == 1 { OCHRE } else { PAPER };
            self.0.set_fill_style_str(cloth);
            self.0.begin_path();
            let _ = self.0.arc(left + 34.0, y, 34.0, 0.0, TAU);
            self.0.fill();
            let raise = if award.is_some() { 16.0 } else { 0.0 };
            self.write(&self.shortened(name, NAME_WIDTH), ink, 42, "left", [left + 86.0, y - raise, NAME_WIDTH]);
            if let Some((title, _)) = award.map(theatre::award) {
                self.write(untrack(|| title.get()), CELADON, 27, "left", [left + 86.0, y + 24.0, NAME_WIDTH]);
            }
            if is_ranked {
                self.write(&total.place.to_string(), thread, 36, "center", [left + 34.0, y + 2.0, 56.0]);
                self.write(&total.score.points.to_string(), ink, 42, "right", [WIDTH - MARGIN, y, 130.0]);
            }
        }
        if players > totals.len() {
            self.write(
                &untrack(|| room::AND_MORE.of(players - totals.len())),
                PAPER,
                32,
                "right",
                [WIDTH - MARGIN, HEIGHT - MARGIN - 20.0, 400.0],
            );
        }
    }
}
