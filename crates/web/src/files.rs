//! Files in and out.

use std::rc::Rc;

use graphe_core::Text;
use graphe_jobs::{Export, Exported};
use graphe_levels::{Pack, save};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Blob, DragEvent, Event, FileList, FileReader, HtmlElement, HtmlInputElement, Url};

use crate::dom::{Action, El, action, document, el, keep, listen};
use crate::engine::{self, NO_ANSWER};
use crate::text::Say;
use crate::widgets::{button, icons, input, toast};

texts! {
    TOO_LARGE = "This file is larger than {0} MiB, the most that the page reads." | "Ce fichier dépasse {0} Mio, le maximum que la page peut lire.";
    UNREADABLE = "This file could not be read." | "Ce fichier n’a pas pu être lu.";
}

pub type Receiver = Rc<dyn Fn(Vec<u8>)>;

/// A button that asks for a file of at most `limit` bytes. One can also be dropped on the screen.
pub fn opener(text: &Text, limit: usize, receive: Receiver) -> El {
    let (chooser, dropped) = (input("file", "file").attr("hidden", ""), Rc::clone(&receive));
    listen(&document(), "dragover", Box::new(|event| _ = carried_files(&event)));
    listen(
        &document(),
        "drop",
        Box::new(move |event| read(carried_files(&event), limit, &dropped)),
    );
    let (chosen, clicked) = (chooser.clone(), chooser.clone());
    let chooser = chooser.on("change", move |_: &Event| {
        read(chosen.cast::<HtmlInputElement>().files(), limit, &receive);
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

fn read(files: Option<FileList>, limit: usize, receive: &Receiver) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    if file.size() > limit as f64 {
        return toast(&TOO_LARGE.with(&[&(limit >> 20)]));
    }
    let reader = FileReader::new().unwrap_throw();
    let (finished, receive) = (reader.clone(), Rc::clone(receive));
    let deliver = move |_| match finished.result().ok().filter(|contents| !contents.is_null()) {
        Some(contents) => receive(Uint8Array::new(&contents).to_vec()),
        None => toast(UNREADABLE.say()),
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

/// An action that saves what `levels` gives, a file name's stem and a pack, in `format`.
pub fn exporter(
    format: &'static str,
    extension: &'static str,
    levels: Rc<dyn Fn() -> (String, Pack)>,
) -> Action {
    action(move || {
        let (stem, pack) = levels();
        let name = format!("{}.{extension}", if stem.is_empty() { "graphe" } else { &stem });
        let save = move |answer: Option<Exported>| match answer {
            Some(Exported { text, warnings }) => {
                if !text.is_empty() {
                    download(&name, &text);
                }
                toast(&warnings.join(" · "));
            }
            None => toast(NO_ANSWER.say()),
        };
        keep(Box::new(engine::ask(
            &Export { pack: save::encode(&pack), format: format.to_owned() },
            Rc::new(save),
        )));
    })
}
