//! Has naga check a program, and puts what it finds in the user's own terms and at the user's own line.

use std::error::Error;

use diorama_schema::{Diagnostic, Kind, suggestion};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use crate::compile::{Unit, called_functions, signature};
use crate::compose::is_predeclared;
use crate::header::Place;
use crate::tokens::{declarations, tokenize};
use crate::{Features, Mode, ParamUse, Program, Variation};

pub struct Fault {
    pub diagnostic: Diagnostic,
    pub is_unknown_name: bool,
}

/// Checks the variant with every texture bound, in which the user's text can do the most.
pub fn validate(program: &Program, unit: &Unit) -> Result<(), Fault> {
    let bound = ParamUse::Texture { sampler: 0, second_uv: false };
    let usage = |param: &crate::Param| {
        if param.field.kind == Kind::Texture && !param.base {
            bound
        } else if param.field.kind == Kind::Texture {
            ParamUse::Off
        } else {
            ParamUse::Value
        }
    };
    let params: Vec<_> = program.params().iter().map(usage).collect();
    let prelude = program.prelude(Variation { features: Features::empty(), suns: 1, params: &params });
    let checker = Checker { program, unit, start: prelude.len(), text: prelude + &program.text };
    let module = naga::front::wgsl::parse_str(&checker.text).map_err(|error| checker.parse_fault(&error))?;
    let known = |(place, message)| Fault { diagnostic: unit.sources.error(place, message), is_unknown_name: false };
    checker.check_declarations(&module).map_err(known)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module);
    let info = info.map_err(|error| known(checker.validation_fault(&error)))?;
    checker.check_inputs(&module, &info).map_err(known)
}

struct Checker<'a> {
    program: &'a Program,
    unit: &'a Unit,
    text: String,
    /// Where the user's text starts.
    start: usize,
}

