//! What a player does, in the words of the games.

use graphe_e2e::{Browser, Key, Options, Site};
use graphe_levels::{Entry, GameKind, Pack, Solution};
use graphe_untangle::Point;

pub type Pixel = (f64, f64);

/// A browser on the page at `fragment`, with no motion to wait for.
pub fn visit(options: Options, fragment: &str) -> Browser {
    visit_on(Site::usual(), options, fragment)
}

pub fn visit_on(site: Site, options: Options, fragment: &str) -> Browser {
    let browser = Browser::start_on(site, options.reduced_motion());
    browser.goto(fragment);
    browser.wait_for("main:not(.splash)");
    // The same shuffles from here on, so that a failure can be had again.
    browser.run(
        "let state = 2008; Math.random = () => (state = state * 48271 % 2147483647) / 2147483647;",
    );
    browser
}

/// A browser in which no level is locked.
pub fn open_all_levels(options: Options) -> Browser {
    let browser = visit(options, "/settings");
    browser.click("[name=unlock-all]");
    browser
}

pub fn distance(a: Pixel, b: Pixel) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The width and the height of what `places` cover.
pub fn extent(places: &[Pixel]) -> Pixel {
    let (low, high) = (corner(places, f64::min), corner(places, f64::max));
    (high.0 - low.0, high.1 - low.1)
}

/// Whether two drawings differ only by where they are and how far they are stretched.
pub fn is_same_shape(one: &[Pixel], other: &[Pixel]) -> bool {
    let shape = |places: &[Pixel]| {
        let ((left, top), (width, height)) = (corner(places, f64::min), extent(places));
        places.iter().map(|(x, y)| ((x - left) / width, (y - top) / height)).collect::<Vec<_>>()
    };
    let mut pairs = shape(one).into_iter().zip(shape(other));
    one.len() == other.len() && pairs.all(|(a, b)| distance(a, b) < 0.01)
}

fn corner(places: &[Pixel], pick: fn(f64, f64) -> f64) -> Pixel {
    places.iter().copied().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap()
}

pub fn lamp(node: usize) -> String {
    format!(".surface [data-node='{node}'] .bulb")
}

pub fn pin(node: usize) -> String {
    format!(".surface [data-node='{node}'] .head")
}

pub fn entry(game: GameKind, id: &str) -> Entry {
    Pack::campaign(game).entries.into_iter().find(|entry| entry.id == id).unwrap()
}

pub fn drawing(entry: &Entry) -> &[Point] {
    let Some(Solution::Drawing(points)) = &entry.solution else {
        panic!("{} has no drawing", entry.id)
    };
    points
}

pub trait Player {
    fn play_code(&self, code: &str, tokens: Option<usize>);
    fn click_lamps(&self, nodes: &[usize]);
    /// The first letter of each lamp's state: dark, ready, lit or spent.
    fn lamps(&self) -> String;
    fn pins(&self) -> Vec<Pixel>;
    fn centres(&self, css: &str) -> Vec<Pixel>;
    /// The left, top, right and bottom of each element that matches `css` and is shown.
    fn boxes(&self, css: &str) -> Vec<[f64; 4]>;
    fn crossings(&self) -> u64;
    /// Asks for the first hint of a level that has an idea, which is that idea.
    fn read_idea(&self);
    /// Takes hints until they have won a level of pins that has an idea.
    fn follow_pin_hints(&self);
    /// Presses Tab, or Shift and Tab if `modifiers` say so, until the focus is on a match of `css`.
    fn tab_to(&self, modifiers: &[Key], css: &str);
    /// Turns the phone, or takes another.
    fn turn(&self, size: (u32, u32));
    /// Where `points`, within 0 to 1,000, fall on the board.
    fn on_board(&self, points: &[Point]) -> Vec<Pixel>;
    /// Carries each pin to its place, until the level is won.
    fn arrange(&self, points: &[Point], carry: impl Fn(Pixel, Pixel));
    /// Picks an item of the "More" menu.
    fn choose(&self, item: &str);
    /// The fragment of the link in the open share sheet, which is then closed.
    fn shared_link(&self) -> String;
    /// The whole link in the open share sheet, which is then closed.
    fn shared_address(&self) -> String;
    /// Says yes to the question that a click on `control` asks.
    fn confirm(&self, control: &str);
    /// The numbers of the nodes that match `css`.
    fn nodes(&self, css: &str) -> Vec<usize>;
    /// Makes the page hand over the next file that it saves, to [`Player::saved_file`].
    fn catch_files(&self);
    fn saved_file(&self) -> String;
    /// Drops a file on the page.
    fn drop_file(&self, bytes: &[u8]);
}

