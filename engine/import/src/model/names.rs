//! Names for nodes and parts. References and overrides hang on them, so they depend on the file's order only when the
//! file leaves no choice.

use std::collections::HashMap;

/// Hands out each name once.
#[derive(Default)]
pub struct Names {
    /// The last number appended to each name that is taken.
    taken: HashMap<String, u32>,
}

impl Names {
    pub fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        if let Some(mut number) = self.taken.get(wanted).copied() {
            while self.taken.contains_key(&name) {
                number += 1;
                name = format!("{wanted} {number}");
            }
            self.taken.insert(wanted.to_owned(), number);
        }
        self.taken.insert(name.clone(), 1);
        name
    }

    /// Names a whole list. Those given in the file are served first, so a made-up `Leg 2` never displaces a real one.
    pub fn claim_all<'a>(
        &mut self,
        given: impl IntoIterator<Item = Option<&'a str>>,
        fallback: impl Fn(usize) -> String,
    ) -> Vec<String> {
        let given: Vec<Option<String>> = given.into_iter().map(|name| tidy(name?)).collect();
        let mut claim_if_free = |name: &String| (!self.taken.contains_key(name)).then(|| self.claim(name));
        let kept: Vec<Option<String>> = given.iter().map(|name| claim_if_free(name.as_ref()?)).collect();
        let settle = |(index, (kept, given)): (usize, (Option<String>, Option<String>))| {
            kept.unwrap_or_else(|| self.claim(&given.unwrap_or_else(|| fallback(index))))
        };
        kept.into_iter().zip(given).enumerate().map(settle).collect()
    }
}

/// Unique names for a list, in which those without one are called `noun` and their index.
pub fn unique<'a>(given: impl IntoIterator<Item = Option<&'a str>>, noun: &str) -> Vec<String> {
    Names::default().claim_all(given, |index| format!("{noun} {index}"))
}

/// A slash would split a name path. A blank name is no name.
pub fn tidy(name: &str) -> Option<String> {
    let name = name.trim().replace(|character: char| character == '/' || character.is_control(), "_");
    (!name.is_empty()).then_some(name)
}
