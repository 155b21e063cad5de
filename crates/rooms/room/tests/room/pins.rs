use jogak_question::{Opening, Pin, Scale, Spot, Verdict};
use jogak_room::{GuestMessage, HostMessage, Refusal, RoomCommand, Round};
use jogak_session::{Input, Phase};

use crate::rig::*;

/// What must reach no guest early: the true spot, its name, its caption, and the pin of the first guest.
const SECRETS: [&str; 5] = ["37.58", "126.98", PLACE, "In the rain", "37.4321"];

fn near() -> Spot {
    Spot::new(37.4321, 126.8765)
}

fn pin_round() -> Round {
    let (mut round, spot) = (photo(), Spot::new(37.58, 126.98));
    round.puzzle.caption = Some("In the rain".into());
    round.puzzle.question.as_mut().unwrap().pin = Some(Pin { spot, opening: Opening::around(spot, Scale::Country) });
    round
}

#[test]
fn neither_the_spot_nor_anothers_pin_reaches_a_guest_before_the_reveal() {
    let (mut room, mut phones) = playing(vec![pin_round()], ["near", "far", "slow"]);
    assert!(room.scoreboard().needs_map);
    for (phone, pin) in phones.iter_mut().zip([near(), Spot::new(33.0, 126.5)]) {
        phone.assemble();
        phone.sync(&mut room);
        assert!(matches!(phone.input([Input::Pin(pin)]).phase, Phase::Asking { map: Some(_), .. }));
        phone.sync(&mut room);
    }
    room.advance(1_000);
    phones.iter_mut().for_each(|phone| phone.come_back(&mut room));
    let known = |phone: &Phone| SECRETS.map(|secret| phone.heard.contains(secret));
    assert_eq!(phones.each_ref().map(known), [[false, false, false, false, true], [false; 5], [false; 5]]);
    let points = |name| row(&room, name).outcome.map(|outcome| (outcome.cleared, outcome.place_points));
    assert_eq!(["near", "far"].map(points), [Some((true, Some(882))), Some((false, Some(33)))]);

    room.command(RoomCommand::EndRound).unwrap();
    phones.iter_mut().for_each(|phone| phone.sync(&mut room));
    assert_eq!(phones.each_ref().map(known), [[true; 5]; 3]);
    assert_eq!(["near", "slow"].map(|name| row(&room, name).pin), [Some(near()), None]);
}

#[test]
fn there_is_one_pin_and_only_on_a_whole_picture() {
    let (mut room, [mut phone, _]) = playing(vec![pin_round()], ["Ana", "Bo"]);
    let refused = HostMessage::Judged(Err(Refusal::Unsupported.into()));
    let pin = |spot| GuestMessage::Pin { round: 0, spot };
    assert_eq!(phone.say(&mut room, pin(near()))[0], refused);
    phone.log(&mut room, 0, &[SWAP]);
    assert_eq!(phone.say(&mut room, GuestMessage::Guess { round: 0, text: PLACE.into() })[0], refused);
    for _again in 0..2 {
        assert_eq!(phone.say(&mut room, pin(near()))[0], HostMessage::Judged(Ok(Verdict::Right)));
    }
    assert_eq!(phone.say(&mut room, pin(Spot::new(37.58, 126.98)))[0], refused);
}
