//! The whole game as one HTML file, which the command line and the page both make.

use base64ct::{Base64, Encoding};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::Escaped;

/// A file's place is `<script data-file="NAME"></script>`, with nothing inside until it is filled.
const NAME_START: &str = r#" data-file=""#;
const EMPTY_PLACE: &str = r#""></script>"#;

/// What stands before the fragment that the file opens on.
const OPENING: &str = r#"<meta id="opening" content=""#;

/// Higher levels gain a few kilobytes, and keep the page waiting twice as long.
const COMPRESSION: u8 = 6;

/// A single file that is being put together, from the site's template and the files that it names.
pub struct SingleFile(String);

impl SingleFile {
    /// Starts from the site's template. The `html` element of a finished file is a template too,
    /// with no file missing.
    pub fn new(template: String) -> Self {
        Self(template)
    }

    /// The name of the next file of the site to [insert](Self::insert), until all are in.
    pub fn missing_file(&self) -> Option<&str> {
        self.empty_place().map(|(name, _)| name)
    }

    /// Puts in the `contents` of the [missing file](Self::missing_file).
    pub fn insert(&mut self, contents: &[u8]) {
        if let Some((_, position)) = self.empty_place() {
            let compressed = compress_to_vec_zlib(contents, COMPRESSION);
            self.0.insert_str(position, &Base64::encode_string(&compressed));
        }
    }

    /// The text of the file. It opens on `fragment`, or on the home screen if that is empty.
    pub fn finish(mut self, fragment: &str) -> String {
        if let Some(start) = self.0.find(OPENING).map(|position| position + OPENING.len())
            && let Some(length) = self.0[start..].find('"')
        {
            self.0.replace_range(start..start + length, &Escaped(fragment).to_string());
        }
        format!("<!doctype html>\n{}", self.0)
    }

    /// The name of the first missing file, and where its contents go.
    fn empty_place(&self) -> Option<(&str, usize)> {
        self.0.match_indices(NAME_START).find_map(|(position, _)| {
            let start = position + NAME_START.len();
            let end = start + self.0[start..].find('"')?;
            let inside = end + r#"">"#.len();
            self.0[end..].starts_with(EMPTY_PLACE).then(|| (&self.0[start..end], inside))
        })
    }
}

#[cfg(test)]
mod tests {
    use miniz_oxide::inflate::decompress_to_vec_zlib;

    use super::*;

    const TEMPLATE: &str = r#"<meta id="opening" content=""><script data-file="a.js"></script><script data-file="b.wasm"></script>"#;

    #[test]
    fn each_file_is_asked_for_once_and_can_be_read_back() {
        let (mut file, mut asked) = (SingleFile::new(TEMPLATE.to_owned()), Vec::new());
        while let Some(name) = file.missing_file().map(str::to_owned) {
            file.insert(format!("</script>{name}").as_bytes());
            asked.push(name);
        }
        assert_eq!(asked, ["a.js", "b.wasm"]);
        let text = file.finish("");
        let data = text.split_once(r#"b.wasm">"#).unwrap().1.strip_suffix("</script>").unwrap();
        let contents = decompress_to_vec_zlib(&Base64::decode_vec(data).unwrap()).unwrap();
        assert_eq!(contents, b"</script>b.wasm");
    }

    #[test]
    fn a_file_made_from_a_lesson_holds_nothing_of_that_lesson() {
        let lesson = SingleFile::new(TEMPLATE.to_owned()).finish("#/link/1/\"><b>");
        assert!(lesson.contains(r##"content="#/link/1/&quot;&gt;&lt;b&gt;">"##), "{lesson}");
        let element = lesson.split_once('\n').unwrap().1.to_owned();
        assert_eq!(SingleFile::new(element).finish(""), format!("<!doctype html>\n{TEMPLATE}"));
    }
}
