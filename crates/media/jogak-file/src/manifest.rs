//! The JSON, in types of its own, so that no change to the model can change the file. An older Jogak passes over
//! the optional fields, and still reads the puzzles right unless one has a pin.

use jogak_puzzle::{
    Credit, Day, Label, PictureId, Puzzle, PuzzleId, Revision, Set, SetId,
    games::{Content, Record},
};
use jogak_question::{Pin, Question};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{FileError, Jpeg, Listed, jpeg, veil::Body};

const MAX_ID_BYTES: usize = 64;

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub puzzles: Vec<Listing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<SetListing>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Listing {
    title: Label,
    credit: Option<Credit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caption: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Day>,
    question: Option<QuestionListing>,
    photo_bytes: Option<usize>,
    game: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    identity: Option<Identity>,
}

#[derive(Default, Serialize, Deserialize)]
struct Identity {
    id: String,
    revision: Revision,
    picture: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SetListing {
    id: String,
    revision: Revision,
    title: Label,
}

#[derive(Serialize, Deserialize)]
struct QuestionListing {
    place: Label,
    aliases: Vec<String>,
    prompt: Option<String>,
    decoys: Vec<Label>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wider: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pin: Option<Pin>,
}

impl Listing {
    pub fn of(Listed { puzzle, photo, has_id }: &Listed) -> Self {
        let Puzzle { id, revision, title, credit, picture, caption, date, question, years: _, content } =
            puzzle.clone();
        Self {
            title,
            credit,
            caption,
            date,
            question: question.map(QuestionListing::of),
            photo_bytes: photo.as_ref().map(|photo| photo.bytes().len()),
            game: content.to_record(true),
            identity: has_id.then(|| Identity { id: id.0, revision, picture: picture.map(|picture| picture.0) }),
        }
    }

    /// Takes its photo, if it has one, off the front of `photos`.
    pub fn take_photo<'a>(&self, photos: &mut Body<'a>) -> Result<Option<Body<'a>>, FileError> {
        let take = |length| {
            let photo = photos.split_off(length).ok_or_else(|| FileError::invalid("the photo is missing"))?;
            jpeg::check_length(length).map(|()| photo)
        };
        self.photo_bytes.map(take).transpose()
    }

    /// Checks the limits alone, which is quick. [`Listed::complete`] must follow.
    pub fn unpack(self, photo: Option<Body>) -> Result<Listed, FileError> {
        let photo = photo.map(|photo| Jpeg::undecoded(&photo.unveil())).transpose()?;
        let content = Content::from_record(self.game, photo.as_ref().map(Jpeg::aspect)).map_err(FileError::invalid)?;
        if photo.is_none() && content.kind().plays_on_picture() {
            return Err(FileError::invalid("the photo is missing"));
        }

        let has_id = self.identity.is_some();
        let Identity { id, revision, picture } = self.identity.unwrap_or_default();
        let checked_id = |id| if has_id { checked_id(id) } else { Ok(id) };
        let picture = photo.as_ref().map(|_| checked_id(picture.unwrap_or_default()).map(PictureId)).transpose()?;
        let question = self.question.map(|QuestionListing { place, aliases, prompt, decoys, wider, pin }| Question {
            place,
            aliases,
            prompt,
            decoys,
            wider,
            pin,
        });
        let puzzle = Puzzle {
            id: PuzzleId(checked_id(id)?),
            revision,
            title: self.title,
            credit: self.credit,
            picture,
            caption: self.caption,
            date: self.date,
            years: None,
            question,
            content,
        };
        puzzle.check().map_err(FileError::invalid)?;
        Ok(Listed { puzzle, photo, has_id })
    }
}

impl Listed {
    /// Decodes the photo, and works out the ids that the file has left out.
    pub(crate) fn complete(&mut self) -> Result<(), FileError> {
        self.photo.as_mut().map_or(Ok(()), Jpeg::decode)?;
        if !self.has_id {
            self.puzzle.id = self.id_of_content()?;
            self.puzzle.picture = self.photo.as_ref().map(|_| PictureId(self.puzzle.id.0.clone()));
        }
        Ok(())
    }

    /// Names the game, its photo and its question, whatever the title and credit.
    fn id_of_content(&self) -> Result<PuzzleId, FileError> {
        let (content, question) = (&self.puzzle.content, self.puzzle.question.clone().map(QuestionListing::of));
        if question.is_none() && self.photo.is_none() {
            return Ok(Puzzle::id_of_bare(content));
        }
        let json = serde_json::to_vec(&(content.to_record(true), question)).map_err(FileError::invalid)?;
        let hash = Sha256::new_with_prefix(json).chain_update(self.photo.as_ref().map(Jpeg::bytes).unwrap_or_default());
        Ok(PuzzleId(format!("parcel-{:.32x}", hash.finalize())))
    }
}

impl QuestionListing {
    fn of(Question { place, aliases, prompt, decoys, wider, pin }: Question) -> Self {
        Self { place, aliases, prompt, decoys, wider, pin }
    }
}

impl SetListing {
    pub fn of(Set { id, revision, title, .. }: &Set) -> Self {
        Self { id: id.0.clone(), revision: revision.clone(), title: title.clone() }
    }

    /// With no rounds yet.
    pub fn unpack(self) -> Result<Set, FileError> {
        Puzzle::check_title(&self.title).map_err(FileError::invalid)?;
        Ok(Set { id: SetId(checked_id(self.id)?), revision: self.revision, title: self.title, rounds: Vec::new() })
    }
}

/// An id goes into URLs and terminals.
fn checked_id(id: String) -> Result<String, FileError> {
    let is_plain =
        (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if is_plain { Ok(id) } else { Err(FileError::invalid("an id is not made of letters, digits and dashes")) }
}
