//! This tab's copy of the database, which the app reads. It follows every tab's writes.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ops::Bound;

use graphe_play::{Event, Storage, Text, Write, Written, is_beyond_home};
use js_sys::{Array, JsString};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use super::database;
use super::dom::listen_forever;
use super::events::send;

enum Value {
    /// It is still in the database.
    Unread,
    /// Most of a teacher's texts are never looked at, and stay outside the module's memory.
    Read(JsString),
    Used(Text),
}

thread_local! {
    static COPY: RefCell<BTreeMap<String, Value>> = const { RefCell::new(BTreeMap::new()) };
    /// Tells the other tabs which keys have changed. A page that is a file may have none.
    static CHANNEL: OnceCell<BroadcastChannel> = const { OnceCell::new() };
}

pub struct Mirror;

impl Storage for Mirror {
    fn get(&self, key: &str) -> Option<Text> {
        COPY.with_borrow_mut(|copy| {
            let value = copy.get_mut(key)?;
            let text = match value {
                Value::Unread => return None,
                Value::Read(text) => Text::from(String::from(&*text)),
                Value::Used(text) => Text::clone(text),
            };
            *value = Value::Used(Text::clone(&text));
            Some(text)
        })
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        COPY.with_borrow(|copy| {
            let onwards = copy.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
            onwards.map(|(key, _)| key).take_while(|key| key.starts_with(prefix)).cloned().collect()
        })
    }

    fn size(&self, key: &str) -> usize {
        COPY.with_borrow(|copy| match copy.get(key) {
            None | Some(Value::Unread) => 0,
            Some(Value::Read(text)) => text.length() as usize,
            Some(Value::Used(text)) => text.len(),
        })
    }
}

fn set(key: &str, value: Option<Value>) {
    COPY.with_borrow_mut(|copy| match value {
        Some(value) => copy.insert(key.to_owned(), value),
        None => copy.remove(key),
    });
}

/// Learns which keys there are. Where the database is forbidden, there are none.
pub async fn open() {
    if let Ok(channel) = BroadcastChannel::new("graphe") {
        listen_forever(&channel, "message", Box::new(follow));
        CHANNEL.with(|slot| _ = slot.set(channel));
    }
    for key in database::keys().await.unwrap_or_default() {
        COPY.with_borrow_mut(|copy| _ = copy.entry(key).or_insert(Value::Unread));
    }
}

/// Reads the texts that are not here yet, or `only_for_home` those that it needs. It tells whether
/// that leaves none.
pub async fn load(only_for_home: bool) -> bool {
    let (later, now): (Vec<String>, Vec<String>) = COPY.with_borrow(|copy| {
        let unread = copy.iter().filter(|(_, value)| matches!(value, Value::Unread));
        let can_wait =
            |key: &String| only_for_home && is_beyond_home(key, |it| copy.contains_key(it));
        unread.map(|(key, _)| key.clone()).partition(can_wait)
    });
    read(&now).await;
    later.is_empty()
}

async fn read(keys: &[String]) {
    if keys.is_empty() {
        return;
    }
    for (key, text) in keys.iter().zip(database::read(keys).await.unwrap_or_default()) {
        set(key, text.map(Value::Read));
    }
}

fn follow(event: web_sys::Event) {
    let keys = Array::from(&event.unchecked_into::<MessageEvent>().data());
    let keys: Vec<String> = keys.iter().filter_map(|key| key.as_string()).collect();
    spawn_local(async move {
        read(&keys).await;
        send(Event::StorageChanged);
    });
}

/// Carries out `writes`, and tells what came of each.
pub async fn write(writes: &[Write]) -> Vec<Written> {
    if let Some(outcomes) = write_together(writes).await {
        return outcomes;
    }
    // One that does not fit must not hold back the others, which may be making room.
    let mut outcomes = Vec::new();
    for write in writes.chunks(1) {
        let alone = if writes.len() > 1 { write_together(write).await } else { None };
        outcomes.extend(alone.unwrap_or(vec![Written::Refused]));
    }
    outcomes
}

async fn write_together(writes: &[Write]) -> Option<Vec<Written>> {
    let (outcomes, changed) = (database::write(writes).await.ok()?, Array::new());
    let take_in = |(write, (outcome, found)): (&Write, (Written, Option<String>))| {
        let text =
            if outcome == Written::Done { write.after.clone() } else { found.map(Text::from) };
        set(&write.key, text.map(Value::Used));
        changed.push(&write.key.as_str().into());
        outcome
    };
    let outcomes = writes.iter().zip(outcomes).map(take_in).collect();
    CHANNEL.with(|channel| _ = channel.get().map(|channel| channel.post_message(&changed)));
    Some(outcomes)
}
