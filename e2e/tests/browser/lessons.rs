//! A lesson that travels by links alone.

use graphe_e2e::{Options, Site};

use crate::player::{Player, lamp, pin, visit, visit_on};
use crate::rooms::LESSON;

/// A K3,3 of pins 0 to 2 and 3 to 5, and a thread that is no part of it.
const UTILITIES: &str = "0,1|0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5";

#[test]
fn on_a_static_host_a_pupil_proves_a_k33_by_touch_and_the_teacher_watches_the_hand_in() {
    let teacher = visit_on(Site::exported("/maths/"), Options::desktop(), "/mine");
    teacher.click(".primary[data-game=b]");
    teacher.fill("#code", UTILITIES);
    teacher.wait_for(".verdicts .bad");
    teacher.click("[name=goal][value='3']");
    teacher.wait_for_text(".verdicts", "The answer: it cannot be untangled");
    teacher.click(".editor .back");
    teacher.click(".primary[data-game=a]");
    teacher.click_lamps(&[0]);
    teacher.fill("[name=node-name]", "<b>eggs</b>");
    teacher.click(".editor .back");
    teacher.fill("[name=pack]", "Week 1");
    teacher.click(".terms summary");
    teacher.fill("[name=instructions]", "Due on Monday.");
    teacher.click("[name=hints]");
    teacher.click("[name=solutions]");
    teacher.click(".ways-out .share");
    teacher.wait_for(".sheet .scan svg");

    let pupil = visit_on(Site::exported("/maths/"), Options::phone(), &teacher.shared_link());
    pupil.wait_for_text(".lesson .instructions", "Due on Monday.");
    pupil.tap("a.level");
    pupil.tap(".coach .prove");
    assert_eq!(pupil.count(".hint, .marked, .sheet"), 0);
    // From pin to pin, along all the threads of the K3,3 but one.
    [3, 0, 4, 1, 5, 2, 3, 1, 1, 2, 4, 4].into_iter().for_each(|node| pupil.tap(pin(node)));
    pupil.wait_for_text(".coach", "No proof yet");
    [0, 5].into_iter().for_each(|node| pupil.tap(pin(node)));
    pupil.wait_for_text(".victory", "Your threads form a K3,3");
    pupil.tap(".victory .next");
    pupil.wait_for_text(".named .surface", "<b>eggs</b>");
    [0, 1, 2].into_iter().for_each(|node| pupil.tap(lamp(node)));
    pupil.wait_for(".victory");
    pupil.goto("/");
    pupil.tap(".home .received");
    pupil.fill("[name=pupil]", "<i>Pupil</i>");
    pupil.tap(".hand-in .primary");

    teacher.click(".ways-out .results");
    teacher.fill("[name=hand-ins]", &pupil.shared_address());
    teacher.click(".results .primary");
    teacher.wait_for_text("tbody tr", "<i>Pupil</i>2/2");
    teacher.click("tbody a.won");
    teacher.wait_for_text(".play:has(.marked) .victory", "K3,3");
}

#[test]
fn a_new_chapter_is_named_by_typing_and_printed_with_its_key() {
    let teacher = visit(Options::desktop(), "/mine");
    teacher.drop_file(LESSON.as_bytes());
    teacher.click(".shelf .card:last-child .begin-chapter");
    teacher.type_text("<b>Homework");
    for (button, has_answers) in [(".print", false), (".print-key", true)] {
        teacher.catch_files();
        teacher.click(button);
        let document = teacher.saved_file();
        assert!(document.contains(">&lt;b&gt;Homework<"), "{document}");
        assert_eq!(document.contains("the order of lighting"), has_answers, "{document}");
    }
}
