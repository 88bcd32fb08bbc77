//! The words of one directive.

use diorama_schema::suggestion;

use crate::tokens::is_identifier;

/// A byte offset in the file, and what is wrong there.
pub type Fault = (usize, String);

pub struct Words<'a> {
    rest: &'a str,
    /// The offset of `rest` in the file.
    next: usize,
    /// The offset of the word that was taken last.
    pub at: usize,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { rest: text, next: at, at }
    }

    pub fn fault<T>(&self, message: impl Into<String>) -> Result<T, Fault> {
        Err((self.at, message.into()))
    }

    /// A bare word, `:` or `=`, quoted text with its quotes, or everything inside a pair of brackets.
    pub fn take(&mut self) -> Result<Option<&'a str>, Fault> {
        let text = self.rest.trim_start();
        self.at = self.next + self.rest.len() - text.len();
        let length = match text.chars().next() {
            None => return Ok(None),
            _ if text.starts_with("//") => return Ok(None),
            Some(':' | '=') => Some(1),
            Some('"') => {
                let mut escaped = false;
                let closes = |letter| {
                    !std::mem::replace(&mut escaped, false) && {
                        escaped = letter == '\\';
                        letter == '"'
                    }
                };
                text[1..].find(closes).map(|end| end + 2)
            }
            Some('(' | '[') => {
                let mut depth = 0;
                let closes = |letter| {
                    depth += i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
                    depth == 0
                };
                text.find(closes).map(|end| end + 1)
            }
            Some(_) => Some(text.find(|c: char| c.is_whitespace() || ":=\"(".contains(c)).unwrap_or(text.len())),
        };
        let Some(length) = length else { return self.fault(format!("This `{}` is never closed.", &text[..1])) };
        (self.rest, self.next) = (&text[length..], self.at + length);
        Ok(Some(&text[..length]))
    }

    pub fn peek(&self) -> Option<&'a str> {
        Self { ..*self }.take().ok().flatten()
    }

    pub fn take_if(&mut self, word: &str) -> bool {
        self.peek() == Some(word) && self.take().is_ok()
    }

    pub fn expect(&mut self, what: &str) -> Result<&'a str, Fault> {
        self.take()?.map_or_else(|| self.fault(format!("Expected {what} here.")), Ok)
    }

    pub fn identifier(&mut self, what: &str) -> Result<&'a str, Fault> {
        match self.expect(what)? {
            name if name.starts_with("engine_") => self.fault("Names that start with `engine_` are Diorama's own."),
            name if is_identifier(name) && name != "_" => Ok(name),
            name => {
                self.fault(format!("`{name}` cannot be a name. Use letters, digits and `_`, and start with a letter."))
            }
        }
    }

    pub fn number(&mut self, what: &str) -> Result<f32, Fault> {
        let word = self.expect(what)?;
        let number = word.parse().ok().filter(|number: &f32| number.is_finite());
        number.map_or_else(|| self.fault(format!("Expected {what}, but `{word}` is not a number.")), Ok)
    }

    pub fn text(&mut self, what: &str) -> Result<String, Fault> {
        let word = self.expect(&format!("{what}, in quotes,"))?;
        let inside = word.strip_prefix('"').and_then(|word| word.strip_suffix('"'));
        Ok(inside.unwrap_or(word).replace("\\\"", "\""))
    }

    pub fn one_of<S: AsRef<str>, T: Copy>(&mut self, what: &str, options: &[(S, T)]) -> Result<T, Fault> {
        let words: Vec<_> = options.iter().map(|(word, _)| word.as_ref()).collect();
        let word = self.expect(&format!("{what} ({})", words.join(", ")))?;
        match words.iter().position(|known| *known == word) {
            Some(index) => Ok(options[index].1),
            None => self.unknown(word, what, &words),
        }
    }

    pub fn unknown<T>(&self, word: &str, what: &str, known: &[&str]) -> Result<T, Fault> {
        let mut advice = suggestion(word, known);
        if advice.is_empty() && !known.is_empty() {
            advice = format!(" Use one of: {}.", known.join(", "));
        }
        self.fault(format!("`{word}` is not {what}.{advice}"))
    }

    /// `on` or `off`; the bare directive means on.
    pub fn flag(&mut self) -> Result<bool, Fault> {
        let words =
            [("on", true), ("off", false), ("true", true), ("false", false), ("enabled", true), ("disabled", false)];
        if self.peek().is_none() { Ok(true) } else { self.one_of("on or off", &words) }
    }

    pub fn finish(&mut self) -> Result<(), Fault> {
        self.take()?.map_or(Ok(()), |word| self.fault(format!("Unexpected `{word}`. Text with spaces needs quotes.")))
    }
}
