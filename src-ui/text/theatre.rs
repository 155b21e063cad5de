use jogak_room::{Award, Feat};

use super::Text;

texts! {
    MUTE "Turn the sound off" "소리 끄기";
    UNMUTE "Turn the sound on" "소리 켜기";
    FULL_SCREEN "Full screen" "전체 화면";
    STEP_ON "Step on" "다음 장면";
    STEP_BACK "Step back" "이전 장면";

    ROUNDS "{n} {n|round|rounds}" "총 {n}라운드";
    DONE "done" "다 했어요";
    FIRST_WHOLE "{n} has the picture first!" "{n}, 첫 번째로 그림 완성!";
    WHOLE "Picture done: {n}!" "{n}, 그림 완성!";
    TIME_UP "Time! Now, where was it?" "시간 끝! 어디일까요?";
    ONE_BOARD "One board for all. Every move helps." "모두 한 판에서 같이 맞춰요.";
    WHOLE_TOGETHER "You did it! Now, where was it?" "완성! 어디일까요?";
    TOOK_HINT "{n} took a hint" "{n}, 힌트를 썼어요";
    PERCENT_DONE "{n}% done" "{n}% 완성";
    WORN_OUT "Too many moves. The host can start afresh." "너무 많이 움직였어요. 방장이 새로 시작할 수 있어요.";
    JOINT_BOARD "The board that everyone is solving" "모두 같이 맞추는 판";
    MADE_BY_ALL "Made together" "같이 만든 그림";
    PIECES_JOINED "joined {n} {n|piece|pieces}" "{n}조각을 이었어요";
    CELLS_FILLED "filled {n} {n|cell|cells}" "{n}칸을 칠했어요";
    LENT_A_HAND "lent a hand" "거들었어요";
    ALL_OF_US "We did it together!" "다 같이 해냈어요!";
    BOARD_IS_KEPT "The unfinished board ({n}% done) is kept for another day." "풀다 만 판({n}% 완성)은 다음을 위해 넣어 두었어요.";
    ANOTHER_DAY "Until next time!" "다음에 또 만나요!";
    SEEN_BEFORE "You know this one, so only the picture scores." "아는 퍼즐이라 그림 점수만 받아요.";
    GUESSES "Everyone's guesses" "모두의 답";
    ACCEPT "Count as right" "정답 인정";
    STANDINGS "Standings" "순위";
    KNEW_PLACE "Picture {n}; knew the place" "그림 {n} (장소는 이미 앎)";

    FINALE "Finale" "시상식";
    DRUMROLL "And the winner is…" "오늘의 우승자는…";
    WINS "{n} wins!" "{n} 우승!";
    TIE "A shared win!" "공동 우승!";
    PODIUM "Podium" "시상대";
    AWARDS "Awards" "오늘의 상";
    COMEBACK "Best comeback" "역전상";
    COMEBACK_WHY "climbed {n} {n|place|places}" "{n}계단 올라왔어요";
    CLOSEST_PIN "Closest pin" "족집게상";
    KM_WHY "{n} km off" "{n} km 차이";
    QUICKEST "Quickest picture" "번개상";
    QUICKEST_WHY "whole in {n} s" "{n}초 만에 완성";
    MOST_PLACES "Best traveller" "여행 박사상";
    MOST_PLACES_WHY "knew {n} {n|place|places}" "장소 {n}곳을 맞혔어요";
    FEWEST_MOVES "Steadiest hand" "한 수 한 수상";
    FEWEST_MOVES_WHY "a picture in {n} {n|move|moves}" "{n}번 만에 완성";
    MOST_MOVES "Busiest fingers" "부지런상";
    MOST_MOVES_WHY "{n} {n|move|moves} in all" "모두 {n}번 움직였어요";
    FARTHEST_PIN "Boldest explorer" "탐험가상";
    FIRST_TRY "Sharp eyes" "눈썰미상";
    FIRST_TRY_WHY "{n} {n|place|places} at the first try" "장소 {n}곳을 한 번에";
    NO_HINTS "All by myself" "스스로상";
    NO_HINTS_WHY "{n} {n|picture|pictures} with no hint" "힌트 없이 {n}번 완성";
    BEST_ROUND "Shining moment" "반짝상";
    BEST_ROUND_WHY "a round of {n} points" "한 라운드에 {n}점";
    TEAMWORK "Team player" "협동상";
    TEAMWORK_WHY "{n} {n|move|moves} for the team" "같이 맞추며 {n}번 움직였어요";
    COMPANY "Good company" "함께상";
    COMPANY_WHY "was here with us" "함께해 줬어요";

    KEEPSAKE "Keepsake" "기념사진";
    EVENING "Our puzzle evening" "함께한 퍼즐 시간";
    DRAWING "Putting it together…" "만드는 중…";
    NOT_DRAWN "The photos could not be fetched. Check the Wi-Fi, or ask the host for the keepsake." "사진을 가져오지 못했어요. 와이파이를 확인하거나 방장에게 기념사진을 받으세요.";
    SAVE "Save the picture" "사진 저장";
    SAVED "The keepsake is saved." "기념사진을 저장했어요.";

    EVENINGS "Your evenings" "함께한 시간";
    LOOK_THROUGH "Look through" "다시 보기";
    PLAY_AGAIN "Play again" "다시 하기";
    AGAIN_NOTE "Whoever has played these before gets points for the pictures only." "전에 풀어 본 사람은 그림 점수만 받아요.";
    FORGET "Remove this evening" "이 기록 지우기";
    FORGET_NOTE "Its puzzles stay, and so do their own results." "퍼즐과 퍼즐별 기록은 그대로 남아요.";
}

/// Its name, and what it is for.
pub fn award(Award { feat, figure }: Award) -> (Text, impl Fn() -> String) {
    let (name, why) = match feat {
        Feat::Comeback => (COMEBACK, COMEBACK_WHY),
        Feat::ClosestPin => (CLOSEST_PIN, KM_WHY),
        Feat::QuickestPicture => (QUICKEST, QUICKEST_WHY),
        Feat::MostPlaces => (MOST_PLACES, MOST_PLACES_WHY),
        Feat::FewestMoves => (FEWEST_MOVES, FEWEST_MOVES_WHY),
        Feat::MostMoves => (MOST_MOVES, MOST_MOVES_WHY),
        Feat::FarthestPin => (FARTHEST_PIN, KM_WHY),
        Feat::FirstTry => (FIRST_TRY, FIRST_TRY_WHY),
        Feat::NoHints => (NO_HINTS, NO_HINTS_WHY),
        Feat::BestRound => (BEST_ROUND, BEST_ROUND_WHY),
        Feat::Teamwork => (TEAMWORK, TEAMWORK_WHY),
        Feat::Company => (COMPANY, COMPANY_WHY),
    };
    (name, move || why.of(figure))
}
