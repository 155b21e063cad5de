//! Decides where a room listens.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use jogak_api::{Fault, Interface};

use crate::interfaces::Kind;

/// JOGA on a phone's keypad. The same port each evening lets a firewall's rule last.
const PORT: u16 = 5642;

/// What the choice depends on, beside the device's interfaces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Addresses {
    /// The room listens here and nowhere else. Port 0 is any free one.
    pub fixed: Option<SocketAddr>,
    /// The host's pick among the interfaces. It is used whenever the device has it.
    pub chosen: Option<IpAddr>,
    /// Where a guest last connected, and so where the guests' pages look for the room.
    pub joined: Option<SocketAddr>,
    /// Where the room listens, or last did.
    pub latest: Option<SocketAddr>,
}

impl Addresses {
    pub(crate) fn note_guest(&mut self) {
        self.joined = self.latest;
    }

    /// Best first.
    pub(crate) fn ips(&self, interfaces: &[Interface]) -> Result<Vec<IpAddr>, Fault> {
        self.fixed.map_or_else(|| self.rank(interfaces), |fixed| Ok(vec![fixed.ip()]))
    }

    /// Best first.
    pub(crate) fn ports(&self, ip: IpAddr) -> Vec<SocketAddr> {
        let used = [self.joined, self.latest].into_iter().flatten().filter(|used| used.ip() == ip);
        match self.fixed {
            Some(fixed) if fixed.port() != 0 => vec![fixed],
            Some(fixed) => used.chain([fixed]).collect(),
            None => used.chain([PORT, 0].map(|port| SocketAddr::new(ip, port))).collect(),
        }
    }

    /// What guests are told to open. A room that listens on every interface names the best.
    pub(crate) fn shown(&self, mut bound: SocketAddr, interfaces: &[Interface]) -> SocketAddr {
        if bound.ip().is_unspecified() {
            let best = self.rank(interfaces).ok().and_then(|ips| ips.first().copied());
            bound.set_ip(best.unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        bound
    }

    fn rank(&self, interfaces: &[Interface]) -> Result<Vec<IpAddr>, Fault> {
        let has_mobile_data = interfaces.iter().any(|interface| Kind::of(interface) == Kind::MobileData);
        let mut usable: Vec<_> = interfaces.iter().map(|interface| (interface.ip, Kind::of(interface))).collect();
        usable.retain(|&(ip, kind)| match kind {
            _ if self.chosen == Some(ip) => true,
            Kind::MobileData => false,
            // On a phone this is a VPN over its mobile data. On a desktop it may be a bridge to the only network.
            Kind::Virtual => !has_mobile_data,
            Kind::PrivateNetwork | Kind::OtherNetwork => true,
        });
        let [joined, latest] = [self.joined, self.latest].map(|address| address.map(|address| address.ip()));
        usable.sort_by_key(|&(ip, kind)| (self.chosen != Some(ip), joined != Some(ip), kind, latest != Some(ip)));
        if usable.is_empty() {
            return Err(if has_mobile_data { Fault::OnlyMobileData } else { Fault::NoNetwork });
        }
        Ok(usable.into_iter().map(|(ip, _)| ip).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIFI: (&str, &str) = ("wlan0", "192.168.0.7");
    const CABLE: (&str, &str) = ("eth0", "10.0.0.7");
    const VPN: (&str, &str) = ("tun0", "10.8.0.2");
    const MOBILE: (&str, &str) = ("rmnet0", "10.4.4.4");

    fn list(found: &[(&str, &str)]) -> Vec<Interface> {
        found.iter().map(|&(name, ip)| Interface { name: name.into(), ip: ip.parse().unwrap() }).collect()
    }

    fn at((_, ip): (&str, &str)) -> Option<SocketAddr> {
        Some(SocketAddr::new(ip.parse().unwrap(), 7))
    }

    #[track_caller]
    fn check(addresses: Addresses, found: &[(&str, &str)], expected: &[(&str, &str)]) {
        assert_eq!(addresses.ips(&list(found)), Ok(list(expected).iter().map(|interface| interface.ip).collect()));
    }

    #[test]
    fn the_home_network_comes_before_tunnels_and_mobile_data_is_left_out() {
        let unconfigured = ("eth1", "169.254.3.3");
        check(Addresses::default(), &[VPN, unconfigured, WIFI], &[WIFI, unconfigured, VPN]);
        check(Addresses { joined: at(MOBILE), ..Addresses::default() }, &[MOBILE, VPN, WIFI], &[WIFI]);
        assert_eq!(Addresses::default().ips(&list(&[MOBILE, VPN])), Err(Fault::OnlyMobileData));
    }

    #[test]
    fn a_room_stays_put_unless_a_better_network_comes_and_no_guest_would_be_lost() {
        check(Addresses { latest: at(WIFI), ..Addresses::default() }, &[CABLE, WIFI], &[WIFI, CABLE]);
        check(Addresses { latest: at(VPN), ..Addresses::default() }, &[VPN, WIFI], &[WIFI, VPN]);
        check(Addresses { joined: at(VPN), latest: at(VPN), ..Addresses::default() }, &[WIFI, VPN], &[VPN, WIFI]);
    }

    #[test]
    fn a_room_on_every_interface_shows_the_best_and_never_mobile_data() {
        let shown = |found| Addresses::default().shown(([0, 0, 0, 0], 7).into(), &list(found));
        assert_eq!(Some(shown(&[MOBILE, WIFI])), at(WIFI));
        assert!(shown(&[MOBILE]).ip().is_loopback());
    }
}
