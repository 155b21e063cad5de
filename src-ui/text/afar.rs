//! For someone who has been sent a puzzle.

texts! {
    FOR_YOU "A puzzle for you" "퍼즐이 도착했어요";
    NO_LINK "This address carries Jogak's puzzles. To play one, open the whole link that you were sent, with all that follows the #." "조각 퍼즐을 전해 주는 주소예요. 받은 링크를 # 뒤까지 빠짐없이 열어 주세요.";
    LOADING "Opening the puzzle…" "퍼즐을 여는 중…";
    NOT_LOADED "The puzzle could not be fetched. Check your connection, and try again." "퍼즐을 가져오지 못했어요. 인터넷 연결을 확인하고 다시 해 보세요.";
    TRY_AGAIN "Try again" "다시 하기";
    GONE "This link has ended: it is over 30 days old, or its sender took it back. Ask for a new one." "끝난 링크예요. 30일이 지났거나 보낸 사람이 거두었어요. 새로 보내 달라고 하세요.";
    BROKEN "The puzzle was changed or cut off on its way here. Ask the sender to send it again." "퍼즐이 오는 길에 바뀌거나 잘렸어요. 다시 보내 달라고 하세요.";
    NEWER "A newer Jogak sent this than this address can show. Ask the sender for it as a file." "더 새로운 조각에서 보낸 퍼즐이라 여기서는 열 수 없어요. 파일로 보내 달라고 하세요.";
    NAME "Your name" "이름";
    NAME_NOTE "The sender sees it with your result." "보낸 사람이 기록과 함께 보게 돼요.";
    GO_ON "Keep playing" "이어서 풀기";
    ALL_ROUNDS "See all rounds" "모든 라운드 보기";
    LOOK_AGAIN "Look at it again" "다시 보기";
    SOMEONE_ELSE_SURE "Press again. Any result that is not sent yet is lost." "한 번 더 누르세요. 아직 보내지 않은 결과는 사라져요.";
    SOMEONE_ELSE "Start afresh for someone else" "다른 사람이 처음부터 풀기";
    IN_ALL "{n} points in all" "모두 합쳐 {n}점";
    RESULT_LINE "{name} played “{title}”: {points} points in {time}" "{name} 님의 “{title}” 기록: {points}점, {time}";
    SEND_TEXT "Send your result back: copy this, and paste it into your chat." "기록을 보내 주세요. 아래 글을 복사해 채팅방에 붙여 넣으면 돼요.";
    SEND_FILE "Send your result back: save it, and send the file in your chat." "기록을 보내 주세요. 파일로 저장해 채팅방에 올리면 돼요.";
    SAVE_RESULT "Save my result" "내 기록 저장";
    SENDING "Sending your result…" "기록을 보내는 중…";
    SENT "Your result has gone to the sender." "보낸 사람에게 기록을 전했어요.";
    NOT_SENT_YET "Your result has not gone yet. This page keeps trying." "아직 기록을 보내지 못했어요. 계속 다시 해 볼게요.";
    NOT_TAKEN "This link takes no more results." "이 링크는 더 이상 기록을 받지 않아요.";
}
