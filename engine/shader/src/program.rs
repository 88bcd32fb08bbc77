//! A shader that is known to be valid.

use diorama_schema::{Kind, Name, Schema};
use serde::{Deserialize, Serialize};

use crate::{Features, Header, Mode, Param, ParamUse, RAMP_SAMPLES, Stage};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub path: Name,
    pub mode: Mode,
    /// Its parameters are the shader's own, then the mode's base values.
    pub header: Header,
    /// A sprite shader that calls `screen`.
    pub reads_screen: bool,
    /// A raw shader's own vertex and fragment functions.
    pub entry_points: Option<[Name; 2]>,
    /// Differs between any two programs that draw differently.
    pub hash: u64,
    /// The user's files, with their loops guarded.
    pub(crate) text: String,
    /// The names that those files declare.
    pub(crate) declared: Vec<Name>,
}

impl Program {
    pub fn params(&self) -> &[Param] {
        &self.header.params
    }

    /// Whether it can draw something that takes a shader of `mode`.
    pub fn suits(&self, mode: Mode) -> bool {
        self.mode == mode || (self.mode, mode) == (Mode::Raw, Mode::Surface)
    }

    pub fn follows_node(&self) -> bool {
        self.text.contains("camera_followed")
    }

    pub fn stage(&self) -> Stage {
        self.header.stage.unwrap_or(Stage::SceneLinear)
    }

    pub fn title(&self) -> String {
        let stem = self.path.rsplit(['/', ':']).next().unwrap_or_default().trim_end_matches(".wgsl");
        let title = &self.header.title;
        if title.is_empty() { diorama_schema::label_from_name(&stem.replace('-', "_")) } else { title.clone() }
    }

    /// Whether a base value is hidden by one of the shader's own of the same name.
    pub fn is_shadowed(&self, param: &Param) -> bool {
        param.base && self.params().iter().any(|own| !own.base && own.field.name == param.field.name)
    }

    /// The values that a material of this shader can set.
    pub fn schema(&self) -> Schema {
        let offers_base = self.mode == Mode::Surface && !self.header.ignores_material_color;
        let settable =
            self.params().iter().filter(|param| !param.base || self.mode == Mode::Surface && !self.is_shadowed(param));
        let fields =
            settable.map(|param| diorama_schema::Field { hidden: param.base && !offers_base, ..param.field.clone() });
        Schema { name: self.path.clone(), tip: self.header.description.clone(), fields: fields.collect() }
    }

    /// The services that a material needs, given which of its switches are on.
    pub fn services(&self, uses: &[ParamUse]) -> Features {
        let off = self.header.switched.iter().filter(|(_, param)| uses[*param] == ParamUse::Off);
        off.fold(self.header.features & Features::SERVICES, |services, (unused, _)| services - *unused)
    }

    /// Where each parameter's numbers start in a material's block, and the block's length, both in floats.
    pub fn layout(&self, uses: &[ParamUse]) -> (Vec<usize>, usize) {
        let (mut length, mut next_scalar) = (0, 0);
        let offsets = self.params().iter().zip(uses).map(|(param, usage)| {
            let floats = match param.field.kind {
                _ if *usage == ParamUse::Off => 0,
                Kind::Texture => 8 * usize::from(param.role.has_transform()),
                Kind::Curve | Kind::Gradient => 4 * RAMP_SAMPLES as usize,
                Kind::Float | Kind::Int | Kind::Bool => {
                    // Four scalars share a vector.
                    if next_scalar % 4 == 0 {
                        (next_scalar, length) = (length, length + 4);
                    }
                    next_scalar += 1;
                    return next_scalar - 1;
                }
                _ => 4,
            };
            length += floats;
            length - floats
        });
        (offsets.collect(), length)
    }
}
