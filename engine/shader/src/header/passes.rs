//! `//! target` and `//! pass`: a post effect's graph. Each name is declared before it is used, so it has no cycles.

use super::words::{Fault, Words};
use super::{Header, Pass, Target, TargetFormat};
use crate::Features;

pub fn read_target(name: &str, words: &mut Words, header: &mut Header) -> Result<(), Fault> {
    if header.targets.len() == Header::MAX_TARGETS {
        return words.fault(format!("An effect can have {} targets at most.", Header::MAX_TARGETS));
    }
    let mut target = Target { name: name.into(), scale: 1.0, format: TargetFormat::Rgba16Float, history: false };
    while let Some(word) = words.take()? {
        match word {
            "scale" => match words.number("the target's scale")? {
                scale if scale > 0.0 && scale <= 2.0 => target.scale = scale,
                _ => return words.fault("A target's scale is more than 0 and at most 2."),
            },
            "format" => target.format = words.one_of("a target format", TargetFormat::WORDS)?,
            "history" if header.targets.iter().any(|other| other.history) => {
                return words.fault("Only one target can be kept as history.");
            }
            "history" => {
                target.history = true;
                header.features |= Features::HISTORY;
            }
            _ => return words.unknown(word, "part of a target", &["scale", "format", "history"]),
        }
    }
    header.targets.push(target);
    Ok(())
}

pub fn read_pass(name: &str, words: &mut Words, header: &mut Header) -> Result<(), Fault> {
    if header.passes.len() == Header::MAX_PASSES {
        return words.fault(format!("An effect can have {} passes at most.", Header::MAX_PASSES));
    }
    if let Some(last) = header.passes.last().filter(|last| last.output.is_none()) {
        return words
            .fault(format!("`{}` has no output, so it writes the picture and must be the last pass.", last.name));
    }
    let mut pass = Pass { name: name.into(), inputs: Vec::new(), output: None };
    let mut input_places = Vec::new();
    while let Some(word) = words.take()? {
        match word {
            "output" if pass.output.is_some() => return words.fault("A pass has one output."),
            "output" => {
                let name = words.expect("the name of a target")?;
                pass.output = Some(target_index(name, words, header)?);
            }
            "input" => loop {
                let name = words.expect("the name of a target")?.trim_end_matches(',');
                if let Some((_, service)) = Features::service_names().find(|(service, _)| service == name) {
                    header.features |= service;
                } else if !header.params.iter().any(|param| param.field.name == name) {
                    pass.inputs.push(target_index(name, words, header)?);
                    input_places.push(words.at);
                }
                if matches!(words.peek(), None | Some("input" | "output")) {
                    break;
                }
            },
            _ => return words.unknown(word, "part of a pass", &["input", "output"]),
        }
    }
    for (input, at) in pass.inputs.iter().zip(input_places) {
        let target = &header.targets[*input].name;
        if pass.output == Some(*input) {
            return Err((at, format!("`{name}` reads `{target}`, its own output. Write to another target.")));
        }
        if !header.passes.iter().any(|earlier| earlier.output == Some(*input)) {
            let advice = "Passes run from the top down, and cannot form a cycle.";
            return Err((at, format!("`{name}` reads `{target}` before any pass has written it. {advice}")));
        }
    }
    header.passes.push(pass);
    Ok(())
}

fn target_index(name: &str, words: &Words, header: &Header) -> Result<usize, Fault> {
    let names: Vec<_> = header.targets.iter().map(|target| target.name.as_str()).collect();
    names
        .iter()
        .position(|known| *known == name)
        .map_or_else(|| words.unknown(name, "a target declared above", &names), Ok)
}
