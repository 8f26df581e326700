//! Files in and out.

use graphe_play::File;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Blob, DragEvent, Event, FileList, FileReader, HtmlElement, HtmlInputElement, Url};

use super::buttons::button;
use super::fields::input;
use super::icons;
use super::notices::toast;
use crate::platform::dom::{El, action, document, el, listen};
use crate::platform::events::send;
use crate::platform::preferences::words;

/// Makes the event that hands a file over.
type Receiver = fn(File) -> graphe_play::Event;

/// A button that asks for a file of at most `limit` bytes. One can also be dropped on the screen.
pub fn opener(text: &str, limit: usize, receive: Receiver) -> El {
    let chooser = input("file", "file").attr("hidden", "");
    listen(&document(), "dragover", Box::new(|event| _ = carried_files(&event)));
    listen(&document(), "drop", Box::new(move |event| read(carried_files(&event), limit, receive)));
    let (chosen, clicked) = (chooser.clone(), chooser.clone());
    let chooser = chooser.on("change", move |_: &Event| {
        read(chosen.cast::<HtmlInputElement>().files(), limit, receive);
        // So that the same file can be chosen again.
        chosen.set_value("");
    });
    let open = button(icons::OPEN, text, action(move || clicked.cast::<HtmlElement>().click()));
    el("div opener").child(open).child(chooser)
}

/// Takes over a drag that carries files, and leaves dragged text to the browser.
fn carried_files(event: &Event) -> Option<FileList> {
    let data = event
        .unchecked_ref::<DragEvent>()
        .data_transfer()
        .filter(|data| data.types().includes(&"Files".into(), 0))?;
    event.prevent_default();
    data.files()
}

fn read(files: Option<FileList>, limit: usize, receive: Receiver) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    if file.size() > limit as f64 {
        return toast(&words().file_too_large(limit >> 20));
    }
    let reader = FileReader::new().unwrap_throw();
    let (finished, name) = (reader.clone(), file.name());
    let deliver = move |_| match finished.result().ok().filter(|contents| !contents.is_null()) {
        Some(contents) => {
            send(receive(File { name: name.clone(), bytes: Uint8Array::new(&contents).to_vec() }))
        }
        None => toast(words().file_unreadable()),
    };
    listen(&reader, "loadend", Box::new(deliver));
    reader.read_as_array_buffer(&file).unwrap_throw();
}

/// Has the browser save `text` as a file.
pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
    let address = Url::create_object_url_with_blob(&blob).unwrap_throw();
    el("a").attr("href", &address).attr("download", name).cast::<HtmlElement>().click();
}
