texts! {
    WHO_PLAYS "Who is playing?" "누가 푸나요?";
    NOTE "Each player keeps their own games, hints and results on this device." "풀던 판과 힌트, 기록이 이 기기에 사람마다 따로 저장돼요.";
    NAME_NOTE "All that you have played so far stays yours." "지금까지 푼 것은 모두 그대로 이어져요.";
    OWNER "Device owner" "기기 주인";
    WHAT_NAME "What is your name?" "이름이 뭐예요?";
    YOUR_NAME "Your name" "이름";
    THATS_ME "That's me" "저예요";
    NEW_PLAYER "Someone new" "새로운 사람";
    NEW_PLAYER_EXAMPLE "Type a name" "이름을 쓰세요";
    ASK_MERGE "{n} already plays on this device. Is that you? If so, all games of both become one player's, and that cannot be undone." "{n} 님은 이 기기에 이미 있어요. 같은 사람인가요? 맞다면 양쪽의 기록을 모두 한 사람 것으로 합쳐요. 되돌릴 수는 없어요.";
    MERGE "Yes, we are the same person" "네, 같은 사람이에요";
    KEEP_APART "No" "아니요";
    CHANGE "Change name, colour or picture" "이름, 색, 그림 바꾸기";
    RENAME "Save" "저장";
    COLOUR "Colour {n}" "{n}번 색";
    PICTURE "Picture {n}" "{n}번 그림";
    REMOVE "Remove this player and their games" "이 사람과 기록 모두 지우기";
    MADE_BY "Made by" "만드는 사람";
    EDITED_BY "Who is editing?" "누가 고치나요?";
    WHO_MAKES "Who is making it?" "누가 만드나요?";
    MAKER_NOTE "Whoever makes or edits a puzzle knows its answer, and gets no rank on it." "퍼즐을 만들거나 고친 사람은 정답을 아니까 순위에서 빠져요.";
}
