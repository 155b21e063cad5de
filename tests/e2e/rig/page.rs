use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fantoccini::{
    Client, Locator,
    actions::{InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction},
    elements::Element,
};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Point, process::eventually};

/// The UI, found by the words and labels that a person would go by.
pub struct Page(pub(super) Client);

impl Page {
    /// The value of a JavaScript expression.
    pub async fn read<T: DeserializeOwned>(&self, expression: &str) -> Result<T> {
        Ok(serde_json::from_value(self.0.execute(&format!("return {expression}"), Vec::new()).await?)?)
    }

    pub async fn until(&self, condition: &str) -> Result<()> {
        eventually(async || {
            let holds: bool = self.read(&format!("Boolean({condition})")).await?;
            ensure!(holds, "{condition} is false on: {}", self.read::<String>("document.body.innerText").await?);
            Ok(())
        })
        .await
    }

    /// The text of each element that matches.
    pub async fn texts(&self, selector: &str) -> Result<Vec<String>> {
        self.read(&format!("[...document.querySelectorAll({})].map(node => node.textContent)", json!(selector))).await
    }

    /// The address in the QR code of the room on screen.
    pub async fn room_url(&self) -> Result<String> {
        self.has(".qr").await?;
        self.read("document.querySelector('.qr').dataset.url").await
    }

    /// The size of the UI's wasm memory, which never shrinks.
    pub async fn heap_bytes(&self) -> Result<usize> {
        self.read("import('./app.js').then(app => app.default()).then(ui => ui.memory.buffer.byteLength)").await
    }

    pub async fn sees(&self, text: &str) -> Result<()> {
        self.until(&format!("document.body.innerText.includes({})", json!(text))).await
    }

    pub async fn has(&self, selector: &str) -> Result<()> {
        self.until(&format!("document.querySelector({})", json!(selector))).await
    }

    pub async fn lacks(&self, selector: &str) -> Result<()> {
        self.until(&format!("!document.querySelector({})", json!(selector))).await
    }

    /// Presses the last enabled button that says `words`, which is the one on top if a dialog is open.
    pub async fn press(&self, words: &str) -> Result<()> {
        let click = async || self.counted(async || Ok(self.button(words).await?.click().await?)).await;
        eventually(click).await.with_context(|| format!("pressing {words:?}"))
    }

    /// Fails while a reply may yet bring a later one, unless the test itself holds the calls.
    pub(super) async fn button(&self, words: &str) -> Result<Element> {
        ensure!(self.read::<bool>("!!window.release || !window.callsUnderWay?.size").await?, "a call is under way");
        let says = format!("contains(., '{words}') or @aria-label='{words}'");
        let path = format!("((//button[not(@disabled or @aria-busy='true')] | //summary)[{says}])[last()]");
        let button = self.0.find(Locator::XPath(&path)).await?;
        // The driver would leave it under a button that stays in view.
        self.0
            .execute("arguments[0].scrollIntoView({ block: 'nearest' })", vec![serde_json::to_value(&button)?])
            .await?;
        Ok(button)
    }

    /// Fails if the page took the press for the second half of a double one. A test is quicker than any hand.
    async fn counted(&self, press: impl AsyncFn() -> Result<()>) -> Result<()> {
        self.read::<()>(
            "addEventListener('click', event => { window.lastClick = event, window.pressedAt = event.timeStamp }, { capture: true, once: true })",
        )
        .await?;
        press().await?;
        let is_ignored = "[window.lastClick?.defaultPrevented, window.lastClick = null][0] === true";
        ensure!(!self.read::<bool>(is_ignored).await?, "the press was too quick");
        Ok(())
    }

    /// A touch on the board where a button was just pressed would count as a second press of that.
    pub(super) async fn outwait_press(&self) -> Result<()> {
        self.until("!(performance.now() - window.pressedAt < 600)").await
    }

    /// The clock moves by the same replies as the board, so after two ticks all input so far is on screen.
    pub async fn catch_up(&self) -> Result<()> {
        const CLOCK: &str = "document.querySelector('.clock strong').textContent";
        for _ in 0..2 {
            self.until(&format!("{CLOCK} !== {:?}", self.read::<String>(CLOCK).await?)).await?;
        }
        self.frame().await
    }

