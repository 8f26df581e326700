//! Frame rates on huge boards, from the tangled circle, in headless Chromium.
//!
//! The baseline, in the same run, is the same drawing as plain SVG: a line an edge.

use graphe_e2e::{Browser, Options};
use graphe_levels::{Challenge, Entry, Link};
use graphe_untangle::{Family, generate};

/// Calls `STEP` with the frame's number for some seconds, and gives the frames a second.
const RATE: &str = "new Promise((done) => {
    let frames = 0, started;
    const frame = (now) => {
        started ??= now;
        if (now - started > 3000) return done(frames * 1000 / (now - started));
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

fn rate(browser: &Browser, step: &str) -> f64 {
    browser.eval_as(&RATE.replace("STEP", step))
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
    println!("nodes   load   drag    pan   zoom  plain SVG  ratio");
    for nodes in [1000, 5000] {
        let level = generate(Family::Mesh, nodes, 1).expect("meshes come in every size");
        let edges: Vec<_> = level.edges().collect();
        let browser = Browser::start(Options::desktop());
        browser.goto(&Link::Level(Entry::new(Challenge::Untangle(level))).to_fragment());
        browser.wait_for(".pin[transform]");
        browser.next_frame();
        let load: f64 = browser.eval_as("performance.now()");
        // The worker's search for the par would take one of two cores.
        browser.wait_for_text(".figure", "Par");
        browser
            .run("addEventListener('pointerdown', (event) => window.pointer = event.pointerId);");
        let held_rate = |from| {
            browser.hold(from);
            let rate = rate(&browser, MOVE);
            browser.release();
            rate
        };
        let crossings = browser.text(".count");
        let drag = held_rate(browser.centre(".head"));
        assert_ne!(browser.text(".count"), crossings, "the drag moved nothing");
        let (pan, zoom) = (held_rate((200.0, 400.0)), rate(&browser, ZOOM));

        let plain = plain_svg_rate(&browser, nodes, &edges);
        println!(
            "{nodes:5} {:5.2}s {drag:6.1} {pan:6.1} {zoom:6.1}  {plain:10.1} {:5.0}×",
            load / 1000.0,
            drag / plain
        );
    }
    println!("Drag, pan, zoom and plain SVG are in frames a second; 60 is the most.");
}
