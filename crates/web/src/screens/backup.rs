//! Carrying progress and levels to another device.

use std::rc::Rc;

use graphe_levels::save::{self, Backup, Condition};

use crate::dom::{El, action, el};
use crate::generated::daily;
use crate::text::Say;
use crate::widgets::{button, icons, toast};
use crate::{files, library, progress};

texts! {
    WHAT = "Your progress and your levels live in this browser. A backup file carries them to another, where it adds to what is there."
        | "Votre progression et vos niveaux vivent dans ce navigateur. Un fichier de sauvegarde les porte dans un autre, où il s’ajoute à ce qui s’y trouve.";
    EXPORT = "Save a backup" | "Sauvegarder";
    IMPORT = "Merge a backup" | "Fusionner";
    MERGED = "Backup merged. Wins in it: {0}. New levels: {1}." | "Sauvegarde fusionnée. Victoires : {0}. Nouveaux niveaux : {1}.";
    PARTLY = "Part of the file was unreadable." | "Une partie du fichier était illisible.";
    NOT_A_BACKUP = "This file is not a backup of Graphe. Nothing was changed." | "Ce fichier n’est pas une sauvegarde de Graphe. Rien n’a changé.";
    NEWER = "This backup comes from a newer Graphe. Nothing was changed." | "Cette sauvegarde vient d’un Graphe plus récent. Rien n’a changé.";
}

/// More than a browser lets a site store.
const LARGEST: usize = 16 << 20;

pub fn card() -> El {
    let buttons = el("div row")
        .child(button(icons::SAVE, EXPORT, action(export)).class("export"))
        .child(files::opener(IMPORT, LARGEST, Rc::new(merge)));
    el("section card stack").child(el("p lead").say(WHAT)).child(buttons)
}

fn export() {
    let backup =
        Backup { progress: progress::load(), levels: library::load(), ..Backup::default() };
    files::download(&format!("graphe-{}.txt", daily::date(daily::today())), &save::encode(&backup));
}

fn merge(file: Vec<u8>) {
    // Mail and text editors add a byte order mark, and change line ends.
    let text: String = String::from_utf8_lossy(&file)
        .trim_start_matches('\u{feff}')
        .chars()
        .filter(|&character| character != '\r')
        .collect();
    let (backup, condition) = save::decode::<Backup>(&(text.trim_ascii().to_owned() + "\n"));
    let is_empty = backup.progress == Default::default() && backup.levels.entries.is_empty();
    match condition {
        Condition::Newer => toast(NEWER.say()),
        Condition::Damaged if is_empty => toast(NOT_A_BACKUP.say()),
        _ => {
            progress::update(&|progress| progress.merge(&backup.progress));
            let merged =
                MERGED.with(&[&backup.progress.wins().len(), &library::merge(&backup.levels)]);
            toast(
                &[merged.as_str(), if condition == Condition::Damaged { PARTLY.say() } else { "" }]
                    .join(" "),
            );
        }
    }
}
