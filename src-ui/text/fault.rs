//! Each says what happened and what to do next.

use jogak_api::Fault;
use jogak_nonogram_maker::MakeError;
use jogak_question::{AnswerError, MAX_ANSWER_CHARS, MAX_NAMES, QuestionError};
use jogak_session::HintFailure;

texts! {
    UNREADABLE "The file could not be read ({n}). Check that it is still there, and try again." "파일을 읽을 수 없어요({n}). 파일이 그대로 있는지 확인하고 다시 해 보세요.";
    PHOTO_NOT_LOADED "A photo could not be fetched ({n}). If it is in the cloud, go online and choose it again." "사진을 가져오지 못했어요({n}). 클라우드에 있다면 인터넷에 연결하고 다시 골라 주세요.";
    SAME_NAME "Two of the photos have this name, and only one came through. Choose the other by itself." "이름이 같은 사진이 둘이라 하나만 가져왔어요. 다른 하나는 따로 골라 주세요.";
    EMPTY "The file is empty. If it is in the cloud, download it first." "빈 파일이에요. 클라우드에 있다면 먼저 내려받아 주세요.";
    NOT_A_PHOTO "This is not a photo that Jogak knows. Choose a JPEG, HEIC, AVIF, PNG, WebP, GIF, TIFF or BMP." "사진 파일이 아니에요. JPEG, HEIC, AVIF, PNG, WebP, GIF, TIFF, BMP 사진을 골라 주세요.";
    UNSUPPORTED_PHOTO "Jogak cannot read {n} pictures. Open it in your photo app, and save a copy or take a screenshot." "{n} 형식은 읽을 수 없어요. 사진 앱에서 열어 사본을 저장하거나 화면을 캡처해 보세요.";
    CUT_OFF "The file is cut off, perhaps by a download that did not finish. Get it again." "파일이 중간에 잘렸어요. 다시 내려받거나 복사해 주세요.";
    DAMAGED "The file is damaged. Try another copy. (Detail: {n})" "파일이 손상되었어요. 다른 사본으로 해 보세요. (영문 오류 내용: {n})";
    TOO_MANY_PIXELS "The photo has {n} megapixels, and the limit for its kind of file is {limit}. Choose a smaller copy." "사진이 {n}메가픽셀이에요. 이 형식은 {limit}메가픽셀 이하로 골라 주세요.";
    TOO_MANY_BYTES "The file is over the limit of {n} MB. Choose a smaller one." "파일이 {n}MB를 넘어요. 더 작은 파일을 골라 주세요.";
    BLANK_ANSWER "“{n}” has no letter or digit, so nobody could type it. Use a name." "“{n}”에는 글자나 숫자가 없어서 맞힐 수 없어요. 이름을 써 주세요.";
    LONG_ANSWER "An answer may have {n} letters at most. Shorten it." "답은 {n}자까지 쓸 수 있어요. 줄여 주세요.";
    PLACE_MISSING "Type the place too, or remove the other answers and the question." "장소도 입력하거나, 다른 답과 질문을 지워 주세요.";
    DECOY_IS_RIGHT "“{n}” is both a right answer and a wrong choice. Remove one." "“{n}”: 정답과 오답 보기에 모두 있어요. 하나를 지워 주세요.";
    TEXT_TOO_LONG "A text may have {n} characters at most. Shorten it." "{n}자까지 쓸 수 있어요. 줄여 주세요.";
    GONE "That is no longer there. Go back to Home and choose again." "찾을 수 없어요. 처음 화면에서 다시 골라 주세요.";
    NEEDS_APP "This needs the Jogak app." "조각 앱에서만 할 수 있어요.";
    INTERNAL "Something went wrong in Jogak ({n}). Try again." "앱에 문제가 생겼어요({n}). 다시 해 보세요.";
    NO_SOLUTION "The clues contradict each other, so there is no solution. Ask the puzzle's author." "숫자가 서로 맞지 않아 답이 없어요. 퍼즐을 만든 사람에게 알려 주세요.";
    NO_NAME "Give your name first." "먼저 이름을 알려 주세요.";
    NAME_TAKEN "{n} already plays on this device." "{n} 님은 이 기기에 이미 있어요.";
    TOO_MANY_NAMES "A question may have {n} other answers and {n} wrong choices at most. Remove some." "함께 인정할 답과 오답 보기는 각각 {n}개까지예요. 몇 개 지워 주세요.";
    PICTURE_DAMAGED "The picture of “{n}” is damaged. Restore a backup to repair it, or delete the puzzle." "“{n}”의 사진이 손상되었어요. 백업을 복원하면 고쳐져요. 퍼즐을 삭제해도 돼요.";
    BLANK_NAME "Type a name." "이름을 입력해 주세요.";
    NO_HINTS_LEFT "You have used all ten hints for this puzzle." "이 퍼즐의 힌트 열 번을 모두 썼어요.";
    NO_HINT_FOUND "No cell could be proved, and no hint was spent. Try a guess in pencil." "확실한 칸을 찾지 못했어요. 힌트는 줄지 않았으니 연필로 가정해 보세요.";
    DISK_FULL "The disk is full, so this was not saved. Free some space; all that was saved before is safe." "저장 공간이 가득 차서 저장하지 못했어요. 공간을 비워 주세요. 전에 저장한 것은 그대로 있어요.";
    UNWRITABLE "Jogak cannot save there ({n}). Check that the folder may be written to." "저장할 수 없어요({n}). 폴더에 쓸 수 있는지 확인해 주세요.";
    STORE_DAMAGED "Your saved puzzles could not be read, so nothing new is being saved. On Home you can set them aside and restore a backup." "저장된 퍼즐을 읽을 수 없어서 지금은 아무것도 저장되지 않아요. 처음 화면에서 따로 치워 두고 백업을 복원할 수 있어요.";
    NEWER "A newer Jogak saved this, and it was left as it is. Update the app to open it." "더 새로운 버전에서 저장한 것이라 그대로 두었어요. 앱을 업데이트해 주세요.";
    TOO_MANY_PUZZLES "Jogak takes at most {n} at a time. Split them up." "한 번에 {n}개까지 할 수 있어요. 나눠서 해 주세요.";
    NOTHING_TO_PASTE "The clipboard holds no picture, file or link. Copy one first." "클립보드에 사진이나 파일, 링크가 없어요. 먼저 복사해 주세요.";
}

