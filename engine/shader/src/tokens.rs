//! Just enough of WGSL's grammar to find declarations and loops, and to catch unclosed brackets in the right file.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub at: usize,
    /// How many brackets are open around it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn is_identifier(text: &str) -> bool {
    text.chars().all(is_word) && text.starts_with(|first: char| !first.is_numeric()) && !text.starts_with("__")
}

/// Words and single marks, without comments. An error has its byte offset.
pub fn tokenize(text: &str) -> Result<Vec<Token<'_>>, (usize, String)> {
    let mut tokens = Vec::new();
    let mut open: Vec<(usize, char)> = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = if rest.starts_with("//") {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            block_comment_length(rest).ok_or((at, "This comment is never closed.".to_owned()))?
        } else if first.is_whitespace() {
            first.len_utf8()
        } else {
            let length =
                if is_word(first) { rest.find(|c| !is_word(c)).unwrap_or(rest.len()) } else { first.len_utf8() };
            if let ')' | ']' | '}' = first {
                match open.pop() {
                    Some((_, opener)) if matches!((opener, first), ('(', ')') | ('[', ']') | ('{', '}')) => {}
                    Some((opened_at, opener @ ('(' | '['))) => return Err(never_closed(opened_at, opener)),
                    _ => return Err((at, format!("This `{first}` closes nothing."))),
                }
            }
            tokens.push(Token { text: &rest[..length], at, depth: open.len() });
            if let '(' | '[' | '{' = first {
                open.push((at, first));
            }
            length
        };
        at += length;
    }
    open.pop().map_or(Ok(tokens), |(at, opener)| Err(never_closed(at, opener)))
}

fn never_closed(at: usize, opener: char) -> (usize, String) {
    (at, format!("This `{opener}` is never closed."))
}

/// WGSL's block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

pub struct Declaration<'a> {
    pub name: Token<'a>,
    pub is_function: bool,
    /// `vertex` or `fragment`, for an entry point.
    pub stage: Option<&'a str>,
}

/// What is declared outside any function.
pub fn declarations<'a>(tokens: &[Token<'a>]) -> Vec<Declaration<'a>> {
    let mut found = Vec::new();
    let mut stage = None;
    let mut outer = tokens.iter().filter(|token| token.depth == 0).peekable();
    while let Some(token) = outer.next() {
        match token.text {
            "@" => {
                stage =
                    outer.next().map(|word| word.text).filter(|word| ["vertex", "fragment"].contains(word)).or(stage)
            }
            "fn" | "struct" | "const" | "var" | "alias" | "override" => {
                if outer.next_if(|token| token.text == "<").is_some() {
                    outer.find(|token| token.text == ">");
                }
                let (is_function, stage) = (token.text == "fn", stage.take());
                found.extend(outer.next().map(|name| Declaration { name: *name, is_function, stage }));
            }
            _ => {}
        }
    }
    found
}

/// Text to insert, and where, so that every loop stops once the budget is spent.
pub fn loop_guards(text: &str, tokens: &[Token]) -> Vec<(usize, String)> {
    let mut guards = Vec::new();
    let (mut in_loop_header, mut has_loop) = (false, false);
    let (mut arrow, mut result) = (None, None);
    for token in tokens {
        match (token.text, token.depth) {
            ("loop" | "for" | "while", 1..) => in_loop_header = true,
            ("-", 0) if text[token.at..].starts_with("->") => arrow = Some(token.at + 2),
            // An attribute of the result is no part of its type.
            (")", 0) if arrow.is_some() => arrow = Some(token.end()),
            ("{", 0) => result = arrow.take().map(|start| text[start..token.at].trim()),
            ("{", _) if in_loop_header => {
                guards.push((token.end(), " if engine_over_budget() { break; }".to_owned()));
                (in_loop_header, has_loop) = (false, has_loop || token.depth > 0 && ends_only_by_return(text, token));
            }
            // A loop that could only end by returning can now be left, so its function needs a result after it.
            ("}", 0) if std::mem::take(&mut has_loop) => {
                guards.extend(result.map(|result| (token.at, format!("return {result}\n();"))));
            }
            _ => {}
        }
    }
    guards
}

fn ends_only_by_return(text: &str, opening: &Token) -> bool {
    text[..opening.at].trim_end().ends_with("loop")
}
