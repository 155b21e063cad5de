texts! {
    MAP "Map. Arrow keys move it, plus and minus zoom, and Enter puts the pin in the middle." "지도. 방향키로 움직이고 +와 −로 확대하거나 축소해요. Enter를 누르면 가운데에 핀을 꽂아요.";
    REVEAL "Map of where it was taken" "사진을 찍은 곳의 지도";
    SEARCH "Find a place" "장소 찾기";
    NOT_FOUND "No place of that name. Try a town nearby." "그런 이름은 찾지 못했어요. 가까운 도시로 찾아보세요.";
    NEAR "near {n}" "{n} 근처";
    ZOOM_OUT "Zoom out" "축소";
    LOADING "Unfolding the map…" "지도를 펼치는 중…";
    NOT_LOADED "The map did not load. Check the Wi-Fi." "지도를 불러오지 못했어요. 와이파이를 확인해 주세요.";
    TRY_AGAIN "Try again" "다시 불러오기";
    HOW_TO "Tap the map where you think it is." "여기다 싶은 곳을 지도에서 눌러 보세요.";
    PIN_NEAR "Your pin is near {n}." "{n} 근처에 핀을 꽂았어요.";
    PIN_SET "Your pin is on the map." "핀을 꽂았어요.";
    CONFIRM "It was here!" "여기예요!";
    KM "{n} km" "{n}km 차이";
    KM_OFF "Your pin was {n} km away." "정답과 {n}km 차이예요.";
    WAIT "The true spot is shown when the round ends." "정답 위치는 라운드가 끝나면 알려 드려요.";
}
