//! Dropping comments and indentation. Compression does nearly all that renaming would add.

/// `source` without its indentation, its blank lines and the comments that begin a line.
pub fn script(source: &str) -> String {
    let mut kept = String::new();
    let (mut in_comment, mut in_template) = (false, false);
    for line in source.lines() {
        let mut code = if in_template { line } else { line.trim_start() };
        if !in_template {
            if in_comment || code.starts_with("/*") {
                let end = code.split_once("*/");
                in_comment = end.is_none();
                code = end.map_or("", |(_, rest)| rest.trim_start());
            }
            if code.is_empty() || code.starts_with("//") {
                continue;
            }
        }
        in_template ^= (code.matches('`').count() - code.matches("\\`").count()) % 2 == 1;
        kept.push_str(code);
        kept.push('\n');
    }
    kept
}

/// `source` without its comments and the white space that means nothing.
pub fn style(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source;
    let mut after_space = false;
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (token, after) = rest.split_at(token_length(first, rest));
        rest = after;
        if first.is_ascii_whitespace() {
            after_space = true;
            continue;
        }
        let follows_word = !kept.is_empty() && !kept.ends_with(['{', '}', ';', ',']);
        if after_space && follows_word && !"{};,".contains(first) {
            kept.push(' ');
        }
        after_space = false;
        kept.push_str(token);
    }
    kept
}

/// The length of the string, or else of the one character, with which `text` starts.
fn token_length(first: char, text: &str) -> usize {
    if !matches!(first, '"' | '\'') {
        return first.len_utf8();
    }
    let mut escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        if character == first && !escaped {
            return at + 1;
        }
        escaped = character == '\\' && !escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_keep_their_code_and_their_templates() {
        let source = "/**\n * A `doc.\n */\n  // why\n\n  /** @type {A} */ (a).b(`x\n  // y`);\n";
        assert_eq!(script(source), "(a).b(`x\n  // y`);\n");
    }

    #[test]
    fn styles_keep_their_strings_and_the_spaces_that_matter() {
        let source = "/* it's */\na :hover,\nb {\n  top: calc(1px + 2px);\n  content: \"\\\" , /* */\";\n}\n";
        assert_eq!(style(source), "a :hover,b{top: calc(1px + 2px);content: \"\\\" , /* */\";}");
    }
}
