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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machines_address_is_a_loopback() {
        for (site, loopback) in [
            ("http://127.0.0.1:8080/", Some("127.0.0.1")),
            ("http://localhost/w/", Some("localhost")),
            ("http://[::1]:8080/", Some("::1")),
            ("http://192.168.1.5:8080/", None),
            ("https://127.example.org/localhost/", None),
        ] {
            assert_eq!(loopback_host(site), loopback, "{site}");
        }
    }
}
