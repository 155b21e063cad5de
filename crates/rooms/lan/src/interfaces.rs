//! The device's addresses, and how likely guests are to reach each.

use std::{io, net::IpAddr, sync::Arc};

use jogak_api::Interface;

/// Mobile data, as Android's chipsets, iOS, Linux and Windows name it.
const MOBILE_DATA: [&str; 10] =
    ["rmnet", "r_rmnet", "rev_rmnet", "ccmni", "seth", "clat", "pdp_ip", "ww", "cellular", "셀룰러"];
/// Tunnels, containers and virtual machines.
const VIRTUAL: [&str; 12] =
    ["tun", "utun", "tap", "wg", "ppp", "ipsec", "tailscale", "docker", "br-", "veth", "virbr", "vmnet"];

/// Gives the addresses that the device has at this moment.
pub type ListInterfaces = Arc<dyn Fn() -> io::Result<Vec<Interface>> + Send + Sync>;

/// Likeliest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    PrivateNetwork,
    OtherNetwork,
    Virtual,
    MobileData,
}

/// The addresses are listed and not probed, because on iOS any outgoing packet raises a prompt.
pub fn system_interfaces() -> io::Result<Vec<Interface>> {
    let mut all = if_addrs::get_if_addrs()?;
    // An adapter that has lost its network may keep its address.
    all.retain(|found| found.ip().is_ipv4() && !found.is_loopback() && found.is_oper_up());
    Ok(all.into_iter().map(|found| Interface { ip: found.ip(), name: found.name }).collect())
}

impl Kind {
    pub fn of(Interface { name, ip }: &Interface) -> Self {
        let name = name.to_lowercase();
        let is_among = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        match ip {
            _ if is_among(&MOBILE_DATA) => Self::MobileData,
            // What a phone gives itself on a carrier that has only IPv6.
            IpAddr::V4(ip) if matches!(ip.octets(), [192, 0, 0, 0..8]) => Self::MobileData,
            _ if is_among(&VIRTUAL) => Self::Virtual,
            IpAddr::V4(ip) if ip.is_private() => Self::PrivateNetwork,
            _ => Self::OtherNetwork,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_and_hotspots_are_told_from_tunnels_and_mobile_data() {
        for (name, ip, kind) in [
            ("wlan0", "192.168.0.7", Kind::PrivateNetwork),
            ("swlan0", "10.20.30.1", Kind::PrivateNetwork),
            ("bridge100", "172.20.10.1", Kind::PrivateNetwork),
            ("eth1", "169.254.3.3", Kind::OtherNetwork),
            ("vEthernet (WSL)", "172.20.0.1", Kind::Virtual),
            ("rmnet_data4", "10.4.4.4", Kind::MobileData),
            ("pdp_ip0", "100.70.1.1", Kind::MobileData),
            ("v4-rmnet_data0", "192.0.0.4", Kind::MobileData),
            ("Cellular 2", "10.4.4.4", Kind::MobileData),
        ] {
            assert_eq!(Kind::of(&Interface { name: name.into(), ip: ip.parse().unwrap() }), kind, "{name}");
        }
    }
}
