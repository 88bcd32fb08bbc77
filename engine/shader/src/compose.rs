//! Builds the WGSL for one variant: the engine's prelude, the accessors, then the user's text.

use std::collections::HashSet;
use std::fmt::Write;

use naga::keywords::wgsl::{BUILTIN_IDENTIFIERS, RESERVED};

use crate::accessors::write_accessors;
use crate::tokens::{declarations, tokenize};
use crate::{Features, LOOP_BUDGET, Mode, Program, RAMP_SAMPLES, Variation, engine_source};

impl Program {
    pub fn wgsl(&self, variation: Variation) -> String {
        self.prelude(variation) + &self.text
    }

    /// The name of the fragment entry point of a post shader's pass.
    pub fn pass_entry(index: usize) -> String {
        format!("engine_pass_{index}")
    }

    /// Everything that comes before the user's text.
    pub(crate) fn prelude(&self, variation: Variation) -> String {
        let files: &[&str] = match self.mode {
            Mode::Sprite => &["common", "sprite"],
            Mode::Post => &["common", "camera", "lights", "post"],
            Mode::Surface | Mode::Raw => &["common", "camera", "lights", "brdf", "base-material", "mesh", "surface"],
        };
        let mut engine = String::new();
        for file in files {
            keep_sections(&mut engine, &engine_source(file), variation.features | self.header.features);
        }
        let tokens = tokenize(&engine).expect("the engine's WGSL has matching brackets");
        let provided: HashSet<&str> = declarations(&tokens).iter().map(|found| found.name.text).collect();

        // A helper that the user's file also declares steps aside, so that new helpers never break old shaders.
        let is_users = |name: &str| self.declared.iter().any(|declared| declared == name);
        let mut text = String::with_capacity(engine.len() * 2);
        let mut done = 0;
        for token in tokens.iter().filter(|token| engine[token.end()..].starts_with('(')) {
            if token.text.starts_with(char::is_lowercase) && provided.contains(token.text) && is_users(token.text) {
                _ = write!(text, "{}engine_own_", &engine[done..token.at]);
                done = token.at;
            }
        }
        text.push_str(&engine[done..]);

        _ = writeln!(text, "const ENGINE_SUNS = {}u;", variation.suns);
        _ = writeln!(text, "const ENGINE_LOOP_BUDGET = {LOOP_BUDGET}u;\nconst ENGINE_RAMP_SAMPLES = {RAMP_SAMPLES}u;");
        if self.mode == Mode::Raw {
            text.push_str("@group(1) @binding(0) var<uniform> engine_raw_block: vec4<u32>;\n");
        }
        for (index, pass) in self.header.passes.iter().enumerate() {
            _ = writeln!(
                text,
                "@fragment fn {}(engine_in: EngineVarying) -> @location(0) vec4<f32> \
                 {{ return engine_output({}(engine_fragment(engine_in)), engine_in.clip.xy); }}",
                Self::pass_entry(index),
                pass.name,
            );
        }
        let is_wgsl = |name: &str| RESERVED.contains(&name) || is_predeclared(name);
        write_accessors(&mut text, self, variation.params, |name| {
            is_wgsl(name) || provided.contains(name) || is_users(name)
        });
        text
    }
}

/// WGSL's own functions and types. Its other words, such as `position`, mean something only inside attributes.
pub(crate) fn is_predeclared(name: &str) -> bool {
    BUILTIN_IDENTIFIERS.contains(&name)
}

/// Copies `source` without the sections that `features` rules out. A condition is names joined by `&` or by `|`.
fn keep_sections(text: &mut String, source: &str, features: Features) {
    let holds = |term: &str| {
        let name = term.trim().trim_start_matches('!');
        features.contains(Features::from_name(name).expect("a known feature")) != term.contains('!')
    };
    let mut open = Vec::new();
    for line in source.lines() {
        if let Some(condition) = line.strip_prefix("#if ") {
            open.push(condition.split('|').any(|all| all.split('&').all(holds)));
        } else if let ("#else", Some(keeping)) = (line, open.last_mut()) {
            *keeping = !*keeping;
        } else if line == "#endif" {
            open.pop();
        } else if !open.contains(&false) && !line.trim_start().starts_with("//") {
            text.push_str(line);
            text.push('\n');
        }
    }
}
