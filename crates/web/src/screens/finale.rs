//! The end of a chapter, or of a campaign.

use graphe_play::{Finale, Route};

use crate::boards::thumbnail::thumbnail;
use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::{Draw, icons, link_button, medal, page, sparks, star};

impl Draw for Finale {
    fn draw(&self) -> El {
        let Self { shelf, levels, chapter, won, onward } = self;
        let (words, list) = (words(), Route::Shelf(*shelf));
        let (occasion, title, text) = match chapter {
            Some(chapter) => {
                let [title, note] = [&chapter.title, &chapter.note].map(|it| it.get(words));
                (words.finale_chapter(), title, note.to_owned())
            }
            None => {
                (words.finale_campaign(), shelf.title(words), words.finale_every_level(won.len()))
            }
        };
        let stars: u32 =
            won.clone().filter_map(|index| levels.best(index)).map(|best| best.stars).sum();
        let medals = won.clone().filter(|&index| levels.has_medal(index)).count();
        let tally = |award: El, text: String| el("p").child(award).child(el("span").text(&text));
        let tallies = el("div tallies")
            .child(tally(star(true), words.finale_stars(stars, 3 * won.len())))
            .children((medals > 0).then(|| tally(medal(true), words.finale_medals(medals))));
        let trophies = won.clone().enumerate().map(|(rank, index)| {
            let entry = &levels.pack.entries[index];
            let name = entry.title.get(words);
            let trophy = el("a level won")
                .attr("href", &levels.route(index).href())
                .label(name)
                .attr("title", name);
            // They all arrive within a second and a half, however many they are.
            trophy.set_style("--delay", &format!("{}ms", 300 + 1500 * rank / won.len()));
            trophy.child(thumbnail(entry, true))
        });
        let ways = el("div row")
            .child(link_button(icons::LEVELS, words.home_levels(), &list))
            .child(link_button(icons::NEXT, &onward.1, &onward.0).class("primary").class("next"));
        let root = page("finale", occasion, Some(&list)).attr("data-game", shelf.game().letter());
        root.toggle("grand", chapter.is_none());
        root.child(sparks())
            .child(el("h2").text(title))
            .child(tallies)
            .child(el("div trophies").children(trophies))
            .child(ways)
            .child(el("p lead").text(&text))
    }
}
