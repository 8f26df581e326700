//! Reading a pack from a TOML file, which a person may have typed.

use foldhash::HashMap;
use graphe_core::{Limits, Located, Parsed};
use graphe_untangle::Point;

use super::toml::{self, Field, Scalar, Section, Value};
use super::{Chapter, Pack, PackError, Question, setup_keys};
use crate::fields::named;
use crate::label::clean_label;
use crate::wording::short;
use crate::{Entry, GameKind, Level, Solution, Translated, Warning};

pub(super) const FORMAT: &str = "graphe-pack";
/// Version 2 adds ideas, setups and lessons.
pub(super) const VERSION: u32 = 2;

/// Twice what the page opens. The parser needs up to a hundred times the size of its text.
const MAX_BYTES: usize = 4 << 20;

const TOP_KEYS: &str =
    "format version id edited title instructions hints solutions verdicts chapter level";
const CHAPTER_KEYS: &str = "id title note";
const LEVEL_KEYS: &str = "id title chapter code tokens labels solution idea start nailed moves crossings least instructions question";

pub(super) type Result<T> = std::result::Result<T, Located<PackError>>;

impl Pack {
    /// The boards chosen for two players.
    pub fn duels() -> Self {
        Self::from_toml(include_str!("../../campaigns/duel.toml"), Limits::BROWSER)
            .expect("the tests read the boards")
    }

    /// Positions of two players' matches, each won by the player who is to move.
    pub fn problems() -> Self {
        Self::from_toml(include_str!("../../campaigns/problems.toml"), Limits::BROWSER)
            .expect("the tests read the problems")
    }

    /// The levels that have left A-Graphe's campaign, and that players may have stars on.
    pub fn retired() -> Self {
        Self::from_toml(include_str!("../../campaigns/a-retired.toml"), Limits::BROWSER)
            .expect("the tests read the retired levels")
    }

    /// The campaign of knots.
    pub fn knots() -> Self {
        Self::from_toml(include_str!("../../campaigns/knots.toml"), Limits::BROWSER)
            .expect("the tests read the knots")
    }

    /// The campaign of famous graphs, to be drawn with the fewest crossings.
    pub fn famous_graphs() -> Self {
        Self::from_toml(include_str!("../../campaigns/crossings.toml"), Limits::BROWSER)
            .expect("the tests read the famous graphs")
    }

    /// The campaign that ships with `game`.
    pub fn campaign(game: GameKind) -> Self {
        let text = match game {
            GameKind::Pebble => include_str!("../../campaigns/a.toml"),
            GameKind::Untangle => include_str!("../../campaigns/b.toml"),
        };
        Self::from_toml(text, Limits::BROWSER).expect("the tests read both campaigns")
    }

    /// Reads a pack file. A level without an id gets one that depends on its code, tokens and setup.
    ///
    /// ```
    /// use graphe_core::Limits;
    /// use graphe_levels::Pack;
    ///
    /// let pack = Pack::from_toml("[[level]]\ncode = 'null,0/'\ntokens = 2", Limits::BROWSER)?;
    /// assert_eq!(pack.entries[0].tokens, Some(2));
    /// assert_eq!(Pack::from_toml(&pack.to_toml(), Limits::BROWSER)?, pack);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_toml(text: &str, limits: Limits) -> std::result::Result<Self, Located<PackError>> {
        Self::read_toml(text, limits).map(|parsed| parsed.value)
    }

    /// Reads a pack file, with the warnings about its codes, each after the index of its level.
    pub fn read_toml(text: &str, limits: Limits) -> Result<Parsed<Self, (usize, Warning)>> {
        let limit = limits.input_bytes.min(MAX_BYTES);
        if text.len() > limit {
            return Err(Located::new(0..0, PackError::TooLong(limit)));
        }
        let sections = toml::sections(text)?;
        check_header(&sections[0])?;
        let mut reader = Reader::new(text, limits, &sections)?;
        let names_chapters = sections[1..].iter().any(|section| section.field("chapter").is_some());
        let mut chapter = String::new();
        for section in &sections[1..] {
            match section.name.as_str() {
                "level" => reader.level(section, if names_chapters { "" } else { &chapter })?,
                _ => chapter = reader.chapter(section)?,
            }
        }
        if reader.parsed.value.entries.is_empty() {
            return Err(Located::new(0..0, PackError::NoLevels));
        }
        Ok(reader.parsed)
    }
}

/// Comes before all else, since another version may have other keys.
fn check_header(top: &Section) -> Result<()> {
    if let Some(format) = top.scalar("format")?.filter(|format| format.text != FORMAT) {
        return Err(Located::new(format.span.clone(), PackError::NotAPack));
    }
    let Some(scalar) = top.scalar("version")? else { return Ok(()) };
    match scalar.count()? as u32 {
        0 => Err(Located::new(scalar.span.clone(), PackError::NotAPack)),
        1..=VERSION => Ok(()),
        later => Err(Located::new(scalar.span.clone(), PackError::Newer(later))),
    }
}

