//! Puts puzzles in a `.jogak` file.

use jogak_api::{Credit, Delivery, Fault, Picture, PuzzleId, Scene};
use jogak_parcel::{Game, Jpeg, MAX_PUZZLES, ParcelError, Puzzle};
use jogak_play::Rules;
use jogak_store::SavedPuzzle;

use crate::{Host, OutgoingFile, Purpose, parcels::fault, saving, shelf};

pub(crate) fn export(host: &Host, ids: &[PuzzleId]) -> Result<Delivery, Fault> {
    if ids.len() > MAX_PUZZLES {
        return Err(fault(ParcelError::TooManyPuzzles));
    }
    let puzzles = ids.iter().map(|id| pack(host, shelf::unplayed(host, id)?));
    let bytes = jogak_parcel::write(&puzzles.collect::<Result<Vec<_>, _>>()?).map_err(fault)?;
    // Not the title, which may well name the place.
    let name = format!("jogak-{:04}.jogak", rand::random_range(0..10_000));
    saving::save(host, OutgoingFile::of_bytes(&name, Purpose::Share, &bytes))
}

pub(crate) fn jpeg(host: &Host, picture: &Picture) -> Result<Jpeg, Fault> {
    Jpeg::new(&host.picture(picture).ok_or(Fault::Gone)?).map_err(fault)
}

fn pack(host: &Host, SavedPuzzle { card, scene, setup }: SavedPuzzle) -> Result<Puzzle, Fault> {
    let game = match (setup.rules, scene) {
        (Rules::Photo { start, .. }, Scene::Photo { picture, alike }) => {
            Game::Photo { photo: jpeg(host, &picture)?, start, alike }
        }
        (Rules::Nonogram { clues, solution }, Scene::Nonogram { subject, photo, .. }) => {
            Game::Nonogram { clues, solution, subject, photo: photo.map(|photo| jpeg(host, &photo)).transpose()? }
        }
        _ => return Err(Fault::Damaged { detail: "a puzzle's scene is of the other game".into() }),
    };
    let credit = card.credit.map(|Credit { author, license }| jogak_parcel::Credit { author, license });
    Ok(Puzzle { title: card.title, credit, question: setup.question, game })
}