impl Player for Browser {
    fn play_code(&self, code: &str, tokens: Option<usize>) {
        self.goto("/code");
        self.fill("[name=code]", code);
        if let Some(tokens) = tokens {
            self.fill("[name=tokens]", &tokens.to_string());
        }
        self.click(".primary");
        self.wait_for(".surface [data-node]");
    }

    fn choose(&self, item: &str) {
        self.click(".more");
        self.click(format!(".menu {item}"));
    }

    fn confirm(&self, control: &str) {
        self.click(control);
        self.click(".sheet .danger");
    }

    fn shared_link(&self) -> String {
        self.shared_address().split_once('#').unwrap().1.to_owned()
    }

    fn shared_address(&self) -> String {
        self.wait_for("[name=shared]");
        let address: String = self.eval_as("document.querySelector('[name=shared]').value");
        self.click(".sheet-head .button");
        address
    }

    fn nodes(&self, css: &str) -> Vec<usize> {
        self.eval_as(&format!(
            "[...document.querySelectorAll(`.surface {css}`)].map((node) => +node.dataset.node)"
        ))
    }

    fn catch_files(&self) {
        self.run("window.saved = null; URL.createObjectURL = (blob) => { window.saved = blob; return ''; }; HTMLAnchorElement.prototype.click = () => {};");
    }

    fn saved_file(&self) -> String {
        self.wait_until("window.saved !== null");
        self.eval_as("window.saved.text()")
    }

    fn drop_file(&self, bytes: &[u8]) {
        self.wait_for(".opener");
        self.run(&format!(
            "const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array({bytes:?})], 'dropped'));
            document.body.dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true, cancelable: true }}));"
        ));
    }

    fn click_lamps(&self, nodes: &[usize]) {
        nodes.iter().for_each(|&node| self.click(lamp(node)));
    }

    fn lamps(&self) -> String {
        self.wait_for(".surface .lamp");
        self.eval_as("[...document.querySelectorAll('.surface .lamp')].map((lamp) => lamp.dataset.state[0]).join('')")
    }

    fn pins(&self) -> Vec<Pixel> {
        self.wait_for(".surface .pin[transform]");
        self.centres(".surface .head")
    }

    fn centres(&self, css: &str) -> Vec<Pixel> {
        self.next_frame();
        self.eval_as(&format!(
            "[...document.querySelectorAll('{css}')].map((element) => element.getBoundingClientRect())
                .map((box) => [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)])"
        ))
    }

    fn boxes(&self, css: &str) -> Vec<[f64; 4]> {
        self.next_frame();
        self.eval_as(&format!(
            "[...document.querySelectorAll('{css}')].map((element) => element.getBoundingClientRect())
                .filter((box) => box.width).map((box) => [box.left, box.top, box.right, box.bottom])"
        ))
    }

    fn read_idea(&self) {
        self.wait_for(".hint");
        self.press('h');
    }

    fn follow_pin_hints(&self) {
        self.read_idea();
        while self.count(".victory") == 0 {
            self.press('h');
            self.wait_for(".pin.hinted");
            // A knot tells the place after the pin.
            if self.count(".ghost[r='0']") > 0 {
                self.press('h');
            }
            self.press('h');
            self.wait_gone(".pin.hinted");
        }
    }

    fn tab_to(&self, modifiers: &[Key], css: &str) {
        self.wait_for(css);
        self.wait_on(&format!("Tab to reach `{css}`"), || {
            self.chord(modifiers, Key::Tab);
            self.count(&format!("{css}:focus")) > 0
        });
    }

    fn turn(&self, (width, height): (u32, u32)) {
        self.resize(width, height);
        self.wait_until(&format!("innerWidth === {width}"));
        self.next_frame();
    }

    fn crossings(&self) -> u64 {
        self.next_frame();
        self.text(".count").replace('\u{202f}', "").parse().unwrap()
    }

    fn on_board(&self, points: &[Point]) -> Vec<Pixel> {
        let (x, y) = self.centre(".surface");
        let side = self.eval_as::<f64>("((board) => Math.min(board.clientWidth, board.clientHeight))(document.querySelector('.surface'))") - 130.0;
        let place =
            |middle: f64, value: i32| (middle + (f64::from(value) / 1000.0 - 0.5) * side).round();
        points.iter().map(|point| (place(x, point.x), place(y, point.y))).collect()
    }

    fn arrange(&self, points: &[Point], carry: impl Fn(Pixel, Pixel)) {
        for (from, to) in self.pins().into_iter().zip(self.on_board(points)) {
            if self.count(".victory") == 0 {
                carry(from, to);
            }
        }
    }
}
