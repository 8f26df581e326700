//! The browser's IndexedDB: one table of texts by key.

use std::cell::RefCell;

use graphe_play::{Write, Written};
use js_sys::{Array, JsString, Promise};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::dom::window;

const NAME: &str = "graphe";
const TABLE: &str = "saves";

type Result<T> = std::result::Result<T, JsValue>;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

async fn answer(request: &IdbRequest) -> Result<JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await?;
    request.result()
}

async fn connect() -> Result<IdbDatabase> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create = Closure::once_into_js(move || {
        opening.result()?.unchecked_into::<IdbDatabase>().create_object_store(TABLE)
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    let database: IdbDatabase = answer(&request).await?.unchecked_into();
    // A later release, or the browser as it erases the site's data, waits for every tab to let go.
    let open = database.clone();
    database.set_onversionchange(Some(Closure::once_into_js(move || open.close()).unchecked_ref()));
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

/// The table, in a new transaction. A connection that the browser has closed is made again.
async fn table(mode: IdbTransactionMode) -> Result<IdbObjectStore> {
    let begin =
        |it: &IdbDatabase| it.transaction_with_str_and_mode(TABLE, mode)?.object_store(TABLE);
    match CONNECTION.with_borrow(|database| database.as_ref().map(begin)) {
        Some(Ok(table)) => Ok(table),
        _ => begin(&connect().await?),
    }
}

/// Whether the browser has ever given this page a database.
pub fn exists() -> bool {
    CONNECTION.with_borrow(Option::is_some)
}

pub async fn keys() -> Result<Vec<String>> {
    let keys = answer(&table(IdbTransactionMode::Readonly).await?.get_all_keys()?).await?;
    Ok(keys.unchecked_into::<Array>().iter().filter_map(|key| key.as_string()).collect())
}

/// The text under each of these `keys`, all as they were at one moment.
pub async fn read(keys: &[String]) -> Result<Vec<Option<JsString>>> {
    let table = table(IdbTransactionMode::Readonly).await?;
    let requests = keys.iter().map(|key| table.get(&key.into())).collect::<Result<Vec<_>>>()?;
    // Requests are answered in order.
    if let Some(last) = requests.last() {
        answer(last).await?;
    }
    requests.iter().map(|request| Ok(request.result()?.dyn_into().ok())).collect()
}

/// Carries out `writes` in one transaction, which is an error if the browser refuses it. It tells
/// what came of each, and what the key held.
pub async fn write(writes: &[Write]) -> Result<Vec<(Written, Option<String>)>> {
    let table = table(IdbTransactionMode::Readwrite).await?;
    let transaction = table.transaction();
    let ended = Promise::new(&mut |resolve, _| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&resolve));
    });
    let mut outcomes = Vec::new();
    for write in writes {
        let outcome = write_one(&table, write).await;
        outcomes.push(outcome.inspect_err(|_| _ = transaction.abort())?);
    }
    let event: web_sys::Event = JsFuture::from(ended).await?.unchecked_into();
    if event.type_() == "complete" { Ok(outcomes) } else { Err(event.into()) }
}

async fn write_one(table: &IdbObjectStore, write: &Write) -> Result<(Written, Option<String>)> {
    let key = JsValue::from(&write.key);
    let stored = answer(&table.get(&key)?).await?;
    let found = stored.as_string();
    if found.as_deref() != write.before.as_deref() {
        let is_done = found.as_deref() == write.after.as_deref();
        return Ok((if is_done { Written::Done } else { Written::Overtaken }, found));
    }
    if let Some(aside) = &write.aside {
        table.put_with_key(&stored, &aside.into())?;
    }
    match write.after.as_deref() {
        Some(text) => table.put_with_key(&text.into(), &key)?,
        None => table.delete(&key)?,
    };
    Ok((Written::Done, found))
}
