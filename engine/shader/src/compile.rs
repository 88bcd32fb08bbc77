//! From a shader's file to a [`Program`].

use diorama_schema::{Diagnostic, Name, Severity, suggestion};

use crate::header::{HeaderReader, Place};
use crate::source::{Joined, ReadFile, Sources};
use crate::tokens::{declarations, loop_guards, tokenize};
use crate::validate::validate;
use crate::{Features, Mode, Param, Pass, Program, builtin_source, engine_source};

#[derive(Default)]
pub struct Compiled {
    /// `None` after an error, and for a library, which is only ever included.
    pub program: Option<Program>,
    pub problems: Vec<Diagnostic>,
}

/// `read` gives the project's other files. Every path that it is asked for can change the result.
pub fn compile(path: &str, bytes: &[u8], read: ReadFile) -> Compiled {
    let mut problems = Vec::new();
    let program = Unit::new(path, bytes, read, true).and_then(|mut unit| {
        let warning =
            |(place, message): &_| Diagnostic { severity: Severity::Warning, ..unit.sources.error(*place, message) };
        problems.extend(unit.sources.reader.warnings.iter().map(warning));
        match unit.mode()? {
            Some(mode) => {
                let program = unit.program(mode)?;
                validate(&program, &unit).map(|()| Some(program)).map_err(|fault| vec![fault.diagnostic])
            }
            None => unit.check_library().map(|()| None),
        }
    });
    Compiled {
        program: program.unwrap_or_else(|errors| {
            problems.extend(errors);
            None
        }),
        problems,
    }
}

/// Built-ins are validated by the tests and have no endless loops, so they skip both checks.
pub fn compile_builtin(name: &str) -> Option<Result<Program, Vec<Diagnostic>>> {
    let unit = Unit::new(&format!("builtin:{name}"), builtin_source(name)?.as_bytes(), &mut |_| None, false);
    Some(unit.and_then(|mut unit| {
        let program = unit.program(unit.mode()?.unwrap_or(Mode::Sprite))?;
        // A development build reads them from disk, where they may be half edited.
        if cfg!(debug_assertions) {
            validate(&program, &unit).map_err(|fault| vec![fault.diagnostic])?;
        }
        Ok(program)
    }))
}

/// A shader's files, read and scanned.
pub(crate) struct Unit {
    pub sources: Sources,
    pub joined: Joined,
    pub functions: Vec<(Name, Place)>,
    pub declared: Vec<(Name, Place)>,
    entry_points: [Option<Name>; 2],
    features: Features,
    calls_screen: bool,
}

impl Unit {
    fn new(path: &str, bytes: &[u8], read: ReadFile, guard_loops: bool) -> Result<Self, Vec<Diagnostic>> {
        let sources = Sources::gather(path, bytes, read).map_err(|error| vec![error])?;
        let (mut joined, mut functions, mut declared) = (Joined::default(), Vec::new(), Vec::new());
        let (mut entry_points, mut features, mut calls_screen) = ([None, None], Features::empty(), false);
        for (index, file) in sources.files.iter().enumerate().rev() {
            let tokens = tokenize(&file.text).map_err(|(at, message)| vec![sources.error((index, at), message)])?;
            if let Some(token) = tokens.iter().find(|token| token.text.starts_with("engine_")) {
                return Err(vec![
                    sources.error((index, token.at), "Names that start with `engine_` are Diorama's own."),
                ]);
            }
            for found in declarations(&tokens) {
                let entry = (Name::new(found.name.text), (index, found.name.at));
                if let Some(stage) = found.stage {
                    entry_points[usize::from(stage == "fragment")] = Some(entry.0.clone());
                }
                functions.extend(found.is_function.then(|| entry.clone()));
                declared.push(entry);
            }
            let has = |word: &str| tokens.iter().any(|token| token.text == word);
            for (word, feature) in
                [("discard", Features::DISCARDS), ("time", Features::ANIMATED), ("frame_index", Features::ANIMATED)]
            {
                features.set(feature, features.contains(feature) || has(word));
            }
            calls_screen |= tokens.windows(2).any(|pair| pair[0].text == "screen" && pair[1].text == "(");
            let guards = if guard_loops { loop_guards(&file.text, &tokens) } else { Vec::new() };
            joined.push_file(index, &file.text, &guards);
        }
        Ok(Self { sources, joined, functions, declared, entry_points, features, calls_screen })
    }

    pub fn function(&self, name: &str) -> Option<Place> {
        self.functions.iter().find(|(known, _)| known == name).map(|(_, place)| *place)
    }

    /// `None` for a library.
    fn mode(&self) -> Result<Option<Mode>, Vec<Diagnostic>> {
        let reader = &self.sources.reader;
        if reader.header.mode.is_some() || self.function("shade").is_some() {
            return Ok(reader.header.mode.or(Some(Mode::Sprite)));
        }
        if !reader.errors.is_empty() {
            return Err(self.header_errors());
        }
        for mode in ["surface", "post"] {
            if let Some(place) = self.function(mode) {
                return Err(vec![self.sources.error(place, format!("Add `//! mode {mode}` at the top of this file."))]);
            }
        }
        Ok(None)
    }

