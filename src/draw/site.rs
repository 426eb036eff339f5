//! Whether the page's address means anything to someone who reads it on paper.

use std::net::IpAddr;

/// The host of an address such as `http://[::1]:8080/`, without its port.
fn host(site: &str) -> &str {
    let authority = site.split('/').nth(2).unwrap_or_default();
    match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    }
    .unwrap_or_default()
}

/// The host, if it is the very machine that shows the page.
pub fn loopback_host(site: &str) -> Option<&str> {
    let host = host(site);
    let is_loopback = match host.parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host.rsplit('.').next() == Some("localhost"),
    };
    is_loopback.then_some(host)
}

/// Whether it has a domain name that is not kept for one machine or one network.
pub fn is_public(site: &str) -> bool {
    const PRIVATE: [&str; 7] = ["localhost", "local", "lan", "home", "internal", "arpa", "test"];
    let host = host(site);
    host.parse::<IpAddr>().is_err()
        && host.rsplit_once('.').is_some_and(|(_, ending)| !PRIVATE.contains(&ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_this_machine_or_this_network_or_public() {
        for (site, loopback, public) in [
            ("http://127.0.0.1:8080/", Some("127.0.0.1"), false),
            ("http://localhost/w/", Some("localhost"), false),
            ("http://[::1]:8080/", Some("::1"), false),
            ("http://192.168.1.5:8080/", None, false),
            ("http://laptop:8080/", None, false),
            ("http://laptop.local/", None, false),
            ("https://127.example.org/localhost/", None, true),
        ] {
            assert_eq!((loopback_host(site), is_public(site)), (loopback, public), "{site}");
        }
    }
}
