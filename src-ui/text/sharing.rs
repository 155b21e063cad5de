//! For whoever sends a puzzle, or invites someone from afar.

use jogak_api::RelayFault;

texts! {
    SHARE "Share" "보내기";
    TITLE "Send it to someone" "퍼즐 보내기";
    GREETING "A greeting (if you like)" "인사말 (안 써도 돼요)";
    GREETING_EXAMPLE "Can you solve this? Love, Mina" "한번 풀어 보세요! 민아가";
    HOLDS_SPOTS "Players answer on a map, so this tells where its photos were taken, to about 1 km. Send it only to people who may know that." "지도에서 답하는 퍼즐이라 사진을 찍은 위치가 약 1km 단위로 함께 가요. 알아도 괜찮은 사람에게만 보내 주세요.";
    SEND_LINK "Send a link" "링크 보내기";
    LINK_NOTE "It opens on any phone for 30 days, and results come back here by themselves." "어느 휴대폰에서나 30일 동안 열리고, 기록은 저절로 돌아와요.";
    LINK_NEEDS_RELAY "A link needs a relay, a small server that your family runs." "링크를 보내려면 가족이 운영하는 작은 중계 서버가 필요해요.";
    ENTER_RELAY "We have a relay" "중계 서버가 있어요";
    UPLOADING "Sealing and uploading…" "잠가서 올리는 중…";
    LINK_READY "Your link is ready. Paste it into a chat; anyone who has it can play." "링크가 준비됐어요. 채팅방에 붙여 넣으세요. 링크가 있으면 누구나 풀 수 있어요.";
    AS_PAGE "Send as a web page" "웹 페이지로 보내기";
    PAGE_NOTE "One file that plays in a browser, with no app. It opens on computers and Android, but not in an iPhone's preview." "앱 없이 브라우저에서 푸는 파일 하나예요. 컴퓨터와 안드로이드에서 열리고, 아이폰 미리보기에서는 안 열려요.";
    PAGE_SAVED "Saved. Send the file to anyone, and they open it in a browser." "저장했어요. 파일을 보내면 받은 사람이 브라우저로 열어요.";
    AS_FILE "Send as a Jogak file" "조각 파일로 보내기";
    FILE_NOTE "For someone who has the app." "조각 앱이 있는 사람에게 보내요.";
    FILE_SAVED "Saved. Send the file to anyone who has Jogak." "저장했어요. 조각 앱이 있는 사람에게 보내 보세요.";

    DAYS_LEFT "Link: {n} {n|day|days} left" "링크: {n}일 남음";
    TAKE_BACK "Take the link back" "링크 거두기";
    TAKEN_BACK "The link no longer opens." "이제 링크가 열리지 않아요.";
    LOOK_FOR_RESULTS "Look for new results" "새 기록 확인";
    NO_NEW_RESULTS "No new results yet." "아직 새 기록이 없어요.";
    NEW_RESULTS "{n} new {n|result|results}" "새 기록 {n}개";
    KNOWN_RESULTS "Already in the table" "이미 기록표에 있어요";
    ADD_RESULT "Add a friend's result" "친구 기록 넣기";
    RESULT "Paste their message here" "받은 메시지를 여기에 붙여 넣으세요";
    RESULT_NOTE "A page that you sent ends with a message to send back. Paste all of it." "보낸 페이지를 다 풀면 돌려보낼 메시지가 나와요. 통째로 붙여 넣으세요.";
    BAD_RESULT "That result is cut off or was changed. Ask your friend to copy it again." "기록이 잘렸거나 바뀌었어요. 다시 복사해서 보내 달라고 하세요.";
    UNKNOWN_PUZZLE "That result is of a puzzle that is not on this device. Add it on the device that sent the puzzle." "이 기기에 없는 퍼즐의 기록이에요. 퍼즐을 보낸 기기에서 넣어 주세요.";
    NO_RESULT "There is no result in that text. Paste the whole message, with the part in [brackets]." "기록이 들어 있지 않아요. [대괄호] 부분까지 메시지를 통째로 붙여 넣으세요.";

    RELAY "Links and distant guests" "링크와 멀리 있는 손님";
    RELAY_ADDRESS "The relay's address" "중계 서버 주소";
    RELAY_NOTE "A relay is a small server that your family or a publisher runs. All that passes through it is sealed, but it also serves the players' page, so choose one that you trust. Leave this empty to stay offline." "중계 서버는 가족이나 배포처가 운영하는 작은 서버예요. 오가는 것은 모두 잠겨 있지만, 푸는 화면도 이 서버가 내주니 믿을 수 있는 곳을 고르세요. 비워 두면 인터넷을 쓰지 않아요.";
    SAVE "Save" "저장";
    RELAY_SAVED "The relay answers, and is saved." "중계 서버를 확인하고 저장했어요.";
    RELAY_CLEARED "No relay is set." "중계 서버를 쓰지 않아요.";

    INVITE "Invite from afar" "멀리 있는 사람 초대";
    INVITE_NOTE "Send this link. Anyone who has it can join from anywhere, until you lock or close the room." "이 링크를 보내세요. 방을 잠그거나 닫을 때까지 어디서든 들어올 수 있어요.";
    INVITE_NEEDS_RELAY "Distant guests join through a relay. Enter its address first." "멀리 있는 손님은 중계 서버를 거쳐 들어와요. 먼저 주소를 넣어 주세요.";
    REACHING "Reaching the relay…" "중계 서버에 연결하는 중…";
    RELAY_LOST "The relay is out of reach. Distant guests come back by themselves when it answers." "중계 서버에 닿지 않아요. 다시 연결되면 멀리 있는 손님도 저절로 돌아와요.";

    BAD_ADDRESS "That is not an address. It looks like relay.example.org." "주소가 아니에요. relay.example.org처럼 써 주세요.";
    NOT_HTTPS "A relay's address must begin with https://." "중계 서버 주소는 https://로 시작해야 해요.";
    NOT_A_RELAY "What answers at that address is not a Jogak relay. Check the address." "그 주소는 조각 중계 서버가 아니에요. 주소를 확인해 주세요.";
    UNREACHABLE "The relay cannot be reached. Check the internet and its address. (Detail: {n})" "중계 서버에 연결할 수 없어요. 인터넷과 주소를 확인해 주세요. (영문 오류 내용: {n})";
    BUSY "The relay is busy. Try again in a minute." "중계 서버가 바빠요. 잠시 뒤에 다시 해 보세요.";
    FULL "The relay is full. Take back an old link, or tell whoever runs it." "중계 서버가 가득 찼어요. 예전 링크를 거두거나 운영하는 사람에게 알려 주세요.";
    TOO_LARGE "A link holds {n} MB at most. Send fewer photos at a time." "링크 하나에 {n}MB까지 담을 수 있어요. 사진을 나눠서 보내 주세요.";
}

pub fn trouble(fault: &RelayFault) -> String {
    let text = match fault {
        RelayFault::Unreachable { detail } => return UNREACHABLE.of(detail),
        RelayFault::TooLarge { limit_megabytes } => return TOO_LARGE.of(limit_megabytes),
        RelayFault::NotSet => LINK_NEEDS_RELAY,
        RelayFault::BadAddress => BAD_ADDRESS,
        RelayFault::NotHttps => NOT_HTTPS,
        RelayFault::NotARelay => NOT_A_RELAY,
        RelayFault::Busy => BUSY,
        RelayFault::Full => FULL,
    };
    text.get().into()
}
