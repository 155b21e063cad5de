//! Opening and saving files.

use jogak_nonogram::{CluesError, MAX_COLOURS, MAX_SIDE};
use jogak_nonogram_files::{Cause, ReadError, Warning};

use super::{fault, nonogram};

texts! {
    OPEN "Open a puzzle file" "퍼즐 파일 열기";
    PASTE_LINK "Add a nonogram from a link" "링크로 네모로직 추가";
    LINK "Paste the link here" "여기에 링크를 붙여 넣으세요";
    LINK_NOTE "From puzz.link or Simon Tatham's Pattern. The puzzle is in the link, so no internet is needed." "puzz.link나 Simon Tatham의 Pattern 링크를 쓸 수 있어요. 퍼즐이 링크 안에 들어 있어서 인터넷은 필요 없어요.";
    ADD_LINK "Add it" "추가하기";
    OPENING "Opening…" "여는 중…";
    SOME_REFUSED "Not everything could be opened" "열지 못한 파일이 있어요";
    SAVING "Getting the file ready…" "파일을 준비하는 중…";
    PERMISSION "Where was the photo taken?" "사진을 찍은 곳 알아보기";
    PERMISSION_WHY "Next, this device asks whether Jogak may use your photos. Jogak needs that only to suggest where a photo was taken, and reads only the photos that you choose." "이제 기기가 사진 접근을 허용할지 물어봐요. 사진을 찍은 장소를 추천하는 데만 쓰고, 직접 고른 사진만 읽어요.";
    PERMISSION_HOW "It is easiest to allow all: with limited access you choose each photo twice. If you do not allow it, you type the place yourself." "모두 허용하는 게 가장 편해요. 제한된 액세스를 고르면 사진을 두 번씩 골라야 해요. 허용하지 않아도 장소를 직접 쓰면 돼요.";
    CONTINUE "Continue" "계속";
    ASK_RESTORE "Restore this backup?" "이 백업을 복원할까요?";
    RESTORE_NOTE "Its puzzles, players and games are added to this device, even ones that you have deleted since. All that is here stays." "백업에 든 퍼즐과 사람, 게임이 이 기기에 추가돼요. 그 뒤에 지운 것도 돌아와요. 지금 있는 것은 그대로 남아요.";
    CONFIRM_RESTORE "Yes, restore it" "네, 복원할게요";
    RESTORING "Restoring…" "복원하는 중…";
    RESTORED "Backup restored" "백업을 복원했어요";
    RESTORED_COUNTS "Added {puzzles} {puzzles|puzzle|puzzles}, {players} {players|player|players} and {games} {games|game|games}. All that was here is still here." "퍼즐 {puzzles}개, 사람 {players}명, 게임 {games}판을 추가했어요. 원래 있던 것은 그대로예요.";
    ADDED "Added {n} {n|puzzle|puzzles}" "퍼즐 {n}개를 추가했어요";
    UPDATED "Updated {n} {n|puzzle|puzzles}" "퍼즐 {n}개를 새 버전으로 바꿨어요";
    KNOWN "Nothing new in this file" "이미 있는 퍼즐이에요";
    IS_UPDATED "Updated to the newer version." "새 버전으로 바꿨어요.";
    IS_KNOWN "You have this one already." "이미 가지고 있어요.";
    KEPT_BOTH "“{n}” was edited both here and elsewhere, so you now have both versions." "“{n}”: 여기서도 다른 기기에서도 고쳐서, 두 가지를 모두 남겼어요.";
    FAIR "Fair: line logic alone solves it." "찍지 않고 논리만으로 풀 수 있어요.";
    SHOW_SOLUTIONS "Show two solutions" "답 두 가지 보기";
    DIFFERENCE "They differ in the red cells." "붉은 칸이 서로 달라요.";

    STOPS_EARLY "The puzzle stops part way. Copy or download all of it again." "퍼즐이 중간에 끊겼어요. 끝까지 다시 복사하거나 내려받아 주세요.";
    AT_LINE "Line {n}: " "{n}번째 줄: ";
    NOT_A_NONOGRAM "This is not a puzzle that Jogak knows. It reads .jogak, .non, webpbn .xml, .g, .nin, .mk and .cwd files, and links from puzz.link and Tatham's Pattern." "퍼즐이 아니에요. .jogak, .non, webpbn .xml, .g, .nin, .mk, .cwd 파일과 puzz.link, Tatham Pattern 링크를 읽을 수 있어요.";
    TOO_MANY_COLOURS "This puzzle has {found} colours. Jogak plays up to {n}." "색이 {found}가지인 퍼즐이에요. {n}가지까지 풀 수 있어요.";
    SPLIT_CELLS "Cells that are split along a diagonal are shown whole, each kind in a colour of its own." "대각선으로 나뉜 칸은 종류마다 다른 색의 네모 칸으로 보여요.";
    TRIANGULAR "This puzzle has triangular cells. Jogak plays square ones." "칸이 삼각형인 퍼즐이에요. 네모 칸 퍼즐만 풀 수 있어요.";
    BLOTTED "This puzzle hides some of its numbers. Jogak needs them all." "일부 숫자를 가린 퍼즐이에요. 숫자가 모두 있어야 풀 수 있어요.";
    UNKNOWN_ORDER "The file does not say whether its rows or its columns come first. If rows do, rename it to end in .nin. If not, save it as .non or .xml from the program that made it." "행과 열 중 어느 쪽이 먼저인지 파일에 적혀 있지 않아요. 행이 먼저라면 파일 이름 끝을 .nin으로 바꿔 주세요. 아니라면 만든 프로그램에서 .non이나 .xml로 저장해 주세요.";
    NO_CLUES "The file holds no clues. Export the puzzle with its clues." "파일에 숫자가 없어요. 숫자와 함께 다시 내보내 주세요.";
    NOT_A_NUMBER "“{n}” is not a number that can stand here. Correct the file." "“{n}”: 여기에 올 수 있는 숫자가 아니에요. 파일을 고쳐 주세요.";
    ROW_COUNT "There are clues for {found} rows, but the size says {expected}. Correct the file." "크기는 {expected}행인데 숫자는 {found}행만큼 있어요. 파일을 고쳐 주세요.";
    COLUMN_COUNT "There are clues for {found} columns, but the size says {expected}. Correct the file." "크기는 {expected}열인데 숫자는 {found}열만큼 있어요. 파일을 고쳐 주세요.";
    BAD_SIZE "A puzzle may have 1 to {n} cells a side." "퍼즐의 한 변은 1칸에서 {n}칸까지예요.";
    DOES_NOT_FIT "{n}: the numbers need more cells than there are. Correct the file." "{n}: 숫자가 칸 수보다 커요. 파일을 고쳐 주세요.";
    EXTRA_LINES "What follows the clues was ignored." "숫자 뒤에 오는 내용은 건너뛰었어요.";
    WRONG_GOAL "The solution in the file does not fit the clues, and was ignored." "파일에 든 답이 숫자와 맞지 않아 건너뛰었어요.";
}

