//! `//! param NAME: KIND [= DEFAULT] hints…`

use diorama_schema::text::parse_value;
use diorama_schema::{Color, Curve, Field, Gradient, Kind, Name, TextureSlot, Value};
use glam::{Vec2, Vec3};

use super::words::{Fault, Words};
use super::{Param, Role};

const KINDS: [&str; 10] = ["float", "int", "bool", "vec2", "vec3", "vec4", "color", "texture", "curve", "gradient"];
const HINTS: [&str; 8] = ["range", "step", "label", "tip", "suffix", "choices", "role", "switch"];

pub fn read_param(name: &str, words: &mut Words) -> Result<Param, Fault> {
    if words.expect("`:` and the parameter's kind")? != ":" {
        return words.fault(format!("Expected `:` and a kind, as in `param {name}: float = 1`."));
    }
    let kind_word = words.expect("the parameter's kind")?;
    let (kind, default) = match kind_word {
        "float" => (Kind::Float, Value::Float(0.0)),
        "int" => (Kind::Int, Value::Int(0)),
        "bool" => (Kind::Bool, Value::Bool(false)),
        "vec2" => (Kind::Vec2, Vec2::ZERO.into()),
        "vec3" => (Kind::Vec3, Vec3::ZERO.into()),
        "vec4" => (Kind::Vec4, Value::Vec4([0.0; 4])),
        "color" => (Kind::Color, Color::WHITE.into()),
        "texture" => (Kind::Texture, Value::Texture(TextureSlot::default().into())),
        "curve" => (Kind::Curve, Curve::default().into()),
        "gradient" => (Kind::Gradient, Gradient::default().into()),
        "f32" => return words.fault("`f32` is not a kind of parameter. Did you mean `float`?"),
        other => return words.unknown(other, "a kind of parameter", &KINDS),
    };
    let mut param = Param { field: Field::new(name, kind, default), role: Role::Color, switch: false, base: false };
    let written = if words.take_if("=") { Some((words.expect("a default value")?, words.at)) } else { None };

    let mut given = Vec::new();
    while let Some(hint) = words.take()? {
        if given.contains(&hint) {
            return words.fault(format!("`{hint}` is given twice."));
        }
        given.push(hint);
        read_hint(hint, kind_word, words, &mut param)?;
    }
    // Read last, so that a choice can be named by its label.
    if let Some((text, at)) = written {
        let field = &mut param.field;
        field.default = parse_value(text, field).map_err(|message| (at, message))?;
        if matches!(field.default, Value::Int(index) if !field.choices.is_empty() && index as usize >= field.choices.len())
        {
            return Err((at, format!("The default must be one of the choices, 0 to {}.", field.choices.len() - 1)));
        }
    }
    Ok(param)
}

fn read_hint(hint: &str, kind_word: &str, words: &mut Words, param: &mut Param) -> Result<(), Fault> {
    let field = &mut param.field;
    let fits = match hint {
        "range" | "step" | "suffix" => {
            matches!(field.kind, Kind::Float | Kind::Int | Kind::Vec2 | Kind::Vec3 | Kind::Vec4)
        }
        "choices" => field.kind == Kind::Int,
        "role" => field.kind == Kind::Texture,
        "switch" => matches!(field.kind, Kind::Float | Kind::Int | Kind::Bool),
        "label" | "tip" => true,
        _ => return words.unknown(hint, "a hint", &HINTS),
    };
    if !fits {
        return words.fault(format!("`{hint}` does not suit a parameter of kind {kind_word}."));
    }
    let at = words.at;
    match hint {
        "range" => {
            let (low, high) = (words.number("the range's lowest value")?, words.number("the range's highest value")?);
            if low >= high {
                let advice = if low > high { format!(" Did you mean `range {high} {low}`?") } else { String::new() };
                return Err((at, format!("A range runs from low to high.{advice}")));
            }
            field.range = Some((low, high));
        }
        "step" => match words.number("the size of a step")? {
            step if step > 0.0 => field.step = Some(step),
            _ => return words.fault("A step must be more than 0."),
        },
        "label" => field.label = words.text("the label")?,
        "tip" => field.tip = words.text("the tip")?,
        "suffix" => field.unit = words.text("the suffix")?.into(),
        "choices" => {
            field.choices =
                words.text("choices such as \"One|Two\"")?.split('|').map(|label| label.trim().into()).collect();
            if field.choices.iter().any(Name::is_empty) {
                return words.fault("Each choice needs a label, as in \"One|Two\".");
            }
        }
        "role" => param.role = words.one_of("a texture role", Role::WORDS)?,
        _ => param.switch = true,
    }
    Ok(())
}
