texts! {
    APP_NAME "Jogak" "조각";
    BACK "Back" "뒤로";
    CLOSE "Close" "닫기";
    HOME "Home" "처음으로";
    SETTINGS "Settings" "설정";
    LANGUAGE "Language" "언어";
    SOUND "Sound" "소리";
    ADD "Add" "추가";
    REMOVE "Remove {n}" "{n} 지우기";
    PIECES "{n} pieces" "{n}조각";
    PHOTO_CREDIT "Photo: {n}" "사진: {n}";
    PUZZLE_CREDIT "Puzzle: {n}" "퍼즐: {n}";
    CANCEL "Cancel" "취소";
    PLAY "Play" "풀기";
    DISCARD "Leave without saving?" "저장하지 않고 나갈까요?";
    DISCARD_NOTE "What you changed here will be lost." "여기서 바꾼 내용이 사라져요.";
    KEEP_WORKING "Keep working" "계속 만들기";
    LEAVE "Leave and lose it" "버리고 나가기";
    FEWER "Fewer" "줄이기";
    MORE "More" "늘리기";
    SURE "Sure? Press again" "정말요? 한 번 더 누르세요";
}
