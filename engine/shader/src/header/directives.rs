//! Reads the directives of a shader and its includes into one header.

use diorama_schema::{Color, Kind, Name};

use super::param::read_param;
use super::passes::{read_pass, read_target};
use super::words::{Fault, Words};
use super::{Blend, Cull, Header, Mode, PreviewShape, Stage};
use crate::Features;

const DIRECTIVES: [&str; 20] = [
    "mode",
    "param",
    "title",
    "description",
    "category",
    "group",
    "material-color",
    "preview",
    "include",
    "blend",
    "cull",
    "depth-write",
    "shadows",
    "unshaded",
    "billboard",
    "requires",
    "shells",
    "stage",
    "target",
    "pass",
];

/// The index of a file, and a byte offset in it.
pub type Place = (usize, usize);

enum Mention {
    Shells,
    ShellsWhen,
    RequiresWhen(Features),
}

#[derive(Default)]
pub struct HeaderReader {
    pub header: Header,
    pub errors: Vec<(Place, String)>,
    pub warnings: Vec<(Place, String)>,
    /// Where each parameter, target and pass is declared.
    pub names: Vec<(Name, Place)>,
    /// Each directive and service that was used, to be checked against the mode.
    used: Vec<(String, Place)>,
    /// Parameters that other directives name, which may come before them.
    mentions: Vec<(Name, Mention, Place)>,
    group: Name,
}

impl HeaderReader {
    /// Gives the names that the file includes, with their offsets. File 0 is the shader itself.
    pub fn read(&mut self, file: usize, text: &str) -> Vec<(String, usize)> {
        let mut includes = Vec::new();
        let mut comment = Vec::new();
        let mut at = 0;
        self.group = Name::default();
        for line in text.split_inclusive(['\n', '\r']) {
            if let Some(directive) = line.strip_prefix("//!") {
                let mut words = Words::new(directive.trim_end(), at + 3);
                let done = self.directive(file, &mut words, &comment.join(" "), &mut includes);
                self.errors.extend(done.err().map(|(at, message)| ((file, at), message)));
                comment.clear();
            } else if let Some(remark) = line.strip_prefix("//") {
                comment.push(remark.trim_start_matches('/').trim());
            } else if line != "\n" || !text[..at].ends_with('\r') {
                comment.clear();
                let first_word = line.trim_start().strip_prefix("//!").and_then(|rest| rest.split_whitespace().next());
                if first_word.is_some_and(|word| DIRECTIVES.contains(&word)) {
                    let message = "This is only a comment. A directive starts at the very start of its line.";
                    self.warnings.push(((file, at), message.to_owned()));
                }
            }
            at += line.len();
        }
        includes
    }

    fn directive(
        &mut self,
        file: usize,
        words: &mut Words,
        comment: &str,
        includes: &mut Vec<(String, usize)>,
    ) -> Result<(), Fault> {
        let Some(directive) = words.take()? else { return Ok(()) };
        let repeats = ["param", "group", "include", "requires", "target", "pass"].contains(&directive);
        if !repeats && self.used.iter().any(|(used, place)| used == directive && place.0 == file) {
            return words.fault(format!("`{directive}` is given twice."));
        }
        self.used.push((directive.to_owned(), (file, words.at)));
        // How an included file presents and draws itself is no concern of the shader that includes it.
        let mut ignored = Header::default();
        let own = if file == 0 { &mut self.header } else { &mut ignored };
        match directive {
            "mode" => own.mode = Some(words.one_of("a mode", Mode::WORDS)?),
            "title" => own.title = words.text("the title")?,
            "description" => own.description = words.text("the description")?,
            "category" => own.category = words.text("the category")?,
            "material-color" => {
                own.ignores_material_color = words.one_of("used or ignored", &[("used", false), ("ignored", true)])?;
            }
            "preview" => {
                own.preview = Some(words.one_of("a shape to preview on", PreviewShape::WORDS)?);
                own.preview_color = words.peek().and_then(Color::from_hex).filter(|_| words.take().is_ok());
            }
            "blend" => own.blend = Some(words.one_of("a way to blend", Blend::WORDS)?),
            "cull" if words.take_if("off") || words.take_if("disabled") => own.cull = Some(Cull::None),
            "cull" => own.cull = Some(words.one_of("a side to cull", Cull::WORDS)?),
            "depth-write" => own.depth_write = Some(words.flag()?),
            "shadows" => own.shadows = Some(words.flag()?),
            "unshaded" => own.features.set(Features::UNSHADED, words.flag()?),
            "billboard" => own.features.set(Features::BILLBOARD, words.flag()?),
            "stage" => own.stage = Some(words.one_of("a stage", Stage::WORDS)?),
            "group" => self.group = words.text("the group's name")?.into(),
            "include" => includes.push((words.text("the name of a file")?, words.at)),
            "requires" => self.requires(file, words)?,
            "shells" => {
                self.mentions.push((words.identifier("an int parameter")?.into(), Mention::Shells, (file, words.at)));
                let has_conditions = words.take_if("when");
                while has_conditions && words.peek().is_some() {
                    self.mentions.push((
                        words.identifier("a parameter")?.into(),
                        Mention::ShellsWhen,
                        (file, words.at),
                    ));
                }
            }
            "param" => self.param(file, words, comment)?,
            "target" => read_target(self.declare(file, words)?, words, &mut self.header)?,
            "pass" => read_pass(self.declare(file, words)?, words, &mut self.header)?,
            _ => return words.unknown(directive, "a directive", &DIRECTIVES),
        }
        words.finish()
    }