pub fn sentence(fault: &Fault) -> String {
    match fault {
        Fault::File { name, cause } => format!("{name}: {}", sentence(cause)),
        Fault::Round { number, cause } => format!("{}: {}", super::create::ROUND.of(number), sentence(cause)),
        Fault::TooManyPuzzles { limit } => TOO_MANY_PUZZLES.of(limit),
        Fault::NothingToPaste => NOTHING_TO_PASTE.get().into(),
        Fault::Unreadable { detail } => UNREADABLE.of(detail),
        Fault::PhotoNotLoaded { detail } => PHOTO_NOT_LOADED.of(detail),
        Fault::SameName => SAME_NAME.get().into(),
        Fault::Empty => EMPTY.get().into(),
        Fault::NotAPhoto => NOT_A_PHOTO.get().into(),
        Fault::UnsupportedPhoto { format } => UNSUPPORTED_PHOTO.of(format),
        Fault::CutOff => CUT_OFF.get().into(),
        Fault::Damaged { detail } => DAMAGED.of(detail),
        Fault::TooManyPixels { megapixels, limit } => TOO_MANY_PIXELS.with(&[("n", megapixels), ("limit", limit)]),
        Fault::TooManyBytes { limit_megabytes } => TOO_MANY_BYTES.of(limit_megabytes),
        Fault::Question(QuestionError::Answer(AnswerError::Blank(answer))) => BLANK_ANSWER.of(answer),
        Fault::Question(QuestionError::Answer(AnswerError::TooLong(_))) => LONG_ANSWER.of(MAX_ANSWER_CHARS),
        Fault::Question(QuestionError::TooManyNames) => TOO_MANY_NAMES.of(MAX_NAMES),
        Fault::PlaceMissing => PLACE_MISSING.get().into(),
        Fault::Question(QuestionError::DecoyIsRight(decoy)) => DECOY_IS_RIGHT.of(decoy),
        Fault::TextTooLong { limit } => TEXT_TOO_LONG.of(limit),
        Fault::Nonogram(error) => super::file::refusal(error),
        Fault::Make(MakeError::Blank) => super::editor::BLANK.get().into(),
        Fault::Make(MakeError::Tiny { .. }) => super::editor::TINY.get().into(),
        Fault::Make(error) => INTERNAL.of(error),
        Fault::NotAllPhotos => super::create::NOT_ALL_PHOTOS.get().into(),
        Fault::NothingDrawn => super::editor::NOTHING_DRAWN.get().into(),
        Fault::NeedsGuessing => super::editor::NEEDS_GUESSING.get().into(),
        Fault::NoSolution | Fault::Hint(HintFailure::NoSolution) => NO_SOLUTION.get().into(),
        Fault::NoName => NO_NAME.get().into(),
        Fault::NameTaken { name } => NAME_TAKEN.of(name),
        Fault::BlankName => BLANK_NAME.get().into(),
        Fault::Hint(HintFailure::NoHintsLeft) => NO_HINTS_LEFT.get().into(),
        Fault::Hint(HintFailure::NoHintFound) => NO_HINT_FOUND.get().into(),
        Fault::Room(refusal) => super::room::refusal(*refusal),
        Fault::NoNetwork => super::room::NO_NETWORK.get().into(),
        Fault::OnlyMobileData => super::room::ONLY_MOBILE_DATA.get().into(),
        Fault::CannotListen { detail } => super::room::CANNOT_LISTEN.of(detail),
        Fault::NoLocalNetwork => super::room::NO_LOCAL_NETWORK.get().into(),
        Fault::Relay(fault) => super::sharing::trouble(fault),
        Fault::BadResult => super::sharing::BAD_RESULT.get().into(),
        Fault::ResultOfUnknownPuzzle => super::sharing::UNKNOWN_PUZZLE.get().into(),
        Fault::NoResult => super::sharing::NO_RESULT.get().into(),
        Fault::DiskFull => DISK_FULL.get().into(),
        Fault::Unwritable { detail } => UNWRITABLE.of(detail),
        Fault::StoreDamaged { .. } => STORE_DAMAGED.get().into(),
        Fault::PictureDamaged { title } => PICTURE_DAMAGED.of(super::label(title)),
        Fault::Newer => NEWER.get().into(),
        Fault::Gone => GONE.get().into(),
        Fault::NeedsApp => NEEDS_APP.get().into(),
        Fault::Internal { detail } => INTERNAL.of(detail),
    }
}
