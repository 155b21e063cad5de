texts! {
    DRAW "Draw a nonogram" "네모로직 그리기";
    DRAW_NOTE "Jogak checks that it is fair as you draw." "그리는 동안 풀 수 있는지 확인해 줘요.";
    TITLE "Editor" "그리기";
    BOARD "Drawing. Arrow keys move; F fills or clears; Shift with an arrow draws on." "그림판. 방향키로 움직이고 F로 칠하거나 지워요. Shift와 방향키로 이어서 그려요.";
    BEGIN "Drag to draw a picture." "끌어서 그림을 그려 보세요.";
    FAIR "Fair: it needs no guessing. Difficulty: {n}." "추측 없이 풀 수 있어요. 난이도: {n}";
    UNFAIR "Logic cannot settle the {n} shaded {n|cell|cells}." "빗금 친 {n}칸은 논리로 정할 수 없어요.";
    REPAIR "Repair it" "자동으로 고치기";
    SIZE "Size" "크기";
    CUTS_OFF "At this size, {n} drawn {n|cell does|cells do} not fit." "이 크기에서는 그린 칸 {n}개가 잘려요.";
    CUT_OFF "Cut them off" "잘라 내기";
    HANDMADE "This picture is kept as it is, touch-ups and all." "손본 그림은 그대로 두었어요.";
    RENDER_AGAIN "Start again from the photo" "사진에서 다시 만들기";
    START_AFRESH "Clear it all" "모두 지우기";
    DONE "Done" "완료";
    SUBJECT "What does it show?" "무엇을 그렸나요?";
    SUBJECT_NOTE "Players are told once they have solved it." "다 푼 사람에게만 보여요.";
    EXPORT "Print or export" "인쇄, 내보내기";
    PRINT "Page to print" "인쇄용 페이지";
    NON "As .non" ".non 파일";
    XML "As webpbn XML" "webpbn XML 파일";
    EXPORTED "Saved. To print a page, open its file in a browser." "저장했어요. 인쇄하려면 파일을 브라우저에서 여세요.";

    GAME "Game" "게임";
    PHOTO_PUZZLE "Photo puzzle" "사진 퍼즐";
    NONOGRAM "Nonogram" "네모로직";
    WEIGHT "Lighter or bolder" "연하게, 진하게";
    TAP_SUBJECT "Wrong part? Tap the subject in the photo." "엉뚱한 곳이 나오면 사진에서 주인공을 눌러 주세요.";
    RENDERING "Style {n}" "{n}번 그림";
    PREVIEW "The nonogram's picture" "네모로직 완성 그림";
    LOOK "Picture" "그림";
    COLOURS "Colours" "색 수";
    SHOW_PHOTO "Show the photo underneath" "밑에 사진 보기";
    TOUCH_UP "Touch up" "손보기";

    BLANK "This part of the photo is all one colour. Choose another part." "사진의 이 부분은 한 가지 색뿐이에요. 다른 부분을 골라 주세요.";
    TINY "The photo is too small for so many cells. Zoom out, or use fewer." "칸 수에 비해 사진이 너무 작아요. 축소하거나 칸 수를 줄여 주세요.";
    NOTHING_DRAWN "There is no picture yet." "아직 그림이 없어요.";
    NEEDS_GUESSING "Logic alone cannot solve this picture. Repair it first." "논리만으로는 풀 수 없는 그림이에요. 먼저 고쳐 주세요.";
}
