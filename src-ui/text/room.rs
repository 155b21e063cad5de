use jogak_room::{MAX_ACTIONS, MAX_GUESTS, MAX_ROUNDS, MAX_WATCHERS, Refusal};

texts! {
    HOST "Play together" "함께 풀기";
    HOST_NOTE "Race, solve one board as a team, or take turns." "겨루거나, 한 판을 같이 맞추거나, 돌려 가며 풀어요.";
    CHOOSE "Choose what to play together" "함께 풀 퍼즐 고르기";
    HOW "How will you play?" "어떻게 할까요?";
    ON_PHONES "On our own phones" "각자 휴대폰으로";
    HOW_NEXT "How will you play the next rounds?" "다음 라운드부터 어떻게 할까요?";
    RACE "Race" "겨루기";
    TOGETHER "One board for all" "같이 맞추기";
    PUT_AWAY "Put the board away" "판 넣어 두기";
    PUT_AWAY_SURE "Keep it for another day? Press again" "다음에 이어서 할까요? 한 번 더 누르세요";
    PUT_AWAY_AND_CLOSE "Keep it and close the room? Press again" "넣어 두고 방을 닫을까요? 한 번 더 누르세요";
    START_AFRESH "Start this board afresh" "이 판 처음부터 하기";
    TAKE_UP "Go on together" "같이 이어서 풀기";
    TAKING_UP "Going on with your board, {n}% done" "{n}% 맞춘 판을 이어서 풀어요";
    OTHERS_ANSWER "The others are still answering, so keep it to yourself." "다른 사람들이 답하는 중이니 아직 비밀이에요.";
    PASS_ROUND "Take turns on this device" "이 기기 돌려 가며";
    WHO_JOINS "Who is playing?" "누가 함께하나요?";
    YOUR_TURN "Over to {n}" "{n} 차례예요";
    YOUR_TURN_NOTE "Everyone else, look away!" "다른 사람은 보지 마세요!";
    I_AM_READY "I'm ready" "준비됐어요";
    SKIP_TURN "Skip this turn" "이번 차례 건너뛰기";
    PASS_IT_ON "Done, pass it on" "다 했어요, 넘기기";
    ROOM "Play together" "함께 풀기";
    IS_OPEN "Back to your room" "방으로 돌아가기";
    IS_OPEN_NOTE "It is still open, and the players are waiting." "방이 아직 열려 있어요. 모두 기다려요.";
    SCAN "Scan to join" "찍고 들어오세요";
    QR "The room's QR code" "방 QR 코드";
    SAME_WIFI "On the same Wi-Fi, with nothing to install." "같은 와이파이라면 설치 없이 바로 할 수 있어요.";
    OR_TYPE "Or type" "직접 입력";
    CODE "Code" "입장 코드";
    INVITE "Invite more players" "더 초대하기";
    TV "To show the stage on a TV, open {n}/tv in its browser." "TV에 띄우려면 TV 브라우저에서 {n}/tv 주소를 여세요.";
    NETWORK "Network" "네트워크";
    MOVED "The room has a new address. Ask your guests to scan again." "방 주소가 바뀌었어요. 손님들에게 다시 찍어 달라고 하세요.";
    NOBODY "Can't get in?" "들어올 수 없나요?";
    CAUSE_WIFI "The guest is on mobile data, or on another Wi-Fi." "손님이 모바일 데이터나 다른 와이파이를 쓰고 있어요.";
    CAUSE_VPN "A VPN is on, here or on the guest's phone." "이 기기나 손님 휴대폰에 VPN이 켜져 있어요.";
    CAUSE_FIREWALL "This device's firewall blocks Jogak, on port {n}." "이 기기의 방화벽이 조각의 {n}번 포트를 막고 있어요.";
    CAUSE_ISOLATION "A hotel, café or guest Wi-Fi keeps devices apart. Put everyone on one phone's hotspot." "호텔, 카페, 게스트 와이파이는 기기끼리 연결을 막아요. 휴대폰 핫스팟 하나에 모두 연결해 보세요.";
    PLAYERS "{n} {n|player|players}" "{n}명";
    NOBODY_YET "Who will be first?" "누가 먼저 들어올까요?";
    AND_MORE "and {n} more" "외 {n}명";
    PLAY_ALONG "I'm playing too" "나도 함께 풀기";
    MY_BOARD "Back to my board" "내 판으로";
    START "Start" "시작";
    STOP_WAITING "Start without waiting" "기다리지 않고 시작";
    CONTROLS "Host controls" "방장 메뉴";
    TIME_LIMIT "Time limit" "제한 시간";
    ADD_TIME "One more minute" "1분 더";
    STOP_CLOCK "Call time now" "지금 시간 끝내기";
    STOP_WAITING_FOR_AWAY "End the round without those who are away" "연결 끊긴 사람 빼고 라운드 끝내기";
    END_ROUND "End the round" "라운드 끝내기";
    SKIP "Skip this round" "이 라운드 건너뛰기";
    FINISH "Go to the finale" "시상식으로";
    REFUSED "Answers that were refused" "오답 처리된 답";
    FROM_NEXT "A new level counts from the next round." "바꾼 난이도는 다음 라운드부터예요.";
    HOST_NAME_TAKEN "A guest has your name. Choose another for yourself." "같은 이름의 손님이 있어요. 다른 이름을 써 주세요.";
    NEXT_ROUND "Next round" "다음 라운드";
    WAIT_FOR_NEXT "The host will go on soon." "방장이 곧 이어 갈 거예요.";
    ANOTHER "Add a puzzle" "퍼즐 추가";
    LOCK "Lock the room" "방 잠그기";
    REMOVE "Remove {n}" "{n} 내보내기";
    REMOVE_SURE "Remove from the room" "방에서 내보내기";
    CLOSE "Close the room" "방 닫기";

    WELCOME "Join the puzzle" "함께 퍼즐 풀기";
    WELCOME_TV "Show the stage here" "이 화면에 무대 띄우기";
    NAME_OPTIONAL "Your name (if you like)" "이름 (안 써도 돼요)";
    LOOK_TAKEN "Someone here has that colour and picture. Pick another, or type a name." "같은 색과 그림을 고른 사람이 있어요. 다른 걸 고르거나 이름을 써 주세요.";
    MY_LOOK "My colour, picture and level" "내 색, 그림, 난이도";
    CODE_NOTE "It is on the host's screen." "방장 화면에 있어요.";
    JOIN "Join" "들어가기";
    YOU_ARE_IN "You're in!" "들어왔어요!";
    WAIT_FOR_HOST "The host will start soon." "방장이 곧 시작할 거예요.";
    LOADING "Getting everyone ready…" "모두 준비하는 중…";
    GET_READY "Get ready" "준비하세요";
    CONNECTING "Looking for the host…" "방장을 찾는 중…";
    OFFLINE "Reconnecting. Keep playing." "다시 연결하는 중. 계속 푸세요.";
    OFFLINE_LONG "No answer. The room may have closed." "응답이 없어요. 방이 닫혔을 수 있어요.";
    LOST "The room cannot be found, and may have closed. If it is still open, check your connection: this page comes back by itself." "방을 찾을 수 없어요. 닫혔을 수 있어요. 아직 열려 있다면 연결 상태를 확인하세요. 연결되면 저절로 돌아가요.";
    OFFLINE_ASKING "Reconnecting. Your hint or guess waits." "다시 연결하는 중. 힌트나 답은 기다려요.";
    UNREACHABLE "The host cannot be reached. Check the Wi-Fi." "방장에게 연결할 수 없어요. 와이파이를 확인해 주세요.";
    HANDED_IN "Handing it in to the host…" "방장에게 제출하는 중…";
    OTHERS_PLAY "The points come when everyone is done." "모두 끝나면 점수가 나와요.";

    PROGRESS "Progress" "진행 상황";
    AWAY "away" "연결 끊김";
    READY "ready" "준비됨";
    NAMING "naming the place" "장소 맞히는 중";
    THE_PICTURE "The round's picture" "이번 라운드의 그림";

    NO_NETWORK "This device is on no network. Connect to a Wi-Fi, or turn on a hotspot." "네트워크에 연결되어 있지 않아요. 와이파이에 연결하거나 핫스팟을 켜 주세요.";
    ONLY_MOBILE_DATA "Guests cannot join over mobile data. Connect to the same Wi-Fi as they do, or turn on this device's hotspot and have them connect to it." "모바일 데이터로는 손님이 들어올 수 없어요. 손님과 같은 와이파이에 연결하거나, 이 기기의 핫스팟을 켜고 손님이 연결하게 해 주세요.";
    CANNOT_LISTEN "The room cannot open ({n}). Connect to a Wi-Fi, or turn on a hotspot." "방을 열 수 없어요({n}). 와이파이에 연결하거나 핫스팟을 켜 주세요.";
    NO_LOCAL_NETWORK "Without the permission for nearby devices, guests cannot reach this one. Allow it in the system's settings." "주변 기기 권한이 없으면 손님이 들어올 수 없어요. 시스템 설정에서 허용해 주세요.";
    FULL "The room is full, with {n} guests." "방이 {n}명으로 가득 찼어요.";
    TOO_MANY_SCREENS "A room shows its stage on {n} screens at most." "무대는 화면 {n}개까지 띄울 수 있어요.";
    LOCKED "The room is locked. Ask the host to unlock it." "방이 잠겨 있어요. 방장에게 열어 달라고 하세요.";
    NAME_TAKEN "Someone here has that name. Choose another." "이미 있는 이름이에요. 다른 이름을 써 주세요.";
    REMOVED "The host has removed you from the room." "방장이 방에서 내보냈어요.";
    REPLACED "You are playing in another tab. Reload to play here." "다른 탭에서 풀고 있어요. 여기서 하려면 새로 고침하세요.";
    CLOSED "The room has closed. Thanks for playing!" "방이 닫혔어요. 함께해 주셔서 고마워요!";
    WRONG_CODE "That is not the code. Check the host's screen." "코드가 맞지 않아요. 방장 화면을 확인해 주세요.";
    TOO_FAST "Too many tries at once. Wait a moment." "너무 빨라요. 잠시 뒤에 다시 해 주세요.";
    TOO_LARGE "A message was too large for the room. Reload the page." "메시지가 너무 커요. 새로 고침해 주세요.";
    NOT_UNDERSTOOD "The host did not understand this page. Reload it." "방장 앱과 맞지 않는 페이지예요. 새로 고침해 주세요.";
    UNSUPPORTED "The host could not follow your last moves, so they were taken back." "마지막 몇 수를 방장이 확인하지 못해 되돌렸어요.";
    LOG_TOO_LONG "A round takes {n} actions at most." "한 라운드에 {n}번까지 움직일 수 있어요.";
    TOO_MANY_ROUNDS "A room has {n} rounds at most. Close it and open another." "방 하나에 {n}라운드까지 할 수 있어요. 방을 닫고 새로 열어 주세요.";
    NOT_NOW "The room has moved on." "이미 다음 단계로 넘어갔어요.";
}

pub fn refusal(refusal: Refusal) -> String {
    let text = match refusal {
        Refusal::Full => return FULL.of(MAX_GUESTS),
        Refusal::TooManyScreens => return TOO_MANY_SCREENS.of(MAX_WATCHERS),
        Refusal::LogTooLong => return LOG_TOO_LONG.of(MAX_ACTIONS),
        Refusal::TooManyRounds => return TOO_MANY_ROUNDS.of(MAX_ROUNDS),
        Refusal::Locked => LOCKED,
        Refusal::NameTaken => NAME_TAKEN,
        Refusal::Removed => REMOVED,
        Refusal::Replaced => REPLACED,
        Refusal::Closed => CLOSED,
        Refusal::WrongCode => WRONG_CODE,
        Refusal::TooFast => TOO_FAST,
        Refusal::TooLarge => TOO_LARGE,
        Refusal::NotUnderstood => NOT_UNDERSTOOD,
        Refusal::Unsupported => UNSUPPORTED,
        Refusal::NotNow => NOT_NOW,
    };
    text.get().into()
}