    /// Waits for the sheet that tells of an opened file, since Home has a button that begins with "Play" too.
    pub async fn play_opened(&self) -> Result<()> {
        self.until(
            "[...document.querySelectorAll('dialog button')].some(button => button.innerText.trim() === 'Play')",
        )
        .await?;
        self.press("Play").await
    }

    /// On the cover, hands the device to its owner.
    pub async fn start_as_owner(&self) -> Result<()> {
        self.has(".handover .chip").await?;
        self.press("Device owner").await?;
        self.press("Start").await
    }

    /// Replaces what the field labelled `label` holds. `\n` is Enter.
    pub async fn fill(&self, label: &str, text: &str) -> Result<()> {
        let path = format!("//label[contains(., '{label}')]//input");
        let field = eventually(async || Ok(self.0.find(Locator::XPath(&path)).await?)).await?;
        let failure = |error| anyhow!("typing into {label:?}: {error:?}");
        field.clear().await.map_err(failure)?;
        field.send_keys(&text.replace('\n', "\u{e007}")).await.map_err(failure)
    }

    /// Types on whatever has the focus.
    pub async fn keys(&self, keys: &str) -> Result<()> {
        let press = |actions: KeyActions, value| actions.then(KeyAction::Down { value }).then(KeyAction::Up { value });
        Ok(self.0.perform_actions(keys.chars().fold(KeyActions::new("keyboard".into()), press)).await?)
    }

    /// Goes by Tab to the control that says `words`, and presses Enter.
    pub async fn tab_and_enter(&self, words: &str) -> Result<()> {
        let says = format!(
            "(node => node !== document.body && (node.ariaLabel ?? node.innerText).includes({}))(document.activeElement)",
            json!(words)
        );
        eventually(async || {
            self.keys("\u{e004}").await?;
            ensure!(
                self.read::<bool>(&format!("{says} && document.activeElement.matches('button')")).await?,
                "Tab never reaches {words:?}"
            );
            Ok(())
        })
        .await?;
        eventually(async || self.counted(async || self.keys("\u{e007}").await).await).await
    }

    /// Presses the mouse at the first point, moves through the rest and lets go.
    pub async fn mouse(&self, path: &[Point]) -> Result<()> {
        let mut mouse = MouseActions::new("mouse".into());
        for (index, &(x, y)) in path.iter().enumerate() {
            mouse = mouse.then(PointerAction::MoveTo { duration: None, x: x.round(), y: y.round() });
            if index == 0 {
                mouse = mouse.then(PointerAction::Down { button: MOUSE_BUTTON_LEFT });
            }
        }
        let Err(error) = self.0.perform_actions(mouse.then(PointerAction::Up { button: MOUSE_BUTTON_LEFT })).await
        else {
            return Ok(());
        };
        // WebKit's errors have a kind, and no message.
        bail!(
            "the mouse along {path:?} in a window of {:?}: {error:?}",
            self.read::<Point>("[innerWidth, innerHeight]").await
        )
    }

    /// Waits until what is due has been painted.
    pub async fn frame(&self) -> Result<()> {
        self.read("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(null))))").await
    }

    /// Waits until pictures have loaded, and a board has caught up with the size of its stage.
    pub async fn settle(&self) -> Result<()> {
        self.frame().await?;
        let fits = "[...document.querySelectorAll('canvas:not(.map canvas)')].every(c => Math.abs(c.width - c.clientWidth * devicePixelRatio) < 2)";
        let centred = "[...document.querySelectorAll('.board')].every(b => \
            Math.abs(2 * b.offsetLeft + b.offsetWidth - b.parentNode.clientWidth) < 4 && \
            Math.abs(2 * b.offsetTop + b.offsetHeight - b.parentNode.clientHeight) < 4)";
        let painted =
            "[...document.querySelectorAll('.map')].every(map => map.querySelector('.map-surface:not([data-busy])'))";
        self.until(&format!("{fits} && {centred} && {painted} && [...document.images].every(image => image.complete)"))
            .await?;
        self.frame().await
    }

    pub async fn reload(&self) -> Result<()> {
        Ok(self.0.refresh().await?)
    }

    pub async fn shot(&self, name: &str) -> Result<()> {
        if let Some(folder) = std::env::var_os("JOGAK_SHOTS") {
            self.until("document.getAnimations().length === 0").await?;
            std::fs::create_dir_all(&folder)?;
            std::fs::write(Path::new(&folder).join(format!("{name}.png")), self.0.screenshot().await?)?;
        }
        Ok(())
    }
}