    fn header_errors(&self) -> Vec<Diagnostic> {
        self.sources.reader.errors.iter().take(20).map(|(place, message)| self.sources.error(*place, message)).collect()
    }

    fn program(&mut self, mode: Mode) -> Result<Program, Vec<Diagnostic>> {
        self.sources.reader.finish(mode);
        if !self.sources.reader.errors.is_empty() {
            return Err(self.header_errors());
        }
        let program = self.assemble(mode);
        let passes = program.header.passes.iter().map(|pass| pass.name.as_str());
        let required = match mode {
            Mode::Sprite => vec!["shade"],
            Mode::Surface => vec!["surface"],
            Mode::Post => passes.collect(),
            Mode::Raw if program.entry_points.is_some() => Vec::new(),
            Mode::Raw => {
                return Err(vec![
                    self.sources.error((0, 0), "A raw shader needs a `@vertex` and a `@fragment` function."),
                ]);
            }
        };
        if let Some(name) = required.into_iter().find(|name| self.function(name).is_none()) {
            let near = self.functions.iter().find(|(known, _)| !suggestion(known, [name]).is_empty());
            let place = near.map(|(_, place)| *place).or(self.sources.reader.place_of(name)).unwrap_or_default();
            return Err(vec![self.sources.error(place, format!("This shader needs `{}`.", signature(name, mode)))]);
        }
        Ok(program)
    }

    fn assemble(&self, mode: Mode) -> Program {
        let mut header = self.sources.reader.header.clone();
        header.features |= self.features;
        header.features.set(Features::SHELLS, header.shells.is_some());
        header.features.set(Features::RAW, mode == Mode::Raw);
        header.features.set(Features::POST, mode == Mode::Post);
        for (name, feature) in HOOKS.into_iter().filter(|_| mode == Mode::Surface) {
            header.features.set(feature, self.function(name).is_some());
        }
        match mode {
            Mode::Sprite => header.params.extend(base_params("sprite")),
            Mode::Surface | Mode::Raw => header.params.extend(base_params("base-material")),
            Mode::Post if header.passes.is_empty() => {
                header.passes.push(Pass { name: "post".into(), inputs: Vec::new(), output: None })
            }
            Mode::Post => {}
        }
        let [vertex, fragment] = self.entry_points.clone();
        Program {
            path: self.sources.files[0].path.as_str().into(),
            mode,
            header,
            reads_screen: mode == Mode::Sprite && self.calls_screen && self.function("screen").is_none(),
            entry_points: vertex.zip(fragment).map(Into::into).filter(|_| mode == Mode::Raw),
            hash: xxhash_rust::xxh3::xxh3_64(self.joined.text.as_bytes()),
            text: self.joined.text.clone(),
            declared: self.declared.iter().map(|(name, _)| name.clone()).collect(),
        }
    }

    /// A library is sound if it suits any mode. It may use names that only its includer declares.
    fn check_library(&self) -> Result<(), Vec<Diagnostic>> {
        let stand_ins = [
            (Mode::Sprite, "fn shade(frag: Fragment) -> vec4<f32> { return frag.color; }"),
            (Mode::Surface, "fn surface(frag: Fragment) -> Surface { return default_surface(frag); }"),
            (Mode::Post, "fn post(frag: Fragment) -> vec4<f32> { return frag.color; }"),
        ];
        let mut first = None;
        for (mode, entry) in stand_ins {
            let mut program = self.assemble(mode);
            program.text.push_str(entry);
            match validate(&program, self) {
                Err(fault) if !fault.is_unknown_name => _ = first.get_or_insert(fault.diagnostic),
                _ => return Ok(()),
            }
        }
        Err(first.into_iter().collect())
    }
}

const HOOKS: [(&str, Features); 4] = [
    ("displace", Features::DISPLACE),
    ("displace_normal", Features::DISPLACE_NORMAL),
    ("light", Features::LIGHT_HOOK),
    ("finish", Features::FINISH_HOOK),
];

/// How a function that the engine calls must be declared.
pub(crate) fn signature(name: &str, mode: Mode) -> String {
    let rest = match (mode, name) {
        (Mode::Surface, "surface") => "(frag: Fragment) -> Surface",
        (Mode::Surface, "light") => "(s: Surface, l: Light) -> vec3<f32>",
        (Mode::Surface, "finish") => "(s: Surface, lit: vec3<f32>) -> vec3<f32>",
        (Mode::Surface, _) => "(v: Vertex) -> vec3<f32>",
        _ => "(frag: Fragment) -> vec4<f32>",
    };
    format!("fn {name}{rest}")
}

/// The functions of a program that the engine calls.
pub(crate) fn called_functions(program: &Program) -> Vec<&str> {
    let hooks = HOOKS.iter().filter(|(_, feature)| program.header.features.contains(*feature)).map(|(name, _)| *name);
    match program.mode {
        Mode::Sprite => vec!["shade"],
        Mode::Surface => hooks.chain(["surface"]).collect(),
        Mode::Post => program.header.passes.iter().map(|pass| pass.name.as_str()).collect(),
        Mode::Raw => Vec::new(),
    }
}

fn base_params(file: &str) -> impl Iterator<Item = Param> {
    let mut reader = HeaderReader::default();
    reader.read(0, &engine_source(file));
    reader.header.params.into_iter().map(|param| Param { base: true, ..param })
}
