use jogak_api::PassedOver;

use super::Text;

texts! {
    SURPRISE "Surprise me" "깜짝 퍼즐";
    HERO "Which photo will it be?" "어떤 사진이 나올까요?";
    HERO_EMPTY "Fill your photo box, and your forgotten photos come back as puzzles. Until then, try ours." "사진 상자를 채우면 잊고 있던 내 사진이 퍼즐로 나와요. 그전까지는 기본 사진이 나와요.";
    NEXT "Next surprise" "다음 깜짝 퍼즐";
    DROP "Never show this photo" "이 사진 다시 안 보기";
    DROP_SURE "Delete Jogak's copy? Press again" "원본은 두고 여기서만 지울까요? 한 번 더 누르세요";
    DROPPED "That photo will not come up again." "이 사진은 다시 나오지 않아요.";
    EVENING "A surprise evening, from your photo box" "사진 상자로 깜짝 대결";
    PHOTOS "{n} {n|photo|photos}" "사진 {n}장";
    WHICH_YEAR "And which year was it?" "몇 년에 찍은 사진일까요?";
    RIGHT_YEAR "You got the year right." "연도를 맞혔어요.";
    YEARS_OFF "Your year was {n} off." "연도는 {n}년 빗나갔어요.";
    FAR_YEAR "Your year was far off." "연도는 많이 빗나갔어요.";
    MONTHS_AGO "{n} {n|month|months} ago" "{n}달 전";
    YEARS_AGO "{n} {n|year|years} ago" "{n}년 전";
    BEST_EVER "Your best score yet!" "내 최고 점수!";
    BEST_HERE "Your best at this puzzle!" "이 퍼즐에서 내 최고 기록!";
    OTHER_SIZE "Another size" "다른 크기로";

    BOX "Photo box" "사진 상자";
    FILL "Fill your photo box" "사진 상자 채우기";
    BOX_NOTE "Pick up to {n} photos at a time. Don't look too closely, and each will be a surprise. They stay on this device." "한 번에 {n}장까지 고를 수 있어요. 대충 골라야 풀 때 더 재미있어요. 사진은 이 기기에만 있어요.";
    SIZE "{count} {count|photo|photos}, {n} MB" "사진 {count}장, {n} MB";
    ADD_PHOTOS "Add photos" "사진 넣기";
    ADD_FOLDER "Add a folder" "폴더 넣기";
    FILLING "Taking in {n} of {count}…" "{count}장 중 {n}장째 넣는 중…";
    STOP "Stop" "그만 넣기";
    ADDED "Added {n}." "{n}장을 넣었어요.";
    STOPPED "Stopped, with {n} left out." "{n}장을 남기고 멈췄어요.";
    PASSED_OVER "Passed over: {n}." "뺀 사진: {n}";
    SCREENSHOTS "{n} {n|screenshot|screenshots}" "화면 캡처 {n}장";
    DUPLICATES "{n} added before, or nearly the same" "전에 넣었거나 거의 같은 사진 {n}장";
    BLURRED "{n} blurred" "흐린 사진 {n}장";
    BLANK "{n} nearly blank" "거의 한 색뿐인 사진 {n}장";
    TOO_SMALL "{n} too small" "너무 작은 사진 {n}장";
    UNREADABLE "{n} that could not be read" "읽을 수 없는 파일 {n}개";
    TOO_MANY "{n} past the limit" "한도를 넘은 사진 {n}장";
    EMPTY "Empty the box" "상자 비우기";
    EMPTY_NOTE "Your own gallery is never changed, and what you have begun or solved stays." "갤러리의 원본은 그대로이고, 풀었거나 풀던 사진은 남아요.";

    TODAYS_PHOTO "Today's photo" "오늘의 사진";
    TODAYS_PHOTO_NOTE "One from your photo box, each day." "사진 상자에서 하루에 한 장.";
    CALENDAR "Calendar" "달력";
    CALENDAR_NOTE "Play the days that you missed." "지난 날의 퍼즐도 풀 수 있어요.";
    STREAK "{n} {n|day|days} in a row" "{n}일 연속";
    WEEKDAYS "Sun Mon Tue Wed Thu Fri Sat" "일 월 화 수 목 금 토";
    MONTH_BEFORE "The month before" "이전 달";
    MONTH_AFTER "The month after" "다음 달";
    DAYS_PHOTO "Photo" "사진";
    SECOND_TRY "not the first try" "다시 푼 기록";
    LESSON "New to nonograms?" "네모로직이 처음인가요?";
    COLOUR_LESSON "Try a nonogram in colour" "컬러 네모로직도 해 볼까요?";
    LESSON_NOTE "Learn them in two minutes." "2분이면 배울 수 있어요.";

    ALBUM "My album" "내 앨범";
    GAMES "Games" "푼 횟수";
    PICTURES "Pictures" "완성한 그림";
    PLACES "Places" "맞힌 장소";
    STARS "Stars" "별";
    ALL_POINTS "Points" "점수";
    BEST_POINTS "Best game" "최고 점수";
    FOUND "The places that you have found" "내가 찾은 장소";
    FOUND_NONE "Land a pin close to a place, and it appears on a map here." "핀으로 맞힌 장소가 여기 지도에 모여요.";
    SOLVED "What you have solved" "내가 푼 퍼즐";
    SOLVED_NONE "Each picture that you finish is kept here." "완성한 그림이 여기에 모여요.";
}

pub fn passed_over(reason: PassedOver) -> Text {
    match reason {
        PassedOver::Screenshot => SCREENSHOTS,
        PassedOver::Duplicate => DUPLICATES,
        PassedOver::Blurred => BLURRED,
        PassedOver::Blank => BLANK,
        PassedOver::TooSmall => TOO_SMALL,
        PassedOver::Unreadable => UNREADABLE,
        PassedOver::TooMany => TOO_MANY,
    }
}
