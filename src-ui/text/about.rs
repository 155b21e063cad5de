texts! {
    ABOUT "About Jogak" "조각 정보";
    VERSION "Version {n}. Free software, under the MIT or Apache 2.0 licence." "버전 {n}. MIT 또는 Apache 2.0 라이선스의 자유 소프트웨어예요.";
    PRIVACY "Jogak has no account, no ads and no use for the internet. Your photos go only to the people you play with." "계정도 광고도 없고 인터넷도 쓰지 않아요. 사진은 함께 푸는 사람에게만 전해져요.";
    PHOTOS "Photos, cropped and resized" "사진 (자르고 크기를 바꿈)";
    NONOGRAMS "Nonograms, traced from icons" "네모로직 (아이콘을 본뜸)";
    PLACES "Place names, simplified" "지명 (간추림)";
    LOOK "Icons and type" "아이콘과 글꼴";
    SOFTWARE "Software" "소프트웨어";
    LICENCES "Licence texts" "라이선스 전문";
    LIBRARIES "Built on Tauri, Leptos, SQLite and other open libraries, and based in part on the work of the Independent JPEG Group." "Tauri, Leptos, SQLite 등 공개 라이브러리로 만들었고, 일부는 Independent JPEG Group의 작업에 바탕을 두고 있어요.";
}