pub fn refusal(ReadError { line, cause }: &ReadError) -> String {
    let cause = match cause {
        Cause::Empty => fault::EMPTY.get().into(),
        Cause::NotANonogram => NOT_A_NONOGRAM.get().into(),
        Cause::TooLarge { megabytes } => fault::TOO_MANY_BYTES.of(megabytes),
        Cause::CutOff => STOPS_EARLY.get().into(),
        Cause::TooManyColours { found } => TOO_MANY_COLOURS.with(&[("found", found), ("n", &MAX_COLOURS)]),
        Cause::Triangular => TRIANGULAR.get().into(),
        Cause::Blotted => BLOTTED.get().into(),
        Cause::UnknownOrder => UNKNOWN_ORDER.get().into(),
        Cause::NoClues => NO_CLUES.get().into(),
        Cause::NotANumber { text } => NOT_A_NUMBER.of(text),
        Cause::ClueCount { rows, found, expected } => {
            if *rows { ROW_COUNT } else { COLUMN_COUNT }.with(&[("found", found), ("expected", expected)])
        }
        Cause::Puzzle(CluesError::Size { .. }) => BAD_SIZE.of(MAX_SIDE),
        Cause::Puzzle(CluesError::DoesNotFit { line, .. }) => DOES_NOT_FIT.of(nonogram::line(*line)),
        Cause::Puzzle(error @ CluesError::Colours { .. }) => fault::DAMAGED.of(error),
        Cause::Malformed { detail } => fault::DAMAGED.of(detail),
    };
    line.map(|line| AT_LINE.of(line)).unwrap_or_default() + &cause
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::ExtraLines { line } => AT_LINE.of(line) + EXTRA_LINES.get(),
        Warning::WrongGoal => WRONG_GOAL.get().into(),
        Warning::SplitCells => SPLIT_CELLS.get().into(),
    }
}
