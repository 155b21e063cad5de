//! A puzzle as a link, through a real relay on loopback.

use std::{net::TcpListener, time::Duration};

use jogak_api::{Calls, Fault, RelayFault, SentLink};
use jogak_relay::Limits;
use jogak_session::Rank;

use crate::rig::{Device, Friend, HOUSE, TestRelay, item, run_sql};

fn sent(relay: &TestRelay) -> (Device, String, SentLink) {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    assert_eq!(device.app.set_relay(relay.url()), Ok(Some(relay.url())));
    let link = device.app.send_link(item(&puzzle), "Hello".into()).unwrap();
    (device, puzzle, link)
}

fn collected(device: &Device) -> Vec<String> {
    device.app.collect_results(None).unwrap().into_iter().map(|result| result.name).collect()
}

#[test]
fn results_come_back_through_restarts_of_both_ends_and_a_backup() {
    let relay = TestRelay::start(Limits::default());
    let (device, puzzle, link) = sent(&relay);
    assert_eq!(link.days_left, 30);
    let (relay, device, backup) = (relay.restart(), device.relaunch(), Device::new());
    backup.restore(&device.back_up());
    for name in ["이모", "Bo"] {
        relay
            .post(&link.url, &Friend::new(relay.download(&link.url).unwrap(), name).clear("Busan"), 0, |_| ())
            .unwrap();
    }
    for device in [device, backup] {
        assert_eq!(
            (device.app.sent_links().unwrap(), collected(&device)),
            (vec![link.clone()], vec!["이모".into(), "Bo".into()])
        );
        assert_eq!((collected(&device).len(), device.ranks(&puzzle).len()), (0, 2));
    }
}

#[test]
fn a_result_that_is_altered_repeated_or_for_another_link_is_not_taken() {
    let relay = TestRelay::start(Limits::default());
    let (device, puzzle, link) = sent(&relay);
    let result = |name| Friend::new(relay.download(&link.url).unwrap(), name).clear("Busan");
    relay.post(&link.url, &result("Altered"), 0, |sealed| sealed[40] ^= 1).unwrap();
    let (start, other) =
        (&link.url[..link.url.len() - 23], device.app.send_link(item(&puzzle), String::new()).unwrap().url);
    relay.post(&format!("{start}{}", &other[other.len() - 23..]), &result("Other key"), 0, |_| ()).unwrap();
    relay.post(&link.url, &result("Bo"), 1, |_| ()).unwrap();
    assert_eq!(relay.post(&link.url, &result("Bo"), 1, |_| ()), Err(409));
    relay.post(&link.url, &result("Bo"), 2, |_| ()).unwrap();
    assert_eq!(collected(&device), ["Bo"]);
    assert_eq!(device.ranks(&puzzle), [("Bo".into(), Rank::Place(1))]);
}

#[test]
fn a_link_takes_no_result_of_a_puzzle_that_it_did_not_carry() {
    let relay = TestRelay::start(Limits::default());
    let (device, _, link) = sent(&relay);
    let other = device.app.send_link(item(&device.create("Other trip", "Busan")), String::new()).unwrap().url;
    let result = Friend::new(relay.download(&other).unwrap(), "Bo").clear("Busan");
    relay.post(&link.url, &result, 0, |_| ()).unwrap();
    assert!(collected(&device).is_empty());
    relay.post(&other, &result, 0, |_| ()).unwrap();
    assert_eq!(collected(&device), ["Bo"]);
}

#[test]
fn a_sets_link_takes_the_results_of_its_rounds_and_none_of_a_built_in_puzzle() {
    let relay = TestRelay::start(Limits::default());
    let (device, ..) = sent(&relay);
    let set = device.standings(&device.create_set(["A", "B"])[0]).item;
    let built_in = item(&jogak_puzzle::builtin::photos()[0].id.0);
    let [of_set, of_built_in] = [set, built_in].map(|item| device.app.send_link(item, String::new()).unwrap().url);
    let result = |name, url| {
        let share = relay.download(url).unwrap();
        let place = share.rounds[0].puzzle.question.as_ref().map(|question| question.place.en.clone());
        Friend::new(share, name).clear(&place.unwrap_or_default())
    };
    relay.post(&of_set, &result("Ana", &of_set), 0, |_| ()).unwrap();
    relay.post(&of_set, &result("Bo", &of_built_in), 0, |_| ()).unwrap();
    relay.post(&of_built_in, &result("Cy", &of_built_in), 0, |_| ()).unwrap();
    assert_eq!(collected(&device), ["Cy", "Ana"]);
}