impl Checker<'_> {
    fn place(&self, span: naga::Span) -> Option<Place> {
        self.unit.joined.place(span.to_range()?.start.checked_sub(self.start)?)
    }

    /// The user's share in a fault that shows only in the engine's text.
    fn blame(&self, span: Option<naga::Span>, message: &str) -> (Place, String) {
        let at = span.and_then(|span| span.to_range()).map_or(0, |range| range.start.min(self.start));
        let line_start = self.text[..at].rfind('\n').unwrap_or(0);
        let line = self.text[line_start..].trim_start().lines().next().unwrap_or_default();
        let calls = |name: &str| [' ', '('].iter().any(|before| line.contains(&format!("{before}{name}(")));
        if let Some((name, place)) = self.unit.declared.iter().find(|(name, _)| is_predeclared(name) && calls(name)) {
            return (*place, format!("`{name}` is one of WGSL's own, and Diorama needs it. Choose another name."));
        }
        let called = called_functions(self.program);
        match called.iter().find(|name| calls(name)) {
            Some(name) => self.wrong_signature(name),
            None => (called.last().and_then(|name| self.unit.function(name)).unwrap_or_default(), sentence(message)),
        }
    }

    fn wrong_signature(&self, name: &str) -> (Place, String) {
        let message = format!("Diorama calls `{name}`, so it must be `{}`.", signature(name, self.program.mode));
        (self.unit.function(name).unwrap_or_default(), message)
    }

    fn parse_fault(&self, error: &naga::front::wgsl::ParseError) -> Fault {
        let own = error.labels().find_map(|(span, label)| Some((self.place(span)?, span, label)));
        let is_unknown_name =
            error.message().starts_with("no definition in scope") || error.message().starts_with("unknown");
        let (place, message) = match own {
            None => self.blame(error.labels().next().map(|(span, _)| span), error.message()),
            Some((place, span, _)) if is_unknown_name => (place, self.unknown_name(&self.text.as_str()[span])),
            Some((place, span, _)) if error.message().starts_with("expected") => {
                self.expectation(place, span, error.message())
            }
            Some((place, _, label)) => {
                let adds = label.contains('`') && !error.message().contains(label);
                (
                    place,
                    sentence(&if adds { format!("{}: {label}", error.message()) } else { error.message().to_owned() }),
                )
            }
        };
        Fault { diagnostic: self.unit.sources.error(place, message), is_unknown_name }
    }

    /// naga points at the word after a missing semicolon, which is often on a later line.
    fn expectation(&self, (file, at): Place, span: naga::Span, message: &str) -> (Place, String) {
        let text = &self.unit.sources.files[file].text;
        let before = tokenize(text).ok().and_then(|tokens| Some(tokens.iter().rfind(|token| token.end() <= at)?.end()));
        match before.filter(|_| message.starts_with("expected `;`")) {
            Some(end) => ((file, end), "Expected `;` here.".to_owned()),
            None if self.text.as_str()[span] == *"const_assert" && at >= text.trim_end().len() => {
                ((file, at), "The file ends in the middle of something.".to_owned())
            }
            None => ((file, at), sentence(message)),
        }
    }

    fn unknown_name(&self, name: &str) -> String {
        let service = Features::service_names().find(|(service, _)| service.replace('-', "_") == name);
        if let Some((service, _)) = service {
            return format!("`{name}` needs `//! requires {service}`.");
        }
        let tokens = tokenize(&self.text).unwrap_or_default();
        let users = tokens.iter().filter(|token| token.at >= self.start).map(|token| token.text);
        let known = declarations(&tokens).into_iter().map(|found| found.name.text).chain(users);
        let known = known.chain(naga::keywords::wgsl::BUILTIN_IDENTIFIERS.iter().copied());
        let hint =
            suggestion(name, known.filter(|known| *known != name && known.len() > 1 && !known.starts_with("engine_")));
        format!("Nothing is called `{name}`.{hint}")
    }

    fn check_declarations(&self, module: &naga::Module) -> Result<(), (Place, String)> {
        let name_of = |ty: naga::Handle<naga::Type>| match &module.types[ty].inner {
            naga::TypeInner::Vector { size, scalar: naga::Scalar::F32 } => format!("vec{}<f32>", *size as u8),
            _ => module.types[ty].name.clone().unwrap_or_default(),
        };
        for (_, function) in module.functions.iter() {
            let Some(name) = function.name.as_deref().filter(|name| called_functions(self.program).contains(name))
            else {
                continue;
            };
            let types = function
                .arguments
                .iter()
                .map(|argument| argument.ty)
                .chain(function.result.as_ref().map(|result| result.ty));
            let wanted = signature(name, self.program.mode).replace(" ->", ":");
            let wanted = wanted.split(": ").skip(1).filter_map(|rest| rest.split([',', ')']).next());
            if !types.map(name_of).eq(wanted) {
                return Err(self.wrong_signature(name));
            }
        }
        let bound = module.global_variables.iter().filter(|(_, global)| global.binding.is_some());
        match bound.filter_map(|(handle, _)| self.place(module.global_variables.get_span(handle))).next() {
            Some(place) => {
                Err((place, "Diorama makes the bindings. Declare this with `//! param` instead.".to_owned()))
            }
            None => Ok(()),
        }
    }

    fn validation_fault(&self, error: &naga::WithSpan<naga::valid::ValidationError>) -> (Place, String) {
        let first: &dyn Error = error.as_inner();
        let cause = std::iter::successors(Some(first), |error| (*error).source()).last().unwrap_or(first).to_string();
        let own = error.spans().filter_map(|(span, _)| Some((self.place(*span)?, *span))).last();
        if let naga::valid::ValidationError::EntryPoint { stage: naga::ShaderStage::Vertex, .. } = error.as_inner()
            && self.program.mode == Mode::Surface
        {
            let place = self.unit.function("displace").or(self.unit.function("displace_normal")).unwrap_or_default();
            let message = "This runs for each vertex, where `discard` and derivatives do not exist. Read a texture with `NAME_level(uv, 0.0)`.";
            return (place, message.to_owned());
        }
        match own {
            Some((place, _)) => (place, sentence(&plain_words(&cause))),
            None => self.blame(error.spans().last().map(|(span, _)| *span), &plain_words(&cause)),
        }
    }

    /// A pass is given only the targets that it names.
    fn check_inputs(&self, module: &naga::Module, info: &ModuleInfo) -> Result<(), (Place, String)> {
        let header = &self.program.header;
        for (index, pass) in header.passes.iter().enumerate() {
            let entry = module.entry_points.iter().position(|entry| entry.name == Program::pass_entry(index));
            for (handle, global) in module.global_variables.iter() {
                let target = global.name.as_deref().and_then(|name| name.strip_prefix("engine_target_")?.parse().ok());
                let is_read = entry.is_some_and(|entry| !info.get_entry_point(entry)[handle].is_empty());
                if let Some(target) = target.filter(|target| is_read && !pass.inputs.contains(target)) {
                    let (pass_name, name) = (&pass.name, &header.targets[target].name);
                    let message = if pass.output == Some(target) {
                        format!("`{pass_name}` reads `{name}`, its own output. Write to another target.")
                    } else {
                        format!("`{pass_name}` reads `{name}`, so its directive needs `input {name}`.")
                    };
                    return Err((self.unit.sources.reader.place_of(pass_name).unwrap_or_default(), message));
                }
            }
        }
        Ok(())
    }
}

/// naga's validator speaks of its own tables, as in `expression [12] (of type Vector { size: Tri, … })`.
fn plain_words(message: &str) -> String {
    let mut text = message.to_owned();
    for (kind, name) in [("Float", "f32"), ("Sint", "i32"), ("Uint", "u32")] {
        let scalar = format!("Scalar {{ kind: {kind}, width: 4 }}");
        for (size, count) in [("Bi", 2), ("Tri", 3), ("Quad", 4)] {
            text =
                text.replace(&format!("Vector {{ size: {size}, scalar: {scalar} }}"), &format!("vec{count}<{name}>"));
        }
        text = text.replace(&format!("Scalar({scalar})"), name);
    }
    let is_handle = |word: &&str| {
        let word = word.trim_start_matches("Some(").trim_end_matches([',', ')', '.']);
        word.strip_prefix('[').and_then(|word| word.strip_suffix(']')).is_some_and(|index| index.parse::<u32>().is_ok())
    };
    text.split(' ').filter(|word| !is_handle(word)).collect::<Vec<_>>().join(" ")
}

fn sentence(message: &str) -> String {
    let mut letters = message.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
