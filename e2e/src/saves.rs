//! Looking at the page's database, and changing it behind the page's back.

use std::collections::BTreeMap;

use crate::Browser;

/// Defines `table`, in a transaction that follows all of the page's, and `answer` to await a request.
const TABLE: &str = "const answer = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const database = await answer(indexedDB.open('graphe'));
    const table = database.transaction('saves', 'readwrite').objectStore('saves');
    database.close();";

impl Browser {
    /// The stored texts whose keys start with `prefix`.
    pub fn saves(&self, prefix: &str) -> BTreeMap<String, String> {
        self.eval_as(&format!(
            "(async () => {{ {TABLE}
                const range = IDBKeyRange.bound({prefix:?}, {prefix:?} + '~');
                const [keys, texts] = await Promise.all([table.getAllKeys(range), table.getAll(range)].map(answer));
                return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
            }})()"
        ))
    }

    /// Stores `text` under `key`. The page sees it after a reload.
    pub fn plant(&self, key: &str, text: &str) {
        let text = serde_json::Value::from(text);
        self.run(&format!(
            "{TABLE} table.put({text}, {key:?});
            await new Promise((resolve) => {{ table.transaction.oncomplete = resolve; }});"
        ));
    }
}
