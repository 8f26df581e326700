//! A pack's texts in any language, through files, saves and links.

use graphe_core::Limits;
use graphe_levels::fields::Writer;
use graphe_levels::stored::{self, Condition, Field, Fields, Stored, Upgrade};
use graphe_levels::{Link, Pack, Translated};
use graphe_words::Locale;

const FILE: &str = include_str!("samples/pack-3.toml");
const SAVE: &str = include_str!("samples/levels-2-languages.txt");

fn pack() -> Pack {
    Pack::from_toml(FILE, Limits::BROWSER).unwrap()
}

#[test]
fn every_language_survives_a_file_a_save_and_a_link() {
    let pack = pack();
    assert_eq!((&*pack.id, pack.title.translation("id")), ("week-1", Some("Minggu 1")));
    assert_eq!(pack.entries[0].title.translation("pt-BR"), Some("Bolo de milho"));
    assert_eq!(pack.to_toml(), FILE);
    assert_eq!(stored::encode(&pack), SAVE);
    assert_eq!(stored::decode(SAVE), (pack.clone(), Condition::Whole));
    for link in [Link::Level(pack.entries[0].clone()), Link::Pack(pack)] {
        assert_eq!(Link::from_fragment(&link.to_fragment()), Ok(link));
    }
}

/// Stands for the reader of a release that knew only English and French.
#[derive(Default)]
struct EarlierPack(Vec<(String, String)>);

impl Stored for EarlierPack {
    const KIND: &'static str = Pack::KIND;
    const UPGRADES: &'static [Upgrade] = &[str::to_owned];

    fn write(&self, out: &mut Writer) {
        self.0.iter().for_each(|(key, value)| out.field(key, value));
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut known = Vec::new();
        fields.each(&mut |key, value| {
            if key.ends_with(".translation") {
                return Some(Field::Unknown);
            }
            known.push((key.to_owned(), value));
            Some(Field::Read)
        });
        Self(known)
    }
}

#[test]
fn an_earlier_release_writes_the_other_languages_back() {
    let opened = stored::open::<EarlierPack>(SAVE);
    assert_eq!(opened.condition, Condition::Whole);
    assert_ne!(opened.encode(), SAVE, "it moves the lines that it does not know");
    assert_eq!(stored::decode(&opened.encode()), (pack(), Condition::Whole));
}

#[test]
fn a_reader_gets_their_language_or_its_regional_form_or_the_original() {
    let mut text = Translated::from("Color");
    text.set("en-GB", "Colour".to_owned());
    assert_eq!([text.get(Locale::EN), text.get(Locale::FR)], ["Color"; 2]);
    text.set("fr-CA", "Couleur".to_owned());
    assert_eq!(text.get(Locale::FR), "Couleur");
}
