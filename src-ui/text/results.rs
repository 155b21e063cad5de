texts! {
    TABLE "Results" "기록";
    MAKER "made it" "만든 사람";
    LATER_ATTEMPT "played again" "다시 풂";
    GAVE_UP "Gave up" "포기";
    WRONG "{n} wrong" "오답 {n}번";
    HINTS_SPENT "{n} {n|hint|hints}" "힌트 {n}번";
    POINTS "{n} {n|point|points}" "{n}점";
    MISSED "Place missed" "장소 못 맞힘";
    UNFINISHED "Not finished" "미완성";
    HAS_SEEN "knew the place, so no points for it" "정답을 알고 있어 장소 점수 없음";
    EARLIER "Earlier versions" "이전 버전";
    TOTALS "All rounds" "종합 순위";
    IN_ROOM "Played together, {n}" "함께 푼 날: {n}";
    CLEARS "{n} cleared" "{n}번 성공";
    REPLAY "Replay" "다시 보기";
    ADD_NAME "Put your name on it" "기록에 이름 남기기";
    PASS_ON "Next player" "다음 사람";
    NEXT "Next puzzle" "다음 퍼즐";
}
