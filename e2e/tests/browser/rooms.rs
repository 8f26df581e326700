//! What players do in live rooms.

use graphe_e2e::{Browser, Cable, Options, Server};

use crate::offline::wait_until_ready;
use crate::player::{Player, visit_on};

pub const LESSON: &str = r#"
format = "graphe-pack"
version = 1
title = "Week 1"

[[level]]
id = "cake"
title = "Cake"
code = "null,null,0/1/"
tokens = 3
labels = ["eggs", "flour", "cake"]

[[level]]
title = "Diamond"
code = "null,0/,0/,1/2/"
tokens = 3
"#;

/// A browser on a cable of its own, which has fetched all that it needs of the site.
pub fn connect(server: &Server, options: Options, fragment: &str) -> (Browser, Cable) {
    let (site, cable) = server.site().wired();
    let browser = visit_on(site, options, fragment);
    wait_until_ready(&browser);
    (browser, cable)
}

/// Opens a live match with a token for each lamp, and leaves its invitation on the screen.
pub fn open_match(host: &Browser, code: &str, name: &str) {
    host.play_code(code, Some(code.split(',').count()));
    host.choose(".duel");
    host.click("[name=opponent][value='3']");
    host.fill("[name=pupil]", name);
    host.click(".setup .primary");
    host.wait_for(".sheet .scan svg");
}

pub fn join(browser: &Browser, name: &str) {
    browser.fill(".join input", name);
    browser.click(".join .primary");
}

/// Asserts that nothing went wrong but for sockets, whose failures no page can keep from the console.
pub fn assert_only_sockets_failed(browser: &Browser) {
    let mut problems = browser.take_problems();
    problems.retain(|problem| !problem.contains("/api/rooms/"));
    assert_eq!(problems, [""; 0]);
}
