//! Which client a request comes from, directly or through a proxy.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use hyper::HeaderMap;
use ipnet::IpNet;

/// Where a client is, as far as it can be told from its neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            // One subscriber chooses the second half freely.
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The address of a proxy whose `X-Forwarded-For` is believed, or the network that it is in.
#[derive(Debug, Clone, Copy)]
pub struct TrustedProxy(IpNet);

impl TrustedProxy {
    pub(crate) fn includes(&self, peer: IpAddr) -> bool {
        self.0.contains(&peer.to_canonical())
    }
}

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let single = text.parse().map(|ip: IpAddr| ip.to_canonical().into());
        single.or_else(|_| text.parse()).map(Self).map_err(
            |_| "it must be an IP address such as 127.0.0.1, or a network such as 172.17.0.0/16",
        )
    }
}

/// The last address of `X-Forwarded-For`. A proxy adds that one; a client may have written the rest.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use hyper::header::HeaderValue;

    use super::*;

    #[test]
    fn one_subscriber_has_one_address() {
        let address = |ip: &str| Address::from(ip.parse::<IpAddr>().unwrap());
        assert_eq!(address("2001:db8::1"), address("2001:db8::2"));
        assert_eq!(address("::ffff:10.0.0.1"), address("10.0.0.1"));
        assert_ne!(address("::ffff:10.0.0.1"), address("::ffff:10.0.0.2"));
    }

    #[test]
    fn a_proxy_is_an_address_or_a_network() {
        let includes = |proxy: &str, peer: &str| {
            proxy.parse::<TrustedProxy>().unwrap().includes(peer.parse().unwrap())
        };
        assert!(includes("127.0.0.1", "::ffff:127.0.0.1") && includes("::1", "::1"));
        assert!(includes("172.17.0.0/16", "172.17.3.4") && !includes("127.0.0.1", "127.0.0.2"));
        assert!("localhost".parse::<TrustedProxy>().is_err());
    }

    #[test]
    fn only_what_the_proxy_added_is_read() {
        let read = |lines: &[&[u8]]| {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
            }
            forwarded_for(&headers).map(|ip| ip.to_string())
        };
        assert_eq!(read(&[b"192.0.2.1, \xff, 192.0.2.2"]).unwrap(), "192.0.2.2");
        assert_eq!(read(&[b"192.0.2.1", b"[2001:db8::1]:443"]).unwrap(), "2001:db8::1");
        assert_eq!([read(&[]), read(&[b"192.0.2.1, unknown"])], [None, None]);
    }
}
