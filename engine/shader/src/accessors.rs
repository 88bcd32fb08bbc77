//! The functions through which a shader reads its parameters and targets.

use std::fmt::Write;

use diorama_schema::{Kind, Name};

use crate::{FIRST_TARGET_BINDING, FIRST_TEXTURE_BINDING, Param, ParamUse, Program, Role};

struct Function {
    suffix: &'static str,
    arguments: &'static str,
    result: &'static str,
    body: String,
}

fn function(suffix: &'static str, arguments: &'static str, result: &'static str, body: impl Into<String>) -> Function {
    Function { suffix, arguments, result, body: body.into() }
}

/// `is_taken` says whether WGSL, the engine or the file already has a name.
pub fn write_accessors(text: &mut String, program: &Program, uses: &[ParamUse], is_taken: impl Fn(&str) -> bool) {
    let header = &program.header;
    let is_declared = |name: &str| {
        header.params.iter().any(|param| !param.base && param.field.name == name)
            || header.targets.iter().any(|target| target.name == name)
    };
    let emit = |text: &mut String, prefix: &str, name: &Name, short_too: bool, functions: Vec<Function>| {
        for Function { suffix, arguments, result, body } in functions {
            let short = format!("{name}{suffix}");
            // A parameter called `noise_size` outranks the `_size` of a texture called `noise`.
            if short_too && !suffix.is_empty() && is_declared(&short) {
                continue;
            }
            let names = [Some(format!("{prefix}{short}")), short_too.then_some(short)];
            for name in names.into_iter().flatten().filter(|name| name.starts_with("engine_") || !is_taken(name)) {
                _ = writeln!(text, "fn {name}({arguments}) -> {result} {{ return {body}; }}");
            }
        }
    };

    let (offsets, _) = program.layout(uses);
    let (mut textures, mut samplers) = (0, 0);
    for (index, ((param, usage), offset)) in header.params.iter().zip(uses).zip(offsets).enumerate() {
        let functions = if let ParamUse::Texture { sampler, second_uv } = *usage {
            let shape = if param.role == Role::Environment { "texture_cube" } else { "texture_2d" };
            let binding = FIRST_TEXTURE_BINDING + textures;
            _ = writeln!(text, "@group(1) @binding({binding}) var engine_texture_{textures}: {shape}<f32>;");
            (textures, samplers) = (textures + 1, samplers.max(sampler + 1));
            bound_texture(param.role, textures - 1, sampler, second_uv, offset / 4)
        } else if param.field.kind == Kind::Texture {
            unbound_texture(param.role)
        } else {
            vec![value(param, *usage, offset)]
        };
        if header.shells == Some(index) {
            _ = writeln!(
                text,
                "fn engine_shell_count() -> i32 {{ return min({}, {}); }}",
                functions[0].body,
                crate::MAX_SHELLS
            );
        }
        emit(text, if param.base { "engine_base_" } else { "param_" }, &param.field.name, !param.base, functions);
    }
    for sampler in 0..samplers {
        _ = writeln!(text, "@group(1) @binding({}) var engine_sampler_{sampler}: sampler;", sampler + 1);
    }
    for (index, target) in header.targets.iter().enumerate() {
        let (binding, texture) = (FIRST_TARGET_BINDING + index as u32, format!("engine_target_{index}"));
        _ = writeln!(text, "@group(2) @binding({binding}) var {texture}: texture_2d<f32>;");
        let functions = vec![
            function("", "uv: vec2<f32>", "vec4<f32>", format!("textureSampleLevel({texture}, engine_clamp, uv, 0.0)")),
            function("_size", "", "vec2<f32>", format!("vec2<f32>(textureDimensions({texture}))")),
        ];
        emit(text, "target_", &target.name, true, functions);
    }
}

fn value(param: &Param, usage: ParamUse, offset: usize) -> Function {
    let vector = format!("engine_value({}u)", offset / 4);
    let scalar = if usage == ParamUse::Off { "0.0".to_owned() } else { format!("{vector}[{}]", offset % 4) };
    let ramp = format!("engine_ramp({}u, t)", offset / 4);
    match param.field.kind {
        Kind::Float => function("", "", "f32", scalar),
        Kind::Int => function("", "", "i32", format!("i32({scalar})")),
        Kind::Bool => function("", "", "bool", format!("{scalar} != 0.0")),
        Kind::Vec2 => function("", "", "vec2<f32>", vector + ".xy"),
        Kind::Vec3 => function("", "", "vec3<f32>", vector + ".xyz"),
        Kind::Curve => function("", "t: f32", "f32", ramp + ".x"),
        Kind::Gradient => function("", "t: f32", "vec4<f32>", ramp),
        _ => function("", "", "vec4<f32>", vector),
    }
}

/// `reads` are the bodies of the plain, level and gradient reads, and of `_uv`.
fn texture(role: Role, bound: bool, size: String, [plain, level, gradient, placed]: [String; 4]) -> Vec<Function> {
    let mut functions =
        vec![function("_bound", "", "bool", bound.to_string()), function("_size", "", "vec2<f32>", size)];
    if role == Role::Environment {
        functions.push(function("", "direction: vec3<f32>, roughness: f32", "vec3<f32>", plain));
    } else {
        functions.extend([
            function("", "uv: vec2<f32>", "vec4<f32>", plain),
            function("_uv", "uv: vec2<f32>", "vec2<f32>", placed),
            function("_level", "uv: vec2<f32>, level: f32", "vec4<f32>", level),
            function("_grad", "uv: vec2<f32>, across: vec2<f32>, down: vec2<f32>", "vec4<f32>", gradient),
        ]);
    }
    functions
}

fn unbound_texture(role: Role) -> Vec<Function> {
    let [r, g, b, a] = role.unbound();
    let constant =
        format!("vec4<f32>({r:?}, {g:?}, {b:?}, {a:?}){}", if role == Role::Environment { ".rgb" } else { "" });
    texture(role, false, "vec2(1.0)".to_owned(), [constant.clone(), constant.clone(), constant, "uv".to_owned()])
}

fn bound_texture(role: Role, index: u32, sampler: u8, second_uv: bool, vector: usize) -> Vec<Function> {
    let image = format!("engine_texture_{index}");
    let place = |function: &str, uv: &str| {
        if role.has_transform() { format!("{function}({vector}u, {uv})") } else { uv.to_owned() }
    };
    let uv = place("engine_slot_uv", if second_uv { "uv + engine_uv_shift" } else { "uv" });
    let read = format!("({image}, engine_sampler_{sampler}, {uv}");
    let (across, down) = (place("engine_slot_turn", "across"), place("engine_slot_turn", "down"));
    let plain = match role {
        Role::Environment => {
            format!("textureSampleLevel({image}, engine_clamp, direction, 5.0 * roughness * (2.0 - roughness)).rgb")
        }
        _ => format!("textureSample{read})"),
    };
    let reads =
        [plain, format!("textureSampleLevel{read}, level)"), format!("textureSampleGrad{read}, {across}, {down})"), uv];
    texture(role, true, format!("vec2<f32>(textureDimensions({image}))"), reads)
}
