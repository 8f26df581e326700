//! The settings screen.

use graphe_core::Text;
use graphe_levels::save::{Effects, Settings, Theme};

use super::backup;
use crate::dom::{El, action, el};

use crate::preferences::{self, settings};
use crate::text::Say;
use crate::widgets::{button, choice, confirm, icons, page, switch, toast};
use crate::{app, progress};

texts! {
    pub TITLE = "Settings" | "Réglages";
    LANGUAGE = "Language" | "Langue";
    THEME = "Theme" | "Thème";
    EFFECTS = "Effects" | "Effets";
    AUTO = "Automatic" | "Auto";
    DARK = "Dark" | "Sombre";
    LIGHT = "Light" | "Clair";
    FULL = "Full" | "Complets";
    REDUCED = "Reduced" | "Réduits";
    UNLOCK_ALL = "Unlock all levels" | "Ouvrir tous les niveaux";
    SHOW_NUMBERS = "Number the lamps and pins" | "Numéroter les lampes et les épingles";
    DEAD_ENDS = "Keep quiet about dead ends" | "Ne pas signaler les impasses";
    pub SNAP = "Snap pins to a grid" | "Aligner sur une grille";
    SOUND = "Sound" | "Son";
    RESET = "Reset progress" | "Effacer la progression";
    RESET_WHAT = "Your wins and your unfinished games will be erased for good. Your own levels stay."
        | "Vos victoires et vos parties en cours seront effacées pour de bon. Vos propres niveaux restent.";
    RESET_DONE = "Progress was reset." | "La progression a été effacée.";
}

const LANGUAGES: [Option<&str>; 3] = [None, Some("en"), Some("fr")];
const THEMES: [Option<Theme>; 3] = [None, Some(Theme::Dark), Some(Theme::Light)];
const EFFECT_LEVELS: [Option<Effects>; 3] = [None, Some(Effects::Full), Some(Effects::Reduced)];

pub fn screen() -> El {
    let now = settings();
    let language = choice(
        "language",
        LANGUAGE,
        &[AUTO.say(), "English", "Français"],
        index_of(LANGUAGES, now.language.as_deref()),
        |index| {
            preferences::change(&|settings| {
                settings.language = LANGUAGES[index].map(str::to_owned)
            });
            app::redraw_focusing("[name=language]:checked");
        },
    );
    let theme = choice(
        "theme",
        THEME,
        &[AUTO.say(), DARK.say(), LIGHT.say()],
        index_of(THEMES, now.theme),
        |index| {
            preferences::change(&|settings| settings.theme = THEMES[index]);
        },
    );
    let effects = choice(
        "effects",
        EFFECTS,
        &[AUTO.say(), FULL.say(), REDUCED.say()],
        index_of(EFFECT_LEVELS, now.effects),
        |index| {
            preferences::change(&|settings| settings.effects = EFFECT_LEVELS[index]);
        },
    );
    let switches = el("section card switches")
        .child(flag("sound", SOUND, |settings| &mut settings.sound))
        .child(flag("hide-dead-ends", DEAD_ENDS, |settings| &mut settings.hide_dead_ends))
        .child(flag("snap", SNAP, |settings| &mut settings.snap))
        .child(flag("unlock-all", UNLOCK_ALL, |settings| &mut settings.unlock_all))
        .child(flag("show-numbers", SHOW_NUMBERS, |settings| &mut settings.show_numbers));
    let reset = button(
        icons::RESTART,
        RESET,
        action(|| confirm(RESET, RESET_WHAT, action(reset_progress))),
    )
    .class("reset");
    page("settings", TITLE.say(), None)
        .class("narrow")
        .child(el("section card stack").child(language).child(theme).child(effects))
        .child(switches)
        .child(backup::card().child(reset))
}

fn index_of<T: PartialEq>(options: [T; 3], value: T) -> usize {
    options.iter().position(|option| *option == value).unwrap_or(0)
}

fn flag(name: &str, label: &Text, field: fn(&mut Settings) -> &mut bool) -> El {
    switch(name, label, *field(&mut settings()), move |on| {
        preferences::change(&|settings| *field(settings) = on);
    })
}

fn reset_progress() {
    progress::reset();
    toast(RESET_DONE.say());
}
