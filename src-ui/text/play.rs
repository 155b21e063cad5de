texts! {
    TOOLBAR "Game" "게임";
    UNDO "Undo" "되돌리기";
    REDO "Redo" "다시 하기";
    PAUSE "Pause" "일시 정지";
    PAUSED "Paused" "잠시 멈춤";
    RESUME "Keep playing" "계속하기";
    RESTART "Start over" "처음부터 다시";
    GIVE_UP "Give up and see the answer" "포기하고 정답 보기";
    GIVE_UP_SURE "Really give up? Press again" "정말 포기할까요? 한 번 더 누르세요";
    TIME "Time" "시간";
    MOVES "Moves" "이동";
    MOVE_COUNT "{n} {n|move|moves}" "{n}번 이동";
    HINT "Hint" "힌트";
    HINT_PRICE "adds {n} s" "기록 +{n}초";
    HINTS "Hints" "힌트";
    HINT_LEVEL "Hint level {n}" "힌트 {n}단계";

    BOARD "Puzzle board. Arrow keys move; Enter picks up and puts down." "퍼즐 판. 방향키로 움직이고 Enter로 집거나 놓아요.";
    HOW_TO "Drag a piece, or tap two to swap them." "조각을 끌거나, 두 조각을 차례로 눌러 바꾸세요.";
    HOW_TO_SELECTED "Now tap where it should go." "이제 놓을 자리를 누르세요.";
    MISPLACED "{n} {n|piece is|pieces are} out of place" "제자리가 아닌 조각 {n}개";
    FINISHED_PICTURE "The finished picture" "완성된 그림";
    BLOCKED "Joined pieces move together, and they do not fit there." "붙은 조각은 함께 움직여서 그 자리에는 놓을 수 없어요.";
    MOVED "Moved." "옮겼어요.";
    JOINED "Joined. The group has {n} pieces." "붙었어요. 이제 {n}조각이에요.";
    SOLVED "The picture is whole!" "그림을 완성했어요!";
    POSITION "Row {row}, column {col}" "{row}행 {col}열";
    GROUP_OF "group of {n}" "{n}조각 묶음";
    PICKED_UP "picked up" "집은 조각";
    OUT_OF_PLACE "out of place" "제자리 아님";

    QUESTION "Where was this taken?" "어디서 찍은 사진일까요?";
    GUESS "Answer" "확인";
    CLOSE_GUESS "Close! Check the spelling, or give the whole name." "아까워요! 철자를 확인하거나 전체 이름을 써 보세요.";
    WRONG_GUESS "Not there. Try again." "그곳이 아니에요. 다시 해 보세요.";
    CLEARED "Cleared!" "성공!";
    GAVE_UP "Here is the answer" "정답은 이거예요";
    WRONG_GUESSES "Wrong guesses" "오답";
    PLAY_AGAIN "Play again" "다시 풀기";
    HINTS_USED "{n} used" "{n}번 사용";
    MENU "Menu" "메뉴";
    CLOCK_RUNS "The clock is still running" "시간은 계속 흘러요";
    GIVE_UP_RACE "Give up" "포기하기";
    GAVE_UP_RACE "You gave up" "포기했어요";
}
