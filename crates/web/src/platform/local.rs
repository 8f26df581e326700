//! Local storage, which answers at once. It holds the writes that a closing page had no time for,
//! the look that the loader needs, and the saves of earlier releases.

use graphe_play::{Text, Write, Written};
use graphe_records::{Settings, Theme};
use js_sys::{Array, JSON, Math};
use wasm_bindgen::JsValue;

use super::dom::window;
use super::{database, storage};

const LEGACY: &str = "graphe.";
const LOOK: &str = "graphe.look";
const JOURNAL: &str = "graphe-journal.";

thread_local! {
    static OWN_JOURNAL: String = format!("{JOURNAL}{}", Math::random());
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn keys(prefix: &str) -> Vec<String> {
    let Some(local) = local() else { return Vec::new() };
    let keys = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
    keys.filter(|key| key.starts_with(prefix) && key != LOOK).collect()
}

fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// Nothing is lost if the browser refuses.
fn set(key: &str, text: Option<&str>) {
    _ = local()
        .map(|local| text.map_or_else(|| local.remove_item(key), |it| local.set_item(key, it)));
}

/// Whether an earlier release has left any save.
pub fn has_legacy() -> bool {
    !keys(LEGACY).is_empty()
}

/// The saves of earlier releases, by key.
pub fn legacy() -> Vec<(String, String)> {
    keys(LEGACY)
        .iter()
        .filter_map(|key| Some((key[LEGACY.len()..].to_owned(), get(key)?)))
        .collect()
}

pub fn forget_legacy() {
    keys(LEGACY).iter().for_each(|key| set(key, None));
}

/// Lets the loader colour the next page, and choose its language, before the module has come.
pub fn keep_look(settings: &Settings) {
    let theme =
        settings.theme.map(|it| if it == Theme::Light { "theme light\n" } else { "theme dark\n" });
    let language = settings.language.as_ref().map(|tag| format!("language {tag}\n"));
    let look = theme.unwrap_or_default().to_owned() + &language.unwrap_or_default();
    if get(LOOK).unwrap_or_default() != look {
        set(LOOK, Some(&look));
    }
}

/// Leaves `writes` to the next page, in place of any that this one has left before.
pub fn keep_journal(writes: &[Write]) {
    let row = |Write { key, before, after, aside }: &Write| {
        let texts = [Some(key.as_str()), before.as_deref(), after.as_deref(), aside.as_deref()];
        texts.into_iter().map(JsValue::from).collect::<Array>()
    };
    let journal = (database::exists() && !writes.is_empty())
        .then(|| JSON::stringify(&writes.iter().map(row).collect::<Array>()).ok());
    OWN_JOURNAL.with(|key| set(key, journal.flatten().map(String::from).as_deref()));
}

/// Carries out the writes that closed pages have left. One that was made already changes nothing.
pub async fn replay_journals() {
    let read = |row: JsValue| {
        let [key, before, after, aside] =
            [0, 1, 2, 3].map(|it| Array::from(&row).get(it).as_string());
        Some(Write {
            key: key?,
            before: before.map(Text::from),
            after: after.map(Text::from),
            aside,
        })
    };
    for key in keys(JOURNAL) {
        let rows = get(&key).and_then(|text| JSON::parse(&text).ok()).map(|it| Array::from(&it));
        let writes: Vec<Write> = rows.iter().flat_map(Array::iter).filter_map(read).collect();
        if !storage::write(&writes).await.contains(&Written::Refused) {
            set(&key, None);
        }
    }
}
