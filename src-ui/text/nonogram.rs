use jogak_nonogram::{Difficulty, Line, Spot, Verdict};

use super::Text;

texts! {
    BOARD "Nonogram. Arrow keys move; F fills, X crosses, Delete clears; Shift with an arrow draws on." "네모로직 판. 방향키로 움직이고 F로 칠하고 X로 표시하고 Delete로 지워요. Shift와 방향키로 이어서 그려요.";
    TOOLS "Tools" "도구";
    FILL "Fill" "칠하기";
    CROSS "Cross" "X 표시";
    CLEAR "Clear" "지우기";
    PENCIL "Pencil" "연필";
    ZOOM_IN "Zoom in" "확대";
    FIT "Show the whole board" "전체 보기";
    AUTO_CROSS "Cross out finished lines" "완성한 줄에 자동으로 X 표시";
    TIP "Each number is a run of filled cells. Drag to draw; pinch or scroll to zoom; tap a number to tick it off." "숫자만큼 칸을 이어서 칠하세요. 끌어서 그리고, 두 손가락이나 휠로 확대하고, 숫자를 눌러 표시할 수 있어요.";
    BROKEN "{n} can no longer fit its numbers." "{n}이 숫자와 맞지 않아요.";
    PENCIL_NOTE "Try a guess in pencil, then keep it or drop it." "연필로 먼저 칠해 보고, 맞으면 확정하세요.";
    KEEP_PENCIL "Keep" "확정";
    DROP_PENCIL "Drop" "버리기";
    STROKES "Strokes" "그은 횟수";
    STROKE_COUNT "{n} {n|stroke|strokes}" "{n}획";

    ROW "Row {n}" "{n}행";
    COLUMN "Column {n}" "{n}열";
    CLUE "{line}, clue {clue}" "{line}, 숫자 {clue}";
    BROKEN_CLUE "{line}, clue {clue}, no longer fits" "{line}, 숫자 {clue}, 맞지 않음";
    BLANK "Blank" "빈칸";
    FILLED "Filled" "칠함";
    CROSSED "Crossed" "X 표시함";
    PENCIL_FILLED "Filled in pencil" "연필로 칠함";
    PENCIL_CROSSED "Crossed in pencil" "연필로 X 표시함";

    HINT_NEEDS_NAME "Each player has ten hints for a puzzle. Your board stays as it is." "힌트는 한 사람에게 퍼즐마다 열 번이에요. 풀던 판은 그대로 있어요.";
    MISTAKE_FILLED "{n} was a mistake. It is filled now." "{n}이 틀려서 칠한 칸으로 고쳤어요.";
    MISTAKE_EMPTY "{n} was a mistake. It is crossed out now." "{n}이 틀려서 빈칸으로 고쳤어요.";
    FINISHED "the filled cells already make the clue, so the rest are empty." "이미 숫자만큼 칠했으니 나머지는 빈칸이에요.";
    ONE_WAY "the blocks fit in only one way." "들어갈 방법이 하나뿐이에요.";
    OVERLAP "push the blocks to one end, then to the other. The lit cells are under the same block both times." "양쪽 끝으로 각각 밀어 보면, 표시한 칸은 두 번 다 같은 묶음에 덮여요.";
    OUT_OF_REACH "however far the blocks slide, none reaches the lit cells." "묶음을 어느 쪽으로 밀어도 표시한 칸에는 닿지 않아요.";
    OVERLAP_AND_OUT_OF_REACH "push the blocks to each end. What a block covers both times is filled; what none reaches is empty." "양쪽 끝으로 밀어 보세요. 같은 묶음이 두 번 다 덮는 칸은 칠하고, 닿지 않는 칸은 비워요.";
    TOO_SMALL "the lit cells lie in a gap too small for any block that could get there." "표시한 칸은 틈이 좁아서 올 수 있는 어떤 묶음도 들어가지 못해요.";
    EVERY_WAY "these are all the ways that the blocks fit, and they agree on the lit cells." "가능한 방법은 이것뿐이고, 표시한 칸은 어느 경우나 같아요.";
    EVERY_WAY_SAMPLED "every way that the blocks fit agrees on the lit cells. Here are four." "어떻게 놓아도 표시한 칸은 같아요. 그중 네 가지예요.";
    STUCK "No more cells can be determined" "더 이상 확정할 칸이 없습니다";
    STUCK_NOTE "This puzzle needs more than line logic." "한 줄씩 따지는 것만으로는 풀 수 없는 퍼즐이에요.";
    DEEPER "Deeper hint (uses 1)" "깊은 힌트 (1회 사용)";
    SAVE_REPORT "Save a report" "보고서 저장";
    REPORT_SAVED "Saved. Send the file to the puzzle's author." "저장했어요. 퍼즐을 만든 사람에게 파일을 보내 주세요.";
    DEEPER_FILLED "{spot} must be filled. Suppose it empty and follow the lines: {line} then cannot fit its numbers." "{spot}은 칠해야 해요. 빈칸이라고 가정하고 풀어 가면 {line}이 숫자와 맞지 않게 돼요.";
    DEEPER_EMPTY "{spot} must be empty. Suppose it filled and follow the lines: {line} then cannot fit its numbers." "{spot}은 비워야 해요. 칠했다고 가정하고 풀어 가면 {line}이 숫자와 맞지 않게 돼요.";

    NEEDS_MORE "This puzzle has one solution, but needs more than line logic." "답은 하나지만, 한 줄씩 따지는 것만으로는 풀 수 없는 퍼즐이에요.";
    SEVERAL "This puzzle has several solutions. Any of them wins." "답이 여러 개인 퍼즐이에요. 어느 것이든 맞히면 돼요.";
    UNDECIDED "This puzzle needs more than line logic, and was too hard to check in time." "한 줄씩 따지는 것만으로는 풀 수 없고, 제시간에 검사를 마치지 못한 퍼즐이에요.";
    EASY "Easy" "쉬움";
    MEDIUM "Medium" "보통";
    HARD "Hard" "어려움";
    EXPERT "Expert" "매우 어려움";

    LESSON_FIRST "A number says how many cells in a row are filled. The lit row says 5, so drag across all five." "숫자는 이어서 칠할 칸의 수예요. 표시한 줄은 5니까 다섯 칸을 쭉 끌어서 칠하세요.";
    LESSON_AGAIN "Good. The next row says 5 too." "잘했어요. 다음 줄도 5예요.";
    LESSON_COLUMNS "Columns count too. The outer two have their 2, so the rest of them is empty. That leaves one place for this 3." "세로줄도 봐요. 양쪽 끝 줄은 2를 다 채웠으니 나머지는 빈칸이에요. 이제 3이 들어갈 자리는 하나뿐이죠.";
    LESSON_GAP "Two numbers are two blocks, with a gap between them. Where can 1 and 1 go?" "숫자가 둘이면 사이를 띄워서 두 묶음을 칠해요. 1과 1은 어디에 들어갈까요?";
    LESSON_LAST "One cell to go. Which column is still short of its number?" "한 칸 남았어요. 숫자를 아직 못 채운 세로줄은 어디일까요?";
    LESSON_MISTAKE "A mark in the lit row does not belong. Tap it again to clear it, or press Undo." "표시한 줄에 잘못된 칸이 있어요. 다시 눌러 지우거나 되돌리기를 누르세요.";
}

pub fn line(line: Line) -> String {
    match line {
        Line::Row(row) => ROW.of(row + 1),
        Line::Column(col) => COLUMN.of(col + 1),
    }
}

pub fn spot(spot: Spot) -> String {
    super::play::POSITION.with(&[("row", &(spot.row + 1)), ("col", &(spot.col + 1))])
}

pub fn clue(clue: &[u16]) -> String {
    if clue.is_empty() { "0".into() } else { clue.iter().map(u16::to_string).collect::<Vec<_>>().join(" ") }
}

/// What a player should know of a puzzle that is not fair.
pub fn warning(verdict: Verdict) -> Option<Text> {
    match verdict {
        Verdict::Line => None,
        Verdict::Unique => Some(NEEDS_MORE),
        Verdict::Multiple => Some(SEVERAL),
        Verdict::None => Some(super::fault::NO_SOLUTION),
        Verdict::Unknown => Some(UNDECIDED),
    }
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => EASY,
        Difficulty::Medium => MEDIUM,
        Difficulty::Hard => HARD,
        Difficulty::Expert => EXPERT,
    }
}
