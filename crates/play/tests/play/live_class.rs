//! What teachers and pupils do in tests of live classes.

use graphe_play::*;
use graphe_records::hand_in::Outcome;
use graphe_records::results::Cell;

use crate::network::{Client, Site, settle};

pub const PACK: &str = r#"
id = "week-1"
title = "Week 1"
[[level]]
id = "fork"
code = "null,null,0/1/"
tokens = 3
[[level]]
id = "line"
code = "null,0/,1/"
tokens = 2
"#;
pub const WINS: [&[usize]; 2] = [&[0, 1, 2], &[0, 1, 0, 2]];

impl Client {
    pub fn table(&self) -> &Results {
        let View::Results(table) = self.app.view() else { panic!("no table at {}", self.address) };
        table
    }

    /// Each pupil's name, and a letter for each level.
    pub fn grid(&self) -> Vec<String> {
        let letter = |cell: &Cell| match cell {
            Cell::Empty => '.',
            Cell::Playing => 'p',
            Cell::Stuck => 's',
            Cell::Marked(mark) if mark.outcome == Outcome::Won => 'w',
            Cell::Marked(_) => 'h',
        };
        let line =
            |row: &Row| format!("{} {}", row.name, String::from_iter(row.cells.iter().map(letter)));
        self.table().rows.iter().map(line).collect()
    }

    pub fn levels(&self) -> &Lesson {
        let View::Lesson(lesson) = self.app.view() else { panic!("no pack at {}", self.address) };
        lesson
    }

    pub fn attendance(&self) -> &Attendance {
        self.levels().class.as_ref().unwrap()
    }

    pub fn panel(&self) -> &RoomPanel {
        self.table().room.as_ref().unwrap()
    }

    pub fn begin(&mut self, index: usize) {
        let address = self.levels().levels.route(index).href();
        self.go(&address);
    }

    /// Wins a level, and goes back to the list.
    pub fn solve(&mut self, index: usize) {
        let list = self.address.clone();
        self.begin(index);
        self.click(WINS[index]);
        self.go(&list);
    }

    pub fn keep_pack(&mut self, text: &str) {
        self.go("#/code");
        self.send(CodeCommand::TypeCode(text.into()));
        self.send(CodeCommand::Edit);
    }
}

pub fn host(site: &Site, open: fn(Course) -> RoomCommand) -> Client {
    let mut teacher = site.visit(1, "#/");
    teacher.keep_pack(PACK);
    let View::Mine(mine) = teacher.app.view() else { panic!("the pack was not kept") };
    let course = mine.course.clone().unwrap();
    teacher.ask(open(course));
    teacher
}

pub fn join(site: &Site, seed: u64, teacher: &mut Client, name: &str) -> Client {
    let mut pupil = site.visit(seed, &Route::room(teacher.code()).href());
    settle([&mut pupil]);
    pupil.ask(RoomCommand::Join(name.into()));
    settle([teacher]);
    pupil
}
