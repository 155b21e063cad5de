//! The one way in for files, however they came. Each is told by its first bytes.

use std::{
    panic::resume_unwind,
    thread::{self, ScopedJoinHandle},
};

use jogak_api::{Draft, Fault, Opened};
use jogak_photo::{Import, Unpacked};

use super::{
    backups::{self, Unconfirmed},
    incoming::Incoming,
    nonogram_import, receiving,
};
use crate::{
    App, Pasted, PickedFile,
    jobs::JobPart,
    making::{MAX_PHOTOS, photos},
    sharing::results,
};

/// Nonogram files have no signature, so this decides what a file of no known kind is taken for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Photos,
    Anything,
}

/// `None` if there are no files, or if the user cancels before anything has been kept.
pub(crate) fn files(app: &App, files: Vec<PickedFile>, wanted: Wanted) -> Result<Option<Opened>, Fault> {
    if files.is_empty() {
        return Ok(None);
    }
    let (job, count) = (app.jobs.begin(), files.len());
    let (mut all, mut backups) = (Opened::default(), Vec::new());
    thread::scope(|scope| {
        // A photo is finished on a thread of its own while the next file is read.
        let mut finishing = None;
        for (index, picked) in files.into_iter().enumerate() {
            let (name, withheld, part) =
                (picked.name.clone(), picked.location_withheld, job.whole().part(index, count));
            let read = file(app, picked, wanted, all.drafts.len() + finishing.iter().count(), &mut backups, part);
            finish(&mut all, finishing.take());
            match read {
                Ok(Read::Photo(photo)) => {
                    finishing = Some((name, scope.spawn(move || photos::draft(app, *photo, withheld))))
                }
                Ok(Read::Other(opened)) => add(&mut all, Ok(opened.unwrap_or_default()), &name),
                Err(fault) => add(&mut all, Err(fault), &name),
            }
            if part.is_cancelled() {
                return;
            }
            part.reach(1.0);
        }
        finish(&mut all, finishing);
    });
    if job.whole().is_cancelled() {
        all.drafts.clear();
        return Ok(Some(all).filter(has_any));
    }
    let taken = |draft: &Draft| app.drafts.find(&draft.picture).ok().and_then(|original| original.taken);
    all.drafts.sort_by_cached_key(|draft| Import::date_order(taken(draft)));
    if !backups.is_empty() {
        all.backups = backups.iter().map(|backup| backup.name.clone()).collect();
        *app.unconfirmed_backups.lock() = backups;
    }
    report(all)
}

/// A pasted address, a friend's result, or the text of a nonogram file.
pub(crate) fn text(app: &App, text: &str) -> Result<Option<Opened>, Fault> {
    let job = app.jobs.begin();
    results_or_nonograms(app, None, text.as_bytes(), job.whole())?.map_or(Ok(None), report)
}

fn results_or_nonograms(app: &App, name: Option<&str>, bytes: &[u8], part: JobPart) -> Result<Option<Opened>, Fault> {
    match results::open(app, &String::from_utf8_lossy(bytes))? {
        None => nonogram_import::open(app, name, bytes, part),
        results => Ok(results),
    }
}

/// A lone refusal is the call's fault. Several need a list.
pub(crate) fn report(opened: Opened) -> Result<Option<Opened>, Fault> {
    match &opened.refused[..] {
        [fault] if !has_any(&opened) && opened.restored.is_none() => Err(fault.clone()),
        _ => Ok(Some(opened)),
    }
}

pub(crate) fn paste(app: &App) -> Result<Option<Opened>, Fault> {
    match app.shell.paste()? {
        Pasted::Files(pasted) if !pasted.is_empty() => files(app, pasted, Wanted::Anything),
        Pasted::Files(_) | Pasted::Nothing => Err(Fault::NothingToPaste),
        Pasted::Text(pasted) => text(app, &pasted),
        Pasted::Pixels { width, height, rgba } => {
            Ok(Some(Opened { drafts: vec![photos::pixels(app, width, height, rgba)?], ..Opened::default() }))
        }
    }
}

const TOO_MANY_PHOTOS: Fault = Fault::TooManyPuzzles { limit: MAX_PHOTOS };

enum Read {
    Photo(Box<Unpacked>),
    /// `None` if cancelled, or if the file has joined the backups.
    Other(Option<Opened>),
}

fn file(
    app: &App,
    picked: PickedFile,
    wanted: Wanted,
    photos_so_far: usize,
    backups: &mut Vec<Unconfirmed>,
    part: JobPart,
) -> Result<Read, Fault> {
    let Some(file) = Incoming::wait_for(&(picked.open)(), || part.is_cancelled())? else {
        return Ok(Read::Other(None));
    };
    Ok(Read::Other(match file.head() {
        head if receiving::is_puzzle_file(head) => Some(receiving::open(app, &file.read(jogak_file::MAX_BYTES)?)?),
        head if backups::is_backup(head) => {
            backups.push(Unconfirmed::new(app, &picked.name, file)?);
            None
        }
        head if jogak_photo::is_photo(head) && photos_so_far == MAX_PHOTOS => return Err(TOO_MANY_PHOTOS),
        head if jogak_photo::is_photo(head) => match photos::unpack(file, part)? {
            Some(photo) => return Ok(Read::Photo(Box::new(photo))),
            None => None,
        },
        _ if wanted == Wanted::Anything => {
            results_or_nonograms(app, Some(&picked.name), &file.read(jogak_nonogram_files::MAX_BYTES)?, part)?
        }
        [] => return Err(Fault::Empty),
        _ => return Err(Fault::NotAPhoto),
    }))
}

fn finish(all: &mut Opened, photo: Option<(String, ScopedJoinHandle<Result<Draft, Fault>>)>) {
    let Some((name, photo)) = photo else { return };
    let draft = photo.join().unwrap_or_else(|panic| resume_unwind(panic));
    add(all, draft.map(|draft| Opened { drafts: vec![draft], ..Opened::default() }), &name);
}

fn has_any(opened: &Opened) -> bool {
    !opened.drafts.is_empty() || !opened.puzzles.is_empty() || !opened.backups.is_empty() || !opened.results.is_empty()
}

fn add(all: &mut Opened, opened: Result<Opened, Fault>, name: &str) {
    let Opened { drafts, mut puzzles, results, kept_both, refused, warnings, .. } = match opened {
        Ok(opened) => opened,
        // Photos past the limit are told of once, not by name.
        Err(fault) if fault == TOO_MANY_PHOTOS => {
            return all.refused.extend((!all.refused.contains(&fault)).then_some(fault));
        }
        Err(fault) => return all.refused.push(fault.in_file(name)),
    };
    puzzles.retain(|puzzle| all.puzzles.iter().all(|earlier| earlier.card.id != puzzle.card.id));
    all.drafts.extend(drafts);
    all.puzzles.extend(puzzles);
    all.results.extend(results);
    all.kept_both.extend(kept_both);
    all.refused.extend(refused.into_iter().map(|fault| fault.in_file(name)));
    all.warnings.extend(warnings);
}
