//! The clocks and the chance that the app is given.

use graphe_play::Host;
use js_sys::{Date, Math, Reflect};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::StorageManager;

use super::dom::{document, now, window};

/// Pixels of a tall window, across and down, that go to the bar, the controls and the margins.
const AROUND_BOARD: [f64; 2] = [68.0, 320.0];

pub struct Device;

impl Host for Device {
    fn elapsed(&self) -> f64 {
        now()
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn utc_offset(&self, time: u64) -> i32 {
        -Date::new(&(time as f64).into()).get_timezone_offset() as i32
    }

    fn seed(&self) -> u64 {
        (Math::random() * (1u64 << 53) as f64) as u64
    }

    fn board_shape(&self) -> f64 {
        let [width, height] = [window().inner_width(), window().inner_height()]
            .map(|pixels| pixels.ok().and_then(|pixels| pixels.as_f64()).unwrap_or(0.0));
        (height - AROUND_BOARD[1]) / (width - AROUND_BOARD[0]).max(1.0)
    }

    fn languages(&self) -> Vec<String> {
        window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
    }

    /// Every browser on an iPhone is Apple's engine. An installed site is spared.
    fn erases_idle_storage(&self) -> bool {
        let is_apples =
            of_navigator("vendor").as_string().is_some_and(|vendor| vendor.starts_with("Apple"));
        let installed = window().match_media("(display-mode: standalone)").ok().flatten();
        is_apples && !installed.is_some_and(|query| query.matches())
    }

    /// `graphe play` says so in the page.
    fn has_rooms(&self) -> bool {
        matches!(document().query_selector("meta[name=graphe-rooms]"), Ok(Some(_)))
    }

    fn counts_players(&self) -> bool {
        super::players::are_counted()
    }

    fn was_reloaded(&self) -> bool {
        let performance = window().performance().unwrap_throw();
        let navigation = performance.get_entries_by_type("navigation").get(0);
        Reflect::get(&navigation, &"type".into()).is_ok_and(|kind| kind == "reload")
    }

    /// Unlike the rest of the crypto API, this also works over plain HTTP.
    fn secret(&self) -> [u8; 16] {
        let (crypto, mut bytes) = (window().crypto().unwrap_throw(), [0; 16]);
        crypto.get_random_values_with_u8_array(&mut bytes).unwrap_throw();
        bytes
    }
}

/// A property that not every browser, or not every address, has.
fn of_navigator(name: &str) -> JsValue {
    Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}

/// Asks the browser not to erase the storage when it runs short of room. It may say no.
pub fn ask_to_persist() {
    let manager = of_navigator("storage");
    if manager.is_object()
        && let Ok(promise) = manager.unchecked_into::<StorageManager>().persist()
    {
        let ignore = Closure::<dyn FnMut(JsValue)>::new(|_| {});
        let _ = promise.catch(&ignore);
        ignore.forget();
    }
}
