//! A nonogram that was drawn, and has no photo.

use jogak_api::{DrawingForm, Fault, Item};
use jogak_store::Additions;

use super::{boards, form};
use crate::{App, library};

pub(crate) fn keep(app: &App, form: &DrawingForm) -> Result<Item, Fault> {
    let old = form.replaces.as_ref().map(|id| library::own_puzzle(app, id)).transpose()?;
    let content = boards::of_cells(&form.cells, form::label(&form.subject)?)?;
    let untitled = super::untitled(app.storage.with(|store| store.puzzle_count())?, old.as_ref());
    let puzzle = super::revised(super::titled(content, &form.title, old.as_ref(), untitled)?, old);
    super::keep(app, &Additions { puzzles: vec![puzzle], ..Additions::default() }, form.maker.as_ref())
}
