//! How many browsers have started each game. Only `graphe play` counts, and it says so in the
//! page; on a static host nothing is requested.

use graphe_levels::GameKind;
use web_sys::XmlHttpRequest;

use crate::dom::{El, document, listen};
use crate::store;
use crate::text::counted;

texts! {
    ONE = "{0} player on this server" | "{0} joueur sur ce serveur";
    MANY = "{0} players on this server" | "{0} joueurs sur ce serveur";
}

/// Adds this browser to the count for `game`, unless it already is in it.
pub fn count(game: GameKind) {
    if let Some(address) = address()
        && store::first_time(&format!("counted.{}", game.letter()))
    {
        send("POST", &format!("{address}/{}", game.letter()));
    }
}

/// Writes each game's count in its element, once the server has answered.
pub fn show(elements: [El; 2]) {
    let Some(request) = address().and_then(|address| send("GET", &address)) else { return };
    let answered = request.clone();
    let write = move |_| {
        let text = answered.response_text().ok().flatten().unwrap_or_default();
        for (element, count) in elements.iter().zip(text.trim_ascii().split(' ')) {
            count
                .parse::<u32>()
                .into_iter()
                .for_each(|count| element.set_text(&counted(count.into(), [ONE, MANY])));
        }
    };
    listen(&request, "load", Box::new(write));
}

fn address() -> Option<String> {
    document().query_selector("meta[name=graphe-players]").ok()??.get_attribute("content")
}

fn send(method: &str, address: &str) -> Option<XmlHttpRequest> {
    let request = XmlHttpRequest::new().ok()?;
    request.open(method, address).and_then(|()| request.send()).ok()?;
    Some(request)
}
