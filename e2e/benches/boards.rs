//! Frame rates on huge boards, from the tangled circle, in headless Chromium.
//!
//! The baseline, in the same run, is the same drawing as plain SVG: a line an edge.
//! Then the time that the page takes to make a knot of six moves.

use graphe_e2e::{Browser, Options};
use graphe_levels::{Entry, Level, Link};
use graphe_untangle::{Family, generate};
use serde_json::json;

const KNOTS: usize = 21;

/// Calls `STEP` with the frame's number for three seconds, or until `IS_OVER`, and gives the frames
/// a second. Under half a second is too short to tell.
const RATE: &str = "new Promise((done) => {
    let frames = 0, started;
    const frame = (now) => {
        started ??= now;
        const time = now - started;
        if (time > 3000 || IS_OVER) return done(time < 500 ? null : frames * 1000 / time);
        (STEP)(++frames);
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
})";

/// Goes on with the press that the real mouse holds, once a frame, which WebDriver cannot.
const MOVE: &str = "(n) => document.querySelector('.surface').dispatchEvent(new PointerEvent('pointermove',
    { pointerId: window.pointer, pointerType: 'mouse', clientX: 720 + 250 * Math.cos(n / 20), clientY: 400 + 250 * Math.sin(n / 31) }))";

const ZOOM: &str = "(n) => document.querySelector('.surface').dispatchEvent(new WheelEvent('wheel',
    { deltaY: n % 60 < 30 ? -20 : 20, clientX: 720, clientY: 400 }))";

/// Counts the jobs that the worker has taken up, and those that it has answered.
const COUNT_JOBS: &str = "window.jobs = { started: 0, answered: 0 };
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener('message', ({ data }) => jobs[data === 'started' ? 'started' : 'answered']++);
        }
    };";

/// Milliseconds from asking for `ADDRESS` until its board is drawn.
const TIME_TO_BOARD: &str = "(async () => {
    document.querySelector('.surface')?.classList.add('left');
    const asked = performance.now();
    location.hash = 'ADDRESS';
    while (!document.querySelector('.surface:not(.left) .pin[transform]')) await new Promise(requestAnimationFrame);
    return performance.now() - asked;
})()";

fn rate(browser: &Browser, step: &str) -> f64 {
    rate_until(browser, step, "false").expect("it takes three seconds")
}

fn rate_until(browser: &Browser, step: &str, is_over: &str) -> Option<f64> {
    browser.eval_as(&RATE.replace("STEP", step).replace("IS_OVER", is_over))
}

fn plain_svg_rate(browser: &Browser, nodes: usize, edges: &[[usize; 2]]) -> f64 {
    browser.goto("/help");
    browser.wait_for(".help");
    browser.run(&format!(
        "const make = (tag) => document.createElementNS('http://www.w3.org/2000/svg', tag);
        const put = (element, values) => Object.entries(values).forEach(([name, value]) => element.setAttribute(name, value));
        const svg = make('svg'), at = (node) => [720 + 310 * Math.cos(node * 2.4), 400 + 310 * Math.sin(node * 2.4)];
        put(svg, {{ width: 1440, height: 800, stroke: 'red' }});
        const held = [];
        for (const [a, b] of {edges:?}) {{
            const line = svg.appendChild(make('line')), [[x1, y1], [x2, y2]] = [at(a), at(b)];
            put(line, {{ x1, y1, x2, y2 }});
            if (a === 0) held.push(line);
        }}
        for (let node = 0; node < {nodes}; node++) put(svg.appendChild(make('circle')), {{ cx: at(node)[0], cy: at(node)[1], r: 2 }});
        document.querySelector('#app').replaceChildren(svg);
        window.step = (n) => held.forEach((line) => put(line, {{ x1: 720 + 250 * Math.cos(n / 20), y1: 400 + 250 * Math.sin(n / 31) }}));"
    ));
    rate(browser, "window.step")
}

fn main() {
    huge_boards();
    knots();
}

fn huge_boards() {
    println!("nodes   load  searching   drag    pan   zoom  plain SVG  ratio");
    for nodes in [1000, 5000] {
        let level = generate(Family::Mesh, nodes, 1).expect("meshes come in every size");
        let edges: Vec<_> = level.edges().collect();
        let browser = Browser::start(Options::desktop());
        browser.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": COUNT_JOBS }));
        browser.goto(&Link::Level(Entry::new(Level::Untangle(level))).to_fragment());
        browser.wait_for(".pin[transform]");
        browser.next_frame();
        let load: f64 = browser.eval_as("performance.now()");
        browser
            .run("addEventListener('pointerdown', (event) => window.pointer = event.pointerId);");
        let held_rate = |from| {
            browser.hold(from);
            let rate = rate(&browser, MOVE);
            browser.release();
            rate
        };
        // The first job finds the level planar, and the second searches for its fewest moves.
        browser.wait_until("jobs.started === 2");
        browser.hold(".head");
        let searching = rate_until(&browser, MOVE, "jobs.answered > 1")
            .map_or_else(|| "too short".to_owned(), |rate| format!("{rate:.1}"));
        browser.release();
        browser.wait_until("jobs.answered === 2");
        browser.press('z');
        let crossings = browser.text(".count");
        let drag = held_rate(browser.centre(".head"));
        assert_ne!(browser.text(".count"), crossings, "the drag moved nothing");
        let (pan, zoom) = (held_rate((200.0, 400.0)), rate(&browser, ZOOM));

        let plain = plain_svg_rate(&browser, nodes, &edges);
        println!(
            "{nodes:5} {:5.2}s {searching:>10} {drag:6.1} {pan:6.1} {zoom:6.1}  {plain:10.1} {:5.0}×",
            load / 1000.0,
            drag / plain
        );
    }
    println!("Drag, pan, zoom and plain SVG are in frames a second; 60 is the most.");
    println!("Searching is the drag while the engine looks for the fewest moves.");
}

fn knots() {
    let browser = Browser::start(Options::phone());
    let time = |family: &str, moves: usize, seed: usize| -> f64 {
        let address = format!("/endless/1/b/{family}/d{moves}/{seed}");
        browser.eval_as(&TIME_TO_BOARD.replace("ADDRESS", &address))
    };
    browser.goto("/help");
    // This one loads the worker.
    time("knot", 1, 0);
    println!("\nSix moves  median   worst  worst ÷ 1 s");
    for family in ["knot", "nailed"] {
        let mut times: Vec<f64> = (1..=KNOTS).map(|seed| time(family, 6, seed)).collect();
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[KNOTS / 2], times[KNOTS - 1]);
        println!("{family:<9} {median:5.0}ms {worst:5.0}ms {:12.2}", worst / 1000.0);
    }
}
