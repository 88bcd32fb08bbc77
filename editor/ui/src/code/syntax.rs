//! Enough of WGSL, and of `//!` directives, to colour a line.

use egui::Color32;

use crate::theme::syntax::*;

/// How many `/* */` comments are open. They nest in WGSL.
pub type CommentDepth = u32;

/// Splits a line into coloured pieces that together are the whole line.
pub fn tokens<'a>(line: &'a str, depth: &mut CommentDepth) -> Vec<(&'a str, Color32)> {
    let is_directive = *depth == 0 && line.starts_with("//!");
    let mut tokens = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (length, color) = if is_directive { directive_token(rest, &tokens) } else { code_token(rest, depth) };
        tokens.push((&rest[..length], color));
        rest = &rest[length..];
    }
    tokens
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn code_token(rest: &str, depth: &mut CommentDepth) -> (usize, Color32) {
    if *depth > 0 || rest.starts_with("/*") {
        return (block_comment(rest, depth), COMMENT);
    }
    if rest.starts_with("//") {
        return (rest.len(), COMMENT);
    }
    if let Some(name) = rest.strip_prefix('@') {
        return (1 + run(name, is_word), DIRECTIVE_OPTION);
    }
    number_or_symbol(rest).unwrap_or_else(|| {
        let (word, after) = rest.split_at(run(rest, is_word));
        let color = if is_keyword(word) {
            KEYWORD
        } else if matches!(word, "true" | "false") {
            NUMBER
        } else if is_type(word) {
            TYPE
        } else if after.trim_start().starts_with('(') {
            CALL
        } else {
            PLAIN
        };
        (word.len(), color)
    })
}

fn directive_token(rest: &str, before: &[(&str, Color32)]) -> (usize, Color32) {
    if before.is_empty() {
        let word_start = rest.len() - rest["//!".len()..].trim_start().len();
        return (word_start + run(&rest[word_start..], is_word), DIRECTIVE);
    }
    if let Some(inside) = rest.strip_prefix('"') {
        return (inside.find('"').map_or(rest.len(), |end| end + 2), STRING);
    }
    if let Some(digits) = rest.strip_prefix('#') {
        return (1 + run(digits, is_word), NUMBER);
    }
    number_or_symbol(rest).unwrap_or_else(|| {
        let color = match before.iter().rfind(|(token, _)| !token.trim().is_empty()) {
            Some((":", _)) => TYPE,
            Some((_, DIRECTIVE) | ("=", _)) => PLAIN,
            _ => DIRECTIVE_OPTION,
        };
        (run(rest, |letter| is_word(letter) || matches!(letter, '-' | '/' | '.')), color)
    })
}

/// `None` at the start of a word.
fn number_or_symbol(rest: &str) -> Option<(usize, Color32)> {
    let first = rest.chars().next()?;
    if rest.strip_prefix('.').unwrap_or(rest).starts_with(|digit: char| digit.is_ascii_digit()) {
        let mut previous = ' ';
        let in_number = |letter| {
            let follows_exponent = matches!(std::mem::replace(&mut previous, letter), 'e' | 'E');
            is_word(letter) || letter == '.' || (follows_exponent && matches!(letter, '+' | '-'))
        };
        Some((run(rest, in_number), NUMBER))
    } else if first.is_whitespace() {
        Some((run(rest, char::is_whitespace), PUNCTUATION))
    } else {
        (!is_word(first)).then_some((first.len_utf8(), PUNCTUATION))
    }
}

fn block_comment(rest: &str, depth: &mut CommentDepth) -> usize {
    let mut length = 0;
    while length < rest.len() {
        match rest.as_bytes()[length..] {
            [b'/', b'*', ..] => (*depth, length) = (*depth + 1, length + 2),
            [b'*', b'/', ..] => (*depth, length) = (*depth - 1, length + 2),
            _ => length += 1,
        }
        if *depth == 0 {
            break;
        }
    }
    length
}

/// The length of the start of `text` in which every letter passes.
fn run(text: &str, passes: impl FnMut(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(passes).len()
}

fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "alias break case const const_assert continue continuing default diagnostic discard else \
        enable fn for if let loop override requires return struct switch var while";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

fn is_type(word: &str) -> bool {
    let shape = word.strip_suffix(['f', 'h', 'i', 'u']).unwrap_or(word);
    matches!(shape.as_bytes(), [b'v', b'e', b'c', b'2'..=b'4'] | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4'])
        || matches!(word, "bool" | "f16" | "f32" | "i32" | "u32" | "array" | "atomic" | "ptr")
        || matches!(word, "sampler" | "sampler_comparison")
        || ["1d", "2d", "3d", "cube", "depth", "storage", "multisampled"]
            .iter()
            .any(|kind| word.strip_prefix("texture_").is_some_and(|rest| rest.starts_with(kind)))
        // By convention only structures are in camel case.
        || (word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase))
}

/// The bracket beside `caret`, and its partner. Brackets after `//` do not count.
pub fn matching_brackets(text: &str, caret: usize) -> Option<[usize; 2]> {
    /// Bounds the search for a partner that is not there.
    const REACH: usize = 20_000;
    let bytes = text.as_bytes();
    let is_code = |at: usize| !text[super::edits::line_start(text, at)..at].contains("//");
    let is_bracket = |&at: &usize| bytes.get(at).is_some_and(|byte| b"()[]{}".contains(byte)) && is_code(at);
    let start = [caret.checked_sub(1), Some(caret)].into_iter().flatten().find(is_bracket)?;
    let pair = [b"()", b"[]", b"{}"].into_iter().find(|pair| pair.contains(&bytes[start]))?;

    let mut open = 0;
    let mut balances = |&at: &usize| {
        if pair.contains(&bytes[at]) && is_code(at) {
            open += if bytes[at] == bytes[start] { 1 } else { -1 };
        }
        open == 0
    };
    let partner = if bytes[start] == pair[0] {
        (start..bytes.len()).take(REACH).find(&mut balances)
    } else {
        (0..=start).rev().take(REACH).find(&mut balances)
    };
    Some([start, partner?])
}
