//! The site loads, however it is served.

use graphe_e2e::{Browser, Options, Site};

#[test]
fn the_page_loads_from_the_server_and_from_a_sub_path_of_a_static_host() {
    for site in [Site::usual(), Site::exported("/games/graphe/")] {
        let browser = Browser::start_on(site, Options::desktop());
        browser.goto("");
        browser.wait_until("document.title.includes('Graphe') && document.body.innerText.trim()");
        browser.wait_until(
            "performance.getEntriesByType('resource').some((file) => file.name.endsWith('.wasm'))",
        );
    }
}
