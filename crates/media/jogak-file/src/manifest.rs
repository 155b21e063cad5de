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

#[derive(Serialize, Deserialize)]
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
            question: question.map(|Question { place, aliases, prompt, decoys, wider, pin }| QuestionListing {
                place,
                aliases,
                prompt,
                decoys,
                wider,
                pin,
            }),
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

    /// Leaves the photo undecoded.
    pub fn unpack(self, photo: Option<Body>) -> Result<Listed, FileError> {
        let photo = photo.map(|photo| Jpeg::undecoded(&photo.unveil())).transpose()?;
        let content = Content::from_record(self.game, photo.as_ref().map(Jpeg::aspect)).map_err(FileError::invalid)?;
        if photo.is_none() && content.kind().plays_on_picture() {
            return Err(FileError::invalid("the photo is missing"));
        }

        let has_id = self.identity.is_some();
        let Identity { id, revision, picture } = match self.identity {
            Some(identity) => identity,
            None => Identity::of_content(&content, &self.question, photo.as_ref())?,
        };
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

impl Identity {
    /// Names the game, its photo and its question, whatever the title and credit.
    fn of_content(
        content: &Content,
        question: &Option<QuestionListing>,
        photo: Option<&Jpeg>,
    ) -> Result<Self, FileError> {
        let hash = Sha256::new_with_prefix(
            serde_json::to_vec(&(content.to_record(true), question)).map_err(FileError::invalid)?,
        );
        let id = match (question, photo) {
            (None, None) => Puzzle::id_of_bare(content).0,
            _ => format!("parcel-{:.32x}", hash.chain_update(photo.map(Jpeg::bytes).unwrap_or_default()).finalize()),
        };
        Ok(Self { picture: Some(id.clone()), id, revision: Revision::default() })
    }
}

impl SetListing {
    pub fn of(Set { id, revision, title, .. }: &Set) -> Self {
        Self { id: id.0.clone(), revision: revision.clone(), title: title.clone() }
    }

    pub fn unpack(self, rounds: Vec<PuzzleId>) -> Result<Set, FileError> {
        Puzzle::check_title(&self.title).map_err(FileError::invalid)?;
        Ok(Set { id: SetId(checked_id(self.id)?), revision: self.revision, title: self.title, rounds })
    }
}

/// An id goes into URLs and terminals.
fn checked_id(id: String) -> Result<String, FileError> {
    let is_plain =
        (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if is_plain { Ok(id) } else { Err(FileError::invalid("an id is not made of letters, digits and dashes")) }
}
