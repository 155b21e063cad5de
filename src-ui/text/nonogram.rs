use jogak_nonogram::{Block, Colour, ColourName, Difficulty, Line, Mark, Palette, Spot, Verdict};

use super::Text;

texts! {
    BOARD "Nonogram. Arrow keys move; F fills, X crosses, Delete clears; Shift with an arrow draws on; C changes the colour." "네모로직 판. 방향키로 움직이고 F로 칠하고 X로 표시하고 Delete로 지워요. Shift와 방향키로 이어서 그리고 C로 색을 바꿔요.";
    TOOLS "Tools" "도구";
    FILL "Fill" "칠하기";
    CROSS "Cross" "X 표시";
    CLEAR "Clear" "지우기";
    PENCIL "Pencil" "연필";
    ZOOM_IN "Zoom in" "확대";
    FIT "Show the whole board" "전체 보기";
    AUTO_CROSS "Cross out finished lines" "완성한 줄에 자동으로 X 표시";
    TIP "Each number is a run of filled cells. Drag to draw, and tap a number to tick it off." "숫자만큼 칸을 이어서 칠하세요. 끌어서 그리고, 숫자를 눌러 표시할 수 있어요.";
    ZOOM_TIP "This one is large. Zoom in with two fingers or the magnifier to read the numbers." "큰 퍼즐이에요. 두 손가락이나 돋보기로 확대하면 숫자가 보여요.";
    COLOUR_TIP "Pick a colour below, or tap a number to take its colour. Blocks of different colours may touch." "아래에서 색을 고르거나 숫자를 눌러 그 색을 집으세요. 색이 다른 묶음끼리는 붙어 있어도 돼요.";
    COLOUR "Colour" "컬러";
    BLACK_AND_WHITE "Black and white" "흑백";
    PALETTE "Colours" "색";
    PATTERNS "Patterns on colours" "색마다 무늬 넣기";
    PATTERNS_SHORT "Patterns" "무늬";
    PAD "Cursor pad" "커서 패드";
    LEFT "Left" "왼쪽";
    RIGHT "Right" "오른쪽";
    UP "Up" "위";
    DOWN "Down" "아래";
    FILL_HERE "Fill here" "여기 칠하기";
    CROSS_HERE "Cross here" "여기 X 표시";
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
    IN_PENCIL "{n} in pencil" "연필로 {n}";
    PENCIL_CROSSED "Crossed in pencil" "연필로 X 표시함";

    HINT_NEEDS_NAME "Each player has ten hints for a puzzle. Your board stays as it is." "힌트는 한 사람에게 퍼즐마다 열 번이에요. 풀던 판은 그대로 있어요.";
    MISTAKE_FILLED "{spot} was a mistake. It is filled now." "{spot}이 틀려서 칠한 칸으로 고쳤어요.";
    MISTAKE_EMPTY "{spot} was a mistake. It is crossed out now." "{spot}이 틀려서 빈칸으로 고쳤어요.";
    MISTAKE_COLOUR "{spot} was a mistake. It is {colour} now." "{spot}이 틀려서 {colour}으로 고쳤어요.";
    CROSSING_COLUMNS "the columns that cross it rule out {n} where they are struck through. That leaves one choice for the lit cells." "세로줄을 보면 빗금 친 자리에는 {n}이 올 수 없어요. 그러면 표시한 칸은 하나로 정해져요.";
    CROSSING_ROWS "the rows that cross it rule out {n} where they are struck through. That leaves one choice for the lit cells." "가로줄을 보면 빗금 친 자리에는 {n}이 올 수 없어요. 그러면 표시한 칸은 하나로 정해져요.";
    EMPTY "empty" "빈칸";
    FINISHED "the filled cells already make the clue, so the rest are empty." "이미 숫자만큼 칠했으니 나머지는 빈칸이에요.";
    ONE_WAY "the blocks fit in only one way, so they are drawn in now." "들어갈 방법이 하나뿐이라 그대로 칠해 두었어요.";
    OVERLAP "push the blocks to each end, as far as the marks allow. The lit cells are under the same block both times." "묶음을 갈 수 있는 데까지 양쪽 끝으로 밀어 보면, 표시한 칸은 두 번 다 같은 묶음에 덮여요.";
    OUT_OF_REACH "however far the blocks slide, none reaches the lit cells." "묶음을 어느 쪽으로 밀어도 표시한 칸에는 닿지 않아요.";
    OVERLAP_AND_OUT_OF_REACH "push the blocks to each end, as far as the marks allow. What a block covers both times is filled; what none reaches is empty." "묶음을 갈 수 있는 데까지 양쪽 끝으로 밀어 보세요. 같은 묶음이 두 번 다 덮는 칸은 칠하고, 닿지 않는 칸은 비워요.";
    TOO_SMALL "the lit cells lie in a gap too small for any block that could get there." "표시한 칸은 틈이 좁아서 올 수 있는 어떤 묶음도 들어가지 못해요.";
    EVERY_WAY "these are all the ways that the blocks fit, and they agree on the lit cells." "가능한 방법은 이것뿐이고, 표시한 칸은 어느 경우나 같아요.";
    EVERY_WAY_SAMPLED "every way that the blocks fit agrees on the lit cells. Here are four." "어떻게 놓아도 표시한 칸은 같아요. 그중 네 가지예요.";
    STUCK "No more cells can be determined" "더 이상 확정할 칸이 없습니다";
    STUCK_NOTE "This puzzle needs more than line logic." "한 줄씩 따지는 것만으로는 풀 수 없는 퍼즐이에요.";
    DEEPER "Deeper hint (uses 1)" "깊은 힌트 (1회 사용)";
    SAVE_REPORT "Save a report" "보고서 저장";
    REPORT_SAVED "Saved. Send the file to the puzzle's author." "저장했어요. 퍼즐을 만든 사람에게 파일을 보내 주세요.";
    DEEPER_FILLED "{spot} must be filled. Suppose it empty and follow the lines: {line} then cannot fit its numbers." "{spot}은 칠해야 해요. 빈칸이라고 가정하고 풀어 가면 {line}이 숫자와 맞지 않게 돼요.";
    DEEPER_COLOUR "{spot} must be {colour}. Suppose it is not and follow the lines: {line} then cannot fit its numbers." "{spot}은 {colour}이어야 해요. 아니라고 가정하고 풀어 가면 {line}이 숫자와 맞지 않게 돼요.";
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
    COLOUR_LESSON_FIRST "Each number has a colour. The lit row says 5 red. With red picked below, drag across it." "숫자마다 색이 있어요. 표시한 줄은 빨간색 5예요. 아래에서 빨간색을 고른 채로 쭉 끌어 보세요.";
    COLOUR_LESSON_GAP "Blocks of one colour need a gap between them. Three red 1s fit in only one way." "같은 색 묶음 사이는 띄워야 해요. 빨간색 1 세 개가 들어갈 방법은 하나뿐이에요.";
    COLOUR_LESSON_PICK "This row is green. Tap one of its numbers, or the green below, and fill its three cells." "이 줄은 초록색이에요. 이 줄의 숫자나 아래의 초록색을 누른 다음 세 칸을 칠하세요.";
    COLOUR_LESSON_TOUCH "Different colours need no gap, so 3 red and 2 green fill this column. Tap each of its blank cells, in its colour." "색이 다르면 띄우지 않아도 돼요. 빨간색 3과 초록색 2로 이 세로줄이 꽉 차니, 남은 빈칸만 알맞은 색으로 누르세요.";
    COLOUR_LESSON_REST "Now finish the lit row. The columns tell you where its cells go." "이제 표시한 줄을 마저 칠하세요. 세로줄의 숫자를 보면 자리를 알 수 있어요.";
    LESSON_MISTAKE "A mark in the lit row does not belong. Tap it again to clear it, or press Undo." "표시한 줄에 잘못된 칸이 있어요. 다시 눌러 지우거나 되돌리기를 누르세요.";

    BLACK "black" "검은색";
    GREY "grey" "회색";
    WHITE "white" "흰색";
    RED "red" "빨간색";
    PINK "pink" "분홍색";
    ORANGE "orange" "주황색";
    BROWN "brown" "갈색";
    BEIGE "beige" "베이지색";
    YELLOW "yellow" "노란색";
    GREEN "green" "초록색";
    TEAL "teal" "청록색";
    SKY_BLUE "sky blue" "하늘색";
    BLUE "blue" "파란색";
    PURPLE "purple" "보라색";
    DARKER "dark {n}" "진한 {n}";
    LIGHTER "light {n}" "연한 {n}";
    NUMBERED "{name} no. {n}" "{n}번 {name}";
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

pub fn clue(clue: &[Block], palette: &Palette) -> String {
    let word = |block: &Block| match palette.is_plain() {
        true => block.length.to_string(),
        false => format!("{} {}", block.length, colour(block.colour, palette)),
    };
    let between = if palette.is_plain() { " " } else { ", " };
    if clue.is_empty() { "0".into() } else { Vec::from_iter(clue.iter().map(word)).join(between) }
}

/// Two with the same name are told apart by their lightness, and more by their place in the palette.
pub fn colour(colour: Colour, palette: &Palette) -> String {
    let shade = palette.rgb(colour);
    let name = colour_name(shade.name()).get();
    let namesakes =
        palette.colours().iter().filter(|&&other| other != colour && palette.rgb(other).name() == shade.name());
    match Vec::from_iter(namesakes)[..] {
        [] => name.into(),
        [&other] => if palette.rgb(other).luminance() > shade.luminance() { DARKER } else { LIGHTER }.of(name),
        _ => NUMBERED.with(&[("name", &name), ("n", &(colour.index() + 1))]),
    }
}

/// Of a colour puzzle.
pub fn mark(mark: Mark, palette: &Palette) -> String {
    mark.colour().map_or(EMPTY.get().into(), |filled| colour(filled, palette))
}

fn colour_name(name: ColourName) -> Text {
    match name {
        ColourName::Black => BLACK,
        ColourName::Grey => GREY,
        ColourName::White => WHITE,
        ColourName::Red => RED,
        ColourName::Pink => PINK,
        ColourName::Orange => ORANGE,
        ColourName::Brown => BROWN,
        ColourName::Beige => BEIGE,
        ColourName::Yellow => YELLOW,
        ColourName::Green => GREEN,
        ColourName::Teal => TEAL,
        ColourName::SkyBlue => SKY_BLUE,
        ColourName::Blue => BLUE,
        ColourName::Purple => PURPLE,
    }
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