/// The ids of the levels, or those of the chapters.
#[derive(Default)]
struct Ids {
    /// Each id that is taken, with the last suffix that was derived from it.
    taken: HashMap<String, usize>,
}

impl Ids {
    fn claim(&mut self, section: &Section) -> Result<()> {
        match section.scalar("id")? {
            Some(id) if !id.text.is_empty() && self.taken.insert(id.text.clone(), 1).is_some() => {
                Err(Located::new(id.span.clone(), PackError::SameId(short(&id.text))))
            }
            _ => Ok(()),
        }
    }

    /// The section's own id, or else `stem`, or `stem-2` and so on if that is taken.
    fn of(&mut self, section: &Section, stem: String) -> Result<String> {
        if let Some(id) = section.scalar("id")?.filter(|id| !id.text.is_empty()) {
            return Ok(id.text.clone());
        }
        let mut id = stem.clone();
        while self.taken.contains_key(&id) {
            let suffix = self.taken.entry(stem.clone()).or_default();
            *suffix += 1;
            id = format!("{stem}-{suffix}");
        }
        self.taken.insert(id.clone(), 1);
        Ok(id)
    }
}

struct Reader<'a> {
    text: &'a str,
    limits: Limits,
    levels: Ids,
    chapters: Ids,
    parsed: Parsed<Pack, (usize, Warning)>,
}

impl<'a> Reader<'a> {
    /// Checks every key, and sets aside the ids that the file gives.
    fn new(text: &'a str, limits: Limits, sections: &[Section]) -> Result<Self> {
        let (mut levels, mut chapters) = (Ids::default(), Ids::default());
        sections[0].allow(TOP_KEYS)?;
        for section in &sections[1..] {
            let (keys, ids) = match section.name.as_str() {
                "level" => (LEVEL_KEYS, &mut levels),
                "chapter" => (CHAPTER_KEYS, &mut chapters),
                name => {
                    let cause = PackError::UnknownKey(short(name), "[[chapter]] [[level]]");
                    return Err(Located::new(section.span.clone(), cause));
                }
            };
            section.allow(keys)?;
            ids.claim(section)?;
        }
        let top = &sections[0];
        let mut pack = Pack {
            id: top.scalar("id")?.map(|id| id.text.clone()).unwrap_or_default(),
            title: top.words("title")?,
            instructions: top.words("instructions")?,
            edited: top.scalar("edited")?.map_or(Ok(0), Scalar::count)? as u64,
            ..Pack::default()
        };
        for (help, is_withheld) in pack.withheld.flags() {
            if let Some(given) = top.scalar(help)? {
                let is_given = given.text.parse::<bool>();
                *is_withheld = !is_given
                    .map_err(|_| Located::new(given.span.clone(), PackError::NotTrueOrFalse))?;
            }
        }
        let parsed = Parsed { value: pack, warnings: Vec::new() };
        Ok(Self { text, limits, levels, chapters, parsed })
    }

    /// Adds a chapter, and gives its id.
    fn chapter(&mut self, section: &Section) -> Result<String> {
        let id = self.chapters.of(section, "chapter".to_owned())?;
        let (title, note) = (section.words("title")?, section.words("note")?);
        self.parsed.value.chapters.push(Chapter { id: id.clone(), title, note });
        Ok(id)
    }

    fn level(&mut self, section: &Section, chapter: &str) -> Result<()> {
        let code =
            section.scalar("code")?.ok_or(Located::new(section.span.clone(), PackError::NoCode))?;
        let text = self.text;
        let within = |span: std::ops::Range<usize>| {
            code.place_of(span.start, text)..code.place_of(span.end, text)
        };
        let level = Level::parse(&code.text, None, self.limits)
            .map_err(|error| Located::new(within(error.span), PackError::Code(error.cause)))?;
        let tokens = section.scalar("tokens")?;
        if let (Some(tokens), GameKind::Untangle) = (tokens, level.value.game()) {
            return Err(Located::new(tokens.span.clone(), PackError::NeedlessTokens));
        }
        let question = question(section, level.value.game())?;
        let plenty = (question == Question::FewestTokens).then_some(level.value.node_count());
        let tokens = tokens.map(Scalar::count).transpose()?.or(plenty);
        let Parsed { value: level, warnings } = level;
        if tokens.is_none() && level.game() == GameKind::Pebble {
            return Err(Located::new(code.span.clone(), PackError::NoTokens));
        }
        let mut entry = Entry {
            id: String::new(),
            question,
            instructions: section.words("instructions")?,
            idea: section.words("idea")?,
            setup: setup_keys::read(section, &level)?,
            title: section.words("title")?,
            chapter: self.chapter_of(section)?.unwrap_or_else(|| chapter.to_owned()),
            labels: section.field("labels").map_or(Ok(vec![]), |field| labels(field, &level))?,
            solution: section.field("solution").map(|field| solution(field, &level)).transpose()?,
            level,
            tokens,
        };
        entry.id = self.levels.of(section, format!("{:08x}", entry.fingerprint()))?;
        self.parsed.warnings.extend(warnings.into_iter().map(|warning| {
            let cause = (self.parsed.value.entries.len(), warning.cause);
            Located::new(within(warning.span), cause)
        }));
        self.parsed.value.entries.push(entry);
        Ok(())
    }