#[test]
fn a_result_is_collected_from_behind_more_than_one_list_holds() {
    let relay = TestRelay::start(Limits::default());
    let (device, _, link) = sent(&relay);
    let result = |name| Friend::new(relay.download(&link.url).unwrap(), name).clear("Busan");
    for (name, nonces) in [("Ana", 0..25), ("Bo", 25..40)] {
        let result = result(name);
        nonces.for_each(|nonce| relay.post(&link.url, &result, nonce, |sealed| sealed[40] ^= 1).unwrap());
        relay.post(&link.url, &result, 0, |_| ()).unwrap();
        assert_eq!(collected(&device), [name]);
    }
}

#[test]
fn a_link_is_taken_back_with_its_last_results_even_after_its_puzzle_was_deleted() {
    let relay = TestRelay::start(Limits::default());
    let (device, puzzle, link) = sent(&relay);
    let result = Friend::new(relay.download(&link.url).unwrap(), "Bo").clear("Busan");
    relay.post(&link.url, &result, 0, |_| ()).unwrap();
    device.app.delete(item(&puzzle)).unwrap();
    assert_eq!(device.app.take_back(link.id).unwrap().len(), 1);
    assert_eq!((relay.download(&link.url).err(), relay.post(&link.url, &result, 1, |_| ())), (Some(404), Err(404)));
    assert_eq!(device.app.sent_links(), Ok(Vec::new()));
}

#[test]
fn an_expired_link_is_refused_and_forgotten_but_a_wrong_clock_forgets_none() {
    let a_month_later = "UPDATE links SET sent_at = sent_at - 31 * 86400";
    for (kept_for, status, kept) in [(Duration::ZERO, Some(404), 0), (Duration::from_secs(600), None, 1)] {
        let relay = TestRelay::start(Limits { kept_for, ..Limits::default() });
        let (device, _, link) = sent(&relay);
        run_sql(&device.folder, a_month_later);
        assert_eq!((relay.download(&link.url).err(), collected(&device).len()), (status, 0));
        run_sql(&device.folder, &a_month_later.replace(" - ", " + "));
        assert_eq!(device.app.sent_links().unwrap().len(), kept);
    }
}

#[test]
fn a_relay_that_is_missing_plain_away_or_full_is_named_and_leaves_no_link() {
    let device = Device::new();
    let send = || device.app.send_link(item(HOUSE), String::new()).unwrap_err();
    assert_eq!((device.app.relay(), send()), (Ok(None), Fault::Relay(RelayFault::NotSet)));
    assert_eq!(device.app.set_relay("http://relay.invalid".into()), Err(RelayFault::NotHttps.into()));

    let relay = TestRelay::start(Limits { disk_bytes: 1, ..Limits::default() });
    assert_eq!(device.app.set_relay(relay.url() + "elsewhere"), Err(RelayFault::NotARelay.into()));
    let over_tls = device.app.set_relay(relay.url().replace("http", "https"));
    assert!(matches!(over_tls, Err(Fault::Relay(RelayFault::Unreachable { .. }))), "{over_tls:?}");
    device.app.set_relay(relay.url()).unwrap();
    assert_eq!(send(), RelayFault::Full.into());
    drop(relay);
    assert!(matches!(send(), Fault::Relay(RelayFault::Unreachable { .. })));
    assert_eq!(
        (device.app.sent_links(), device.app.set_relay(" ".into()), device.app.relay()),
        (Ok(Vec::new()), Ok(None), Ok(None))
    );
}

#[test]
fn a_relay_hears_nothing_of_launches_rooms_pages_or_home() {
    let (device, listener) = (Device::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    run_sql(&device.folder, &format!("UPDATE device SET relay = 'http://{}/'", listener.local_addr().unwrap()));
    let device = device.relaunch();
    assert!(device.app.relay().unwrap().is_some() && device.app.shelf().is_ok() && collected(&device).is_empty());
    device.app.export_page(item(HOUSE), String::new()).unwrap();
    device.app.open_room(vec![item(HOUSE)]).unwrap();
    device.relaunch().app.close_room().unwrap();
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}
