//! Where others find the page.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use hyper::Uri;
use hyper::http::uri::Authority;

/// How the names begin of interfaces that lead to containers, virtual machines and tunnels.
const VIRTUAL: &str =
    "docker br- veth virbr vmnet vbox vEthernet lxc lxd tun tap utun wg tailscale";

/// The address of the page behind a proxy, such as `https://example.org/graphe/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicUrl {
    /// As a browser writes it.
    origin: String,
    /// Without its last `/`, so nothing at the root.
    path: String,
}

impl PublicUrl {
    /// The page's path, with its last `/`.
    pub(crate) fn folder(&self) -> String {
        format!("{}/", self.path)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const SHAPE: &str = "it must be like https://example.org/ or https://example.org/graphe/";
        if !text.is_ascii() {
            return Err("write it in ASCII, as a browser's address bar copies it");
        }
        if text.contains(['?', '#', '@']) {
            return Err("it cannot have a user's name, a query or a fragment");
        }
        let uri: Uri = text.parse().map_err(|_| SHAPE)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(SHAPE),
        };
        let authority = uri.authority().filter(|it| !it.host().is_empty()).ok_or(SHAPE)?;
        let mut origin = format!("{scheme}://{}", authority.host().to_ascii_lowercase());
        match authority.port_u16() {
            Some(port) if port == usual_port => {}
            Some(port @ 1..) => origin += &format!(":{port}"),
            None if authority.as_str() == authority.host() => {}
            _ => return Err("its port must be a number from 1 to 65535"),
        }
        let path = uri.path().strip_suffix('/').unwrap_or(uri.path());
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~%+".contains(&byte);
        let mut folders = path.split('/').skip(1).peekable();
        // A request that a proxy has stripped of such a path would seem to have it still.
        if folders.peek().is_some_and(|first| ["api", "players"].contains(first)) {
            return Err("its path cannot begin with /api or /players, which the server uses");
        }
        if !path.bytes().all(is_plain) || folders.any(|name| ["", ".", ".."].contains(&name)) {
            return Err("its path must be plain names between single slashes");
        }
        Ok(Self { origin, path: path.to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

/// The ways by which a server is reached.
#[derive(Clone)]
pub struct Reach {
    listening: SocketAddr,
    public: Option<PublicUrl>,
}

impl Reach {
    pub fn new(listening: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { listening, public }
    }

    pub fn public_origin(&self) -> Option<&str> {
        self.public.as_ref().map(|url| url.origin.as_str())
    }

    /// The path that a proxy may have left before the server's own, or nothing.
    pub fn sub_path(&self) -> &str {
        self.public.as_ref().map_or("", |url| &url.path)
    }

    /// The page's address for others, unless a page that asked for this `host` already has it.
    pub fn address_for_others(&self, host: &str) -> Option<String> {
        // Listed each time, since a laptop changes network.
        self.choose(host, || {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            interfaces.filter(|it| it.is_oper_up()).map(|it| (it.ip(), it.name)).collect()
        })
    }

    fn choose(
        &self,
        host: &str,
        interfaces: impl FnOnce() -> Vec<(IpAddr, String)>,
    ) -> Option<String> {
        if let Some(url) = &self.public {
            return Some(url.to_string());
        }
        let mut address = self.listening;
        if address.ip().to_canonical().is_loopback() || !is_this_machine(host) {
            return None;
        }
        if address.ip().is_unspecified() {
            address.set_ip(likeliest(interfaces(), address.is_ipv6())?);
        }
        Some(format!("http://{address}/"))
    }
}

/// Whether a `Host` header names whichever machine the browser is on.
fn is_this_machine(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']).trim_end_matches('.');
    match name.parse::<IpAddr>() {
        Ok(ip) => ip.to_canonical().is_loopback() || ip.is_unspecified(),
        Err(_) => name.rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case("localhost")),
    }
}

/// The address that a neighbour is most likely to reach.
fn likeliest(interfaces: Vec<(IpAddr, String)>, takes_ipv6: bool) -> Option<IpAddr> {
    let is_usable = |(ip, _): &(IpAddr, String)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback(),
        IpAddr::V6(ip) => takes_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let doubts = |(ip, name): &(IpAddr, String)| {
        let is_virtual = VIRTUAL.split(' ').any(|start| name.starts_with(start));
        match ip {
            IpAddr::V4(ip) => [is_virtual, ip.is_link_local(), false, !ip.is_private()],
            IpAddr::V6(_) => [is_virtual, false, true, false],
        }
    };
    interfaces.into_iter().filter(is_usable).min_by_key(doubts).map(|(ip, _)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_a_browser_would_or_refused() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
        assert_eq!(read("HTTPS://Example.org:443").unwrap(), "https://example.org/");
        assert_eq!(read("http://[::1]:8080/a/B").unwrap(), "http://[::1]:8080/a/B/");
        let wrong = "example.org ftp://a/ /a http:// http://a:x/ http://a:0/ http://a:99999/ \
            http://u@a/ http://a/?b http://a/#b http://a//b http://a/../b http://a/api/ http://é/";
        for text in wrong.split(' ').chain(["", "http://a/b c", "http://a/\"b"]) {
            assert!(read(text).is_err(), "{text}");
        }
    }

    #[test]
    fn invitations_get_the_address_that_others_can_use() {
        let all = "127.0.0.1 lo,172.17.0.1 docker0,fe80::1 eth0,2001:db8::1 eth0,169.254.3.3 eth1,\
            192.168.1.20 wlan0";
        let choose = |listening: &str, public: Option<&str>, host: &str, count: usize| {
            let interfaces = all.split(',').take(count).filter_map(|it| it.split_once(' '));
            let interfaces = interfaces.map(|(ip, name)| (ip.parse().unwrap(), name.to_owned()));
            Reach::new(listening.parse().unwrap(), public.map(|url| url.parse().unwrap()))
                .choose(host, || interfaces.collect())
                .unwrap_or_default()
        };
        for host in ["localhost:80", "127.0.0.1:80", "[::1]", "0.0.0.0:80", "a.LOCALHOST"] {
            assert_eq!(choose("0.0.0.0:81", None, host, 6), "http://192.168.1.20:81/");
        }
        assert_eq!(choose("0.0.0.0:81", None, "teacher.local:81", 6), "");
        assert_eq!(choose("127.0.0.1:81", None, "localhost", 6), "");
        assert_eq!(choose("0.0.0.0:81", None, "localhost", 1), "");
        assert_eq!(choose("0.0.0.0:81", None, "localhost", 4), "http://172.17.0.1:81/");
        assert_eq!(choose("[::]:81", None, "localhost", 5), "http://[2001:db8::1]:81/");
        assert_eq!(choose("10.0.0.2:81", None, "localhost", 6), "http://10.0.0.2:81/");
        assert_eq!(choose("127.0.0.1:81", Some("https://a.org/b"), "a", 6), "https://a.org/b/");
    }
}