    fn declare<'a>(&mut self, file: usize, words: &mut Words<'a>) -> Result<&'a str, Fault> {
        let name = words.identifier("a name")?;
        if self.place_of(name).is_some() {
            return words.fault(format!("The name `{name}` is used twice."));
        }
        self.names.push((name.into(), (file, words.at)));
        Ok(name)
    }

    pub fn place_of(&self, name: &str) -> Option<Place> {
        self.names.iter().find(|(known, _)| known == name).map(|(_, place)| *place)
    }

    fn param(&mut self, file: usize, words: &mut Words, comment: &str) -> Result<(), Fault> {
        let (name, at) = (self.declare(file, words)?, words.at);
        let mut param = read_param(name, words)?;
        param.field.group = self.group.clone();
        if param.field.tip.is_empty() {
            param.field.tip = comment.to_owned();
        }
        let is_texture = param.field.kind == Kind::Texture;
        let (limit, what) =
            if is_texture { (Header::MAX_TEXTURES, "textures") } else { (Header::MAX_VALUES, "values") };
        if self.header.params.iter().filter(|other| (other.field.kind == Kind::Texture) == is_texture).count() == limit
        {
            return Err((at, format!("A shader can have {limit} {what} at most.")));
        }
        self.header.params.push(param);
        Ok(())
    }

    fn requires(&mut self, file: usize, words: &mut Words) -> Result<(), Fault> {
        let known: Vec<_> = Features::service_names().collect();
        let mut services = Features::empty();
        while services.is_empty() || !matches!(words.peek(), None | Some("when")) {
            let word = words.peek().unwrap_or_default();
            services |= words.one_of("a service", &known)?;
            self.used.push((word.to_owned(), (file, words.at)));
        }
        self.header.features |= services;
        if words.take_if("when") {
            self.mentions.push((
                words.identifier("a switch parameter")?.into(),
                Mention::RequiresWhen(services),
                (file, words.at),
            ));
        }
        Ok(())
    }

    /// Checks what needs the whole header.
    pub fn finish(&mut self, mode: Mode) {
        for (name, mention, place) in std::mem::take(&mut self.mentions) {
            let header = &mut self.header;
            let found = header.params.iter().enumerate().find(|(_, param)| param.field.name == name);
            let mut refuse = |what| self.errors.push((place, format!("`{name}` must be a parameter {what}.")));
            match (mention, found.map(|(index, param)| (index, param.field.kind.clone(), param.switch))) {
                (Mention::RequiresWhen(services), Some((index, _, true))) => header.switched.push((services, index)),
                (Mention::RequiresWhen(_), _) => refuse("with the `switch` hint"),
                (Mention::Shells, Some((index, Kind::Int, _))) => header.shells = Some(index),
                (Mention::Shells, _) => refuse("of kind int"),
                (Mention::ShellsWhen, Some((index, Kind::Float | Kind::Int | Kind::Bool, _))) => {
                    header.shells_when.push(index)
                }
                (Mention::ShellsWhen, _) => refuse("of kind float, int or bool"),
            }
        }
        for (word, place) in &self.used {
            let modes: &[Mode] = match word.as_str() {
                "stage" | "target" | "pass" | "scene-normals" | "velocity" | "object-mask" | "history" => &[Mode::Post],
                "cull" | "depth-write" | "shadows" => &[Mode::Surface, Mode::Raw],
                "billboard" | "shells" | "planar-reflection" => &[Mode::Surface, Mode::Raw],
                "scene-color" | "scene-depth" | "lights" => &[Mode::Surface, Mode::Raw, Mode::Post],
                "blend" | "unshaded" => &[Mode::Sprite, Mode::Surface, Mode::Raw],
                _ => continue,
            };
            if !modes.contains(&mode) {
                let message =
                    format!("`{word}` needs `//! mode {}`; this shader's mode is {}.", modes[0].word(), mode.word());
                self.errors.push((*place, message));
            }
        }
        if let Some(last) = self.header.passes.last().filter(|last| last.output.is_some()) {
            let place = self.place_of(&last.name).unwrap_or_default();
            self.errors.push((place, "The last pass writes the picture, so it takes no `output`.".to_owned()));
        }
    }
}
