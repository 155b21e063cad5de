use jogak_input::Crop;
use jogak_nonogram::Board;
use jogak_puzzle::{Day, Label, PictureId, PuzzleId, SetId};
use jogak_question::{QuestionForm, Spot};
use jogak_session::PlayerId;
use jogak_swap_puzzle::{Grid, Piece};
use serde::{Deserialize, Serialize};

/// A photo that has been read but is not yet a puzzle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub picture: PictureId,
    pub aspect: f64,
    pub date: Option<Day>,
    pub whereabouts: Whereabouts,
}

/// What a photo's GPS says.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    NoGps,
    /// The system took the location out, for want of a permission.
    Withheld,
    /// With the places there, best first. The open sea has none.
    At(Spot, Vec<Label>),
    /// The picture of a puzzle that is being edited.
    NotKept,
}

/// Several rounds make a set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SetForm {
    pub title: String,
    /// `None` is the device's owner.
    pub maker: Option<PlayerId>,
    pub rounds: Vec<PhotoForm>,
    /// The set that is being edited.
    pub replaces: Option<SetId>,
}

/// One photo's form, as typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PhotoForm {
    pub picture: PictureId,
    pub crop: Crop,
    pub grid: Grid,
    /// The solution, if the photo becomes a nonogram instead of being cut by `grid`.
    pub cells: Option<Board>,
    pub title: String,
    pub caption: String,
    pub question: QuestionForm,
    /// The puzzle that is being edited.
    pub replaces: Option<PuzzleId>,
}

/// A nonogram from the editor.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawingForm {
    pub cells: Board,
    pub title: String,
    /// What it shows, to be told once it is solved.
    pub subject: String,
    /// `None` is the device's owner.
    pub maker: Option<PlayerId>,
    pub replaces: Option<PuzzleId>,
}

/// The form that would make a puzzle or a set.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Editing {
    Photos(EditedPhotos),
    Drawing(DrawingForm),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EditedPhotos {
    pub form: SetForm,
    /// One for each of its rounds.
    pub drafts: Vec<Draft>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fairness {
    /// The pieces that a player could not tell from some other.
    pub alike: Vec<Piece>,
    /// A crop of the same shape with clearly fewer of them.
    pub better: Option<Crop>,
}

impl PhotoForm {
    pub fn blank(picture: PictureId, grid: Grid) -> Self {
        let (title, caption, question) = Default::default();
        Self { picture, crop: Crop::WHOLE, grid, cells: None, title, caption, question, replaces: None }
    }
}