    fn chapter_of(&self, section: &Section) -> Result<Option<String>> {
        match section.scalar("chapter")? {
            Some(id) if !id.text.is_empty() && !self.chapters.taken.contains_key(&id.text) => {
                Err(Located::new(id.span.clone(), PackError::NoSuchChapter(short(&id.text))))
            }
            id => Ok(id.map(|id| id.text.clone())),
        }
    }
}

fn question(section: &Section, game: GameKind) -> Result<Question> {
    let Some(name) = section.scalar("question")? else { return Ok(Question::Win) };
    let has_goal = ["moves", "crossings", "nailed"].iter().any(|key| section.field(key).is_some());
    let question = named(&Question::NAMES, &name.text);
    question
        .filter(|&question| question == Question::Win || question.suits(game) && !has_goal)
        .ok_or(Located::new(name.span.clone(), PackError::Question))
}

fn labels(field: &Field, level: &Level) -> Result<Vec<String>> {
    let count = level.node_count();
    let labels = field.value.items(|item| Some(clean_label(&item.scalar()?.text)));
    labels
        .filter(|labels| [0, count].contains(&labels.len()))
        .ok_or(Located::new(field.span.clone(), PackError::Labels(count)))
}

fn solution(field: &Field, level: &Level) -> Result<Solution> {
    let click = |item: &Value| item.scalar()?.count().ok();
    let count = level.node_count();
    let (solution, cause) = match level.game() {
        GameKind::Pebble => {
            (field.value.items(click).map(Solution::Clicks), PackError::Clicks(count - 1))
        }
        GameKind::Untangle => {
            (points(&field.value).map(Solution::Drawing), PackError::Drawing(count))
        }
    };
    solution.filter(|solution| solution.fits(level)).ok_or(Located::new(field.span.clone(), cause))
}

/// An array of `[x, y]`, all on the board.
pub(super) fn points(value: &Value) -> Option<Vec<Point>> {
    value.items(|item| match item.items(|it| it.scalar()?.text.parse().ok())?[..] {
        [x, y] => Some(Point { x, y }).filter(|point| point.clamped() == *point),
        _ => None,
    })
}

impl Section {
    /// Refuses a key that comes twice, or that is not among `keys`, which spaces separate.
    fn allow(&self, keys: &'static str) -> Result<()> {
        for (index, Field { key, span, value }) in self.fields.iter().enumerate() {
            let stem = key.strip_suffix(".en").or(key.strip_suffix(".fr"));
            let stem = stem
                .filter(|stem| ["title", "note", "idea", "instructions"].contains(stem))
                .unwrap_or(key);
            // At the top, these are arrays of sections.
            let is_misplaced = self.name.is_empty()
                && ["chapter", "level"].contains(&stem)
                && !matches!(value, Value::Array(items) if items.is_empty());
            let cause = if self.fields[..index].iter().any(|earlier| earlier.key == *key) {
                PackError::SameKey(key.clone())
            } else if key.starts_with("title.") && stem == key {
                PackError::UnknownKey(key.clone(), "title.en title.fr")
            } else if is_misplaced || self.name.is_empty() && stem == "code" {
                PackError::NoLevels
            } else if !keys.split(' ').any(|known| known == stem) {
                PackError::UnknownKey(key.clone(), keys)
            } else {
                continue;
            };
            return Err(Located::new(span.clone(), cause));
        }
        Ok(())
    }

    pub(super) fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    pub(super) fn scalar(&self, key: &str) -> Result<Option<&Scalar>> {
        let Some(Field { value, span, .. }) = self.field(key) else { return Ok(None) };
        value.scalar().map(Some).ok_or(Located::new(span.clone(), PackError::NotOneValue))
    }

    fn words(&self, key: &str) -> Result<Translated> {
        let version = |suffix| self.scalar(&[key, suffix].concat());
        let text = |scalar: Option<&Scalar>| scalar.map(|it| it.text.clone()).unwrap_or_default();
        let mut words = Translated::from(&*text(version(".en")?.or(version("")?)));
        words.set("fr", text(version(".fr")?));
        Ok(words)
    }
}

impl Scalar {
    pub(super) fn count(&self) -> Result<usize> {
        let count = self.text.trim().parse::<u32>().map(|count| count as usize);
        count.map_err(|_| Located::new(self.span.clone(), PackError::NotACount))
    }
}
