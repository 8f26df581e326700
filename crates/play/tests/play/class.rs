//! What teachers and pupils do in tests, and the lesson that they do it with.

use graphe_levels::Pack;
use graphe_play::*;

use crate::device::Device;
use crate::tab::*;

/// A level of each game, then a question of each kind.
pub const WEEK: &str = r#"
id = "week-1"
title = "Week 1"
instructions = "For Monday."

[[level]]
id = "cake"
title = "Cake"
instructions = "Eggs first."
code = "null,null,0/1/"
tokens = 3

[[level]]
id = "square"
title = "Square"
code = "0,1|0,2|0,3|1,2|1,3|2,3"
solution = [[0, 0], [90, 0], [0, 90], [20, 20]]

[[level]]
id = "houses"
title = "Houses"
question = "planar"
code = "0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5"

[[level]]
id = "chain"
title = "Chain"
question = "fewest-tokens"
code = "null,0/,1/"
"#;

/// A pack file of `count` levels, all different, each won by lighting 0, 1 and 2.
pub fn forks(count: usize) -> String {
    let level = |more| format!("[[level]]\ncode = \"{FORK}\"\ntokens = {}\n", 3 + more);
    format!("id = \"forks\"\n{}", (0..count).map(level).collect::<String>())
}

/// A tab on the page of its own pack, made from this file.
pub fn teacher(pack: &str) -> Tab {
    let mut tab = Tab::alone("#/");
    tab.take_as_own(pack);
    tab
}

/// A tab that has opened `link`, on a device that `seed` tells from the others.
pub fn pupil(seed: u64, link: &str) -> Tab {
    Tab::open(&Device::new(100 + seed), link)
}

impl Tab {
    pub fn take_as_own(&mut self, pack: &str) {
        self.go("#/code");
        self.send(CodeCommand::TypeCode(pack.into()));
        self.send(CodeCommand::Edit);
    }

    pub fn import(&mut self, name: &str, text: &str) {
        self.go("#/mine");
        self.send(MineCommand::Import(file(name, text)));
    }

    /// Opens a pack's file to play it.
    pub fn play_file(&mut self, text: &str) {
        self.go("#/code");
        self.send(CodeCommand::TypeCode(text.into()));
        self.send(CodeCommand::Play);
    }

    /// The names that "Who is playing?" offers, if it is asked.
    pub fn offered_players(&self) -> Option<Vec<(u32, String)>> {
        if let View::Who(who) = self.app.view() { Some(who.players.clone()) } else { None }
    }

    /// Answers "Who is playing?", if it is asked.
    pub fn answer_as(&mut self, name: &str) {
        let Some(players) = self.offered_players() else { return };
        let known = players.iter().find(|(_, known)| known == name);
        self.send(known.map_or(WhoCommand::Newcomer, |&(slot, _)| WhoCommand::Choose(slot)));
    }

    pub fn backup(&mut self) -> File {
        self.go("#/settings");
        self.send(SettingsCommand::SaveBackup);
        file("backup.txt", self.download())
    }

    pub fn merge(&mut self, backup: &File) {
        self.go("#/settings");
        self.send(SettingsCommand::MergeBackup(backup.clone()));
    }

    pub fn manage(&mut self, command: MineCommand) {
        self.send(command);
    }

    pub fn mine(&self) -> &Mine {
        let View::Mine(mine) = self.app.view() else { panic!("{} is no own pack", self.address) };
        mine
    }

    pub fn lesson(&self) -> &Lesson {
        let View::Lesson(lesson) = self.app.view() else { panic!("{} is no lesson", self.address) };
        lesson
    }

    pub fn table(&self) -> &Results {
        let View::Results(table) = self.app.view() else { panic!("{} is no table", self.address) };
        table
    }

    pub fn pack(&self) -> &Pack {
        match self.app.view() {
            View::Lesson(lesson) => &lesson.levels.pack,
            _ => &self.mine().levels.pack,
        }
    }

    pub fn ids(&self) -> Vec<&str> {
        self.pack().entries.iter().map(|entry| entry.id.as_str()).collect()
    }

    /// The address that the last dialog offers first.
    pub fn offered_link(&self) -> String {
        self.offers()[0].1.route.as_ref().unwrap().href()
    }

    pub fn share_pack(&mut self) -> String {
        self.manage(MineCommand::Share);
        self.offered_link()
    }

    /// Goes from a lesson's list into a level, does `play` there, and comes back.
    pub fn in_level(&mut self, index: usize, play: impl FnOnce(&mut Self)) {
        let list = self.address.clone();
        self.go(&self.lesson().levels.route(index).href());
        play(self);
        self.go(&list);
    }

    pub fn mark(&mut self, threads: impl IntoIterator<Item = usize>) {
        threads.into_iter().for_each(|thread| self.command(Command::MarkThread(thread)));
    }

    /// Wins the first `count` levels of [`WEEK`], the last one with a token too many.
    pub fn win_week(&mut self, count: usize) {
        let wins: [fn(&mut Self); 4] = [
            |tab| tab.click(&[0, 1, 2]),
            Self::untangle_k4,
            |tab| tab.mark(0..9),
            |tab| tab.click(&[0, 1, 2]),
        ];
        for (index, win) in wins.into_iter().enumerate().take(count) {
            self.in_level(index, |tab| {
                win(tab);
                tab.ending();
            });
        }
    }

    /// Hands the lesson in, and gives the message that the pupil sends.
    pub fn hand_in(&mut self, name: &str) -> String {
        self.send(LessonCommand::TypeName(name.into()));
        self.send(LessonCommand::HandIn);
        if matches!(self.dialog(), Some(Dialog::WhoseName(_))) {
            self.send(LessonCommand::CorrectName);
        }
        format!("{}https://example.org/graphe/{}\n", self.offers()[0].1.text, self.offered_link())
    }

    /// Goes from an own pack to its table, unless it is there, and pastes `text`.
    pub fn collect(&mut self, text: &str) -> Intake {
        self.manage(MineCommand::Results);
        self.send(ResultsCommand::Paste(text.into()));
        self.table().intake.clone().unwrap()
    }

    /// Each pupil's name and number of wins.
    pub fn scores(&self) -> Vec<(&str, usize)> {
        self.table().rows.iter().map(|row| (row.name.as_str(), row.won)).collect()
    }
}
