//! Each test has addresses of its own, so that none takes another's port.

use std::net::TcpStream;

use jogak_api::Fault;
use jogak_lan::Addresses;

use crate::rig::{Device, ip, join};

#[test]
fn a_room_moves_from_wifi_to_a_hotspot_and_waits_out_the_mobile_data_between() {
    let (wifi, mobile, hotspot) = (("wlan0", 11), ("rmnet0", 12), ("swlan0", 13));
    let device = Device::new(Addresses::default(), &[mobile, wifi]);
    let first = device.invite_on(wifi);
    join(&first, "Ana");

    device.switch_to(&[mobile]);
    device.until_on(None);
    assert_eq!(device.server.invite(), Err(Fault::OnlyMobileData));
    assert!(TcpStream::connect(first.address).is_err());

    device.switch_to(&[mobile, hotspot]);
    let second = device.invite_on(hotspot);
    assert_ne!(second.qr, first.qr);
    assert_eq!(second.code, first.code);
    join(&second, "Bo");
    assert_eq!(device.runner.with_room(|room| room.scoreboard().rows.len()), 2);
}

#[test]
fn a_device_that_guests_cannot_reach_says_why() {
    assert_eq!(Device::new(Addresses::default(), &[]).server.listen(), Err(Fault::NoNetwork));
    assert_eq!(Device::new(Addresses::default(), &[("pdp_ip0", 21)]).server.listen(), Err(Fault::OnlyMobileData));
}

#[test]
fn a_room_returns_to_its_guests_unless_one_has_joined_at_the_new_address() {
    let (wifi, cable) = (("wlan0", 31), ("eth0", 32));
    let device = Device::new(Addresses::default(), &[wifi, cable]);
    let first = device.invite_on(wifi);
    join(&first, "Ana");
    device.switch_to(&[cable]);
    device.until_on(Some(cable));
    assert!(TcpStream::connect(first.address).is_err());
    device.switch_to(&[cable, wifi]);
    assert_eq!(device.invite_on(wifi).url, first.url);

    device.switch_to(&[cable]);
    let second = device.invite_on(cable);
    join(&second, "Bo");
    device.switch_to(&[wifi, cable]);
    assert_eq!(device.server.listen(), Ok(second.address));
}

#[test]
fn the_hosts_choice_is_used_whenever_the_device_has_it() {
    let (wifi, mobile) = (("wlan0", 41), ("rmnet0", 42));
    let device = Device::new(Addresses::default(), &[mobile, wifi]);
    let invite = device.invite_on(wifi);
    assert_eq!(invite.interfaces.iter().map(|offered| offered.ip).collect::<Vec<_>>(), [wifi, mobile].map(ip));
    join(&invite, "Ana");
    assert_eq!(device.server.choose(ip(("absent", 43))), Err(Fault::Gone));
    assert_eq!(device.server.choose(ip(mobile)), Ok(()));
    assert_eq!(device.server.listen().map(|address| address.ip()), Ok(ip(mobile)));

    device.switch_to(&[wifi]);
    device.until_on(Some(wifi));
    device.switch_to(&[wifi, mobile]);
    device.until_on(Some(mobile));
}

#[test]
fn a_fixed_address_is_kept_whatever_the_interfaces_do() {
    let (fixed, wifi) = (("lo", 51), ("wlan0", 52));
    let addresses = Addresses { fixed: Some((ip(fixed), 0).into()), chosen: Some(ip(wifi)), ..Addresses::default() };
    let device = Device::new(addresses, &[wifi]);
    let invite = device.invite_on(fixed);
    assert_eq!((&invite.interfaces[..], device.server.choose(ip(wifi))), (&[][..], Err(Fault::Gone)));
    device.switch_to(&[]);
    assert_eq!(device.server.listen(), Ok(invite.address));
    join(&invite, "Ana");
}

#[test]
fn a_failure_to_list_the_interfaces_does_not_move_the_room() {
    let wifi = ("wlan0", 61);
    let device = Device::new(Addresses::default(), &[wifi]);
    let invite = device.invite_on(wifi);
    device.fail_to_list();
    assert_eq!(device.server.listen(), Ok(invite.address));
}
