//! Real touches and pens: Chromium itself gives them their ids, types and `isPrimary`.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use serde_json::{Value, json};

use super::{Browser, process::eventually};

/// In CSS pixels from the top left of the page.
pub type Point = (f64, f64);

impl Browser {
    pub async fn land(&self, finger: u32, at: Point) -> Result<()> {
        self.touch("touchStart", &[(finger, at)]).await
    }

    /// A touch on a screen that reports how wide it is.
    pub async fn press_down(&self, finger: u32, (x, y): Point, width: f64) -> Result<()> {
        let point = json!({ "id": finger, "x": x, "y": y, "radiusX": width / 2.0, "radiusY": width / 2.0 });
        self.devtools("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": [point] }))
            .await
            .map(drop)
    }

    pub async fn slide(&self, fingers: &[(u32, Point)]) -> Result<()> {
        self.touch("touchMove", fingers).await
    }

    pub async fn lift(&self, finger: u32, at: Point) -> Result<()> {
        self.touch("touchEnd", &[(finger, at)]).await
    }

    pub async fn swipe(&self, from: Point, to: Point) -> Result<()> {
        self.land(0, from).await?;
        self.slide(&[(0, to)]).await?;
        self.lift(0, to).await
    }

    /// Brings a photo puzzle's group home by touch, in a game that is `made` moves old.
    pub async fn move_by_touch(&self, made: u32) -> Result<u32> {
        let (_, from, to) = self.next_move().await?;
        self.swipe(from, to).await?;
        self.counts_moves(made + 1).await?;
        Ok(made + 1)
    }

    /// Cuts a shipped photo 20×20, and stays on the new puzzle's cover.
    pub async fn make_largest_puzzle(&self) -> Result<()> {
        self.picker.offer(vec![concat!(env!("CARGO_MANIFEST_DIR"), "/assets/photos/mountain-trail.jpg").into()]);
        self.press("Make a puzzle from a photo").await?;
        self.press("Other").await?;
        self.press("20×20").await?;
        self.sees("pieces look alike").await?;
        self.press("Make the puzzle").await
    }

    pub async fn solve_by_touch(&self, mut made: u32) -> Result<u32> {
        let mut board = self.board().await?;
        while let Some(next) = board.homeward_move() {
            made = self.move_by_touch(made).await?;
            board.play(next)?;
        }
        Ok(made)
    }

    /// `kind` is `mousePressed`, `mouseMoved` or `mouseReleased`.
    pub async fn pen(&self, kind: &str, (x, y): Point) -> Result<()> {
        let buttons = u8::from(kind != "mouseReleased");
        let event = json!({ "type": kind, "x": x, "y": y, "pointerType": "pen", "button": "left", "buttons": buttons });
        self.devtools("Input.dispatchMouseEvent", event).await.map(drop)
    }

    /// Keeps the next event of this name from the app, as a system gesture on a tablet would.
    pub async fn lose_next(&self, event: &str) -> Result<()> {
        // Stopped on the way down, it never bubbles back up to the app's listener on the window.
        self.read(&format!("addEventListener('{event}', e => e.stopPropagation(), {{ capture: true, once: true }})"))
            .await
    }

    /// The middle of the button that [`press`](super::Page::press) would find.
    pub async fn spot_of(&self, words: &str) -> Result<Point> {
        let button = serde_json::to_value(eventually(async || self.button(words).await).await?)?;
        let middle =
            "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]";
        Ok(serde_json::from_value(self.0.execute(middle, vec![button]).await?)?)
    }

    pub async fn tap(&self, finger: u32, at: Point) -> Result<()> {
        self.stamped(finger, &[("touchStart", at, 0), ("touchEnd", at, 40)]).await
    }

    /// Two taps, 200 ms apart. The second falls on whatever the first has brought there.
    pub async fn double_tap(&self, words: &str) -> Result<()> {
        let at = self.spot_of(words).await?;
        let events = [("touchStart", 0), ("touchEnd", 40), ("touchStart", 200), ("touchEnd", 240)];
        self.stamped(0, &events.map(|(kind, ms)| (kind, at, ms))).await
    }

    /// A drag that is still at full speed as it lifts.
    pub async fn flick(&self, from: Point, to: Point) -> Result<()> {
        let along = |step: u32| {
            let share = f64::from(step) / 5.0;
            ("touchMove", (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share), step * 8)
        };
        let events = [("touchStart", from, 0)].into_iter().chain((1..=5).map(along)).chain([("touchEnd", to, 42)]);
        self.stamped(0, &Vec::from_iter(events)).await
    }

    /// Lets the touches that are down lie still.
    pub async fn rest(&self, ms: u64) {
        tokio::time::sleep(Duration::from_millis(ms)).await;
    }

    /// Each event carries its own time, in milliseconds from now, so a busy machine does not slow the hand.
    async fn stamped(&self, finger: u32, events: &[(&str, Point, u32)]) -> Result<()> {
        let start = SystemTime::now();
        for &(kind, (x, y), ms) in events {
            let due = start + Duration::from_millis(ms.into());
            tokio::time::sleep(due.duration_since(SystemTime::now()).unwrap_or_default()).await;
            let (points, seconds) = (json!([{ "id": finger, "x": x, "y": y }]), due.duration_since(UNIX_EPOCH)?);
            let event = json!({ "type": kind, "touchPoints": points, "timestamp": seconds.as_secs_f64() });
            self.devtools("Input.dispatchTouchEvent", event).await?;
        }
        Ok(())
    }

    async fn touch(&self, kind: &str, fingers: &[(u32, Point)]) -> Result<()> {
        let points: Vec<Value> = fingers.iter().map(|(id, (x, y))| json!({ "id": id, "x": x, "y": y })).collect();
        self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points })).await.map(drop)
    }
}
