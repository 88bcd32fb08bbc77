//! The shader language, from text to a program or to an error at the user's own line.

use diorama_schema::{Color, Kind, Value};
use diorama_shader::{Compiled, Features, Header, Mode, ParamUse, Variation, builtin_names, compile, compile_builtin};

const SHADE: &str = "fn shade(frag: Fragment) -> vec4<f32> { return frag.color; }";
const POST: &str = "fn a(frag: Fragment) -> vec4<f32> { return frag.color; }\nfn b(frag: Fragment) -> vec4<f32> { return frag.color; }";

fn compile_files(text: &str, others: &[(&str, &str)]) -> Compiled {
    let mut read = |path: &str| others.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().to_vec());
    compile("fx/main.wgsl", text.as_bytes(), &mut read)
}

fn program(text: &str) -> diorama_shader::Program {
    let compiled = compile_files(text, &[]);
    assert_eq!(compiled.problems, [], "{text}");
    compiled.program.unwrap()
}

#[track_caller]
fn assert_error(compiled: Compiled, place: &str, says: &str) {
    let error = compiled.problems.first().map(ToString::to_string).unwrap_or_default();
    assert!(
        compiled.program.is_none() && error.starts_with(place) && error.contains(says),
        "wanted {place} {says}, got: {error}"
    );
    assert!(!error.contains("engine_") || says.contains("engine_"), "{error}");
}

#[test]
fn every_kind_and_hint_is_read() {
    let program = program(&format!(
        r##"//! title "A \"quoted\" name"
//! group "Glow"
//! param heat: float = 2.0 range 0 8 step 0.1 label "Heat: how hot" tip "Bright // still the tip." suffix "K" // a remark
//! param style: int = "Pulsing" choices "Steady|Pulsing"
// Taken as its tip.
//! param lit: bool = true
//! param at : vec2=(1, -2.5)
//! param way: vec3 = (0, 1, 0) range -1 1
//! param plane: vec4
//! param glow: color = #ff5a1480
//! param cracks: texture role mask
//! param fall: curve = [(0, 1), (1, 0)]
//! param fire: gradient = [(0, "#000000"), (1, "#ff8800")]
{SHADE}"##
    ));
    let schema = program.schema();
    let field = |name| schema.field(name).unwrap();
    let heat = field("heat");
    assert_eq!((program.title().as_str(), program.mode), ("A \"quoted\" name", Mode::Sprite));
    assert_eq!(
        (heat.range, heat.step, &*heat.label, &*heat.unit, &*heat.group),
        (Some((0.0, 8.0)), Some(0.1), "Heat: how hot", "K", "Glow")
    );
    assert_eq!((&*heat.tip, &*field("lit").tip), ("Bright // still the tip.", "Taken as its tip."));
    let defaults =
        [Value::Int(1), true.into(), glam::Vec2::new(1.0, -2.5).into(), Color::from_bytes([255, 90, 20, 128]).into()];
    assert_eq!(["style", "lit", "at", "glow"].map(|name| field(name).default.clone()), defaults);
    assert_eq!(
        ["cracks", "fall", "fire"].map(|name| field(name).kind.clone()),
        [Kind::Texture, Kind::Curve, Kind::Gradient]
    );
}

#[test]
fn a_mistake_in_a_directive_is_an_error_on_its_line() {
    for (line, column, says) in [
        ("//! parm x: float", 5, "Did you mean `param`?"),
        ("//! param x: flaot", 14, "Did you mean `float`?"),
        ("//! param x float", 13, "Expected `:`"),
        ("//! param x: float rnage 0 1", 20, "Did you mean `range`?"),
        ("//! param x: color range 0 1", 20, "does not suit"),
        ("//! param x: float choices \"A|B\"", 20, "does not suit"),
        ("//! param x: float range 4 1", 20, "Did you mean `range 1 4`?"),
        ("//! param x: float range 0 much", 28, "not a number"),
        ("//! param x: float step 0", 25, "more than 0"),
        ("//! param x: float = warm", 22, "takes a number"),
        ("//! param x: vec2 = (1, 2, 3)", 21, "two numbers"),
        ("//! param x: int = 2 choices \"A|B\"", 20, "0 to 1"),
        ("//! param x: texture role norml", 27, "Did you mean `normal`?"),
        ("//! param x: float label \"open", 26, "never closed"),
        ("//! param x: float tip two words", 28, "not a hint"),
        ("//! param first: int", 11, "used twice"),
        ("//! param 2nd: int", 11, "cannot be a name"),
        ("//! mode surfce", 10, "Did you mean `surface`?"),
        ("//! requires velocity", 14, "needs `//! mode post`"),
        ("//! include nosie", 13, "Did you mean `noise`?"),
    ] {
        assert_error(
            compile_files(&format!("//! param first: float\n{line}\n{SHADE}"), &[]),
            &format!("fx/main.wgsl:2:{column}:"),
            says,
        );
    }
}

#[test]
fn a_mistake_in_a_pass_graph_is_an_error_on_its_line() {
    for (lines, line, says) in [
        ("//! target t\n//! pass a", 3, "used twice"),
        ("//! pass a output later\n//! target later\n//! pass b", 3, "not a target declared above"),
        ("//! pass a input t output t\n//! pass b", 3, "its own output"),
        ("//! target u\n//! pass a input u output t\n//! pass b input t output u", 4, "cannot form a cycle"),
        ("//! pass a\n//! pass b", 4, "must be the last pass"),
        ("//! pass a output t", 3, "takes no `output`"),
        ("//! pass a output t\n//! pass a", 4, "used twice"),
        ("//! pass a output t\n//! pass missing input t", 4, "needs `fn missing(frag: Fragment)"),
        (
            "//! pass a output t\n//! pass reads\nfn reads(frag: Fragment) -> vec4<f32> { return t(frag.uv); }",
            4,
            "needs `input t`",
        ),
        ("//! target big scale 9", 3, "at most 2"),
    ] {
        assert_error(
            compile_files(&format!("//! mode post\n//! target t scale 0.5\n{lines}\n{POST}"), &[]),
            &format!("fx/main.wgsl:{line}:"),
            says,
        );
    }
}

#[test]
fn the_limits_can_be_reached_and_not_passed() {
    let lines =
        |count: usize, line: &dyn Fn(usize) -> String| (0..count).map(|index| line(index) + "\n").collect::<String>();
    let text = |values, textures, targets, passes: usize| {
        "//! mode post\n".to_owned()
            + &lines(values, &|index| format!("//! param v{index}: float"))
            + &lines(textures, &|index| format!("//! param i{index}: texture"))
            + &lines(targets, &|index| format!("//! target t{index}"))
            + &lines(passes, &|index| {
                format!("//! pass p{index} {}", if index + 1 < passes { "output t0" } else { "" })
            })
            + &lines(passes, &|index| {
                format!("fn p{index}(frag: Fragment) -> vec4<f32> {{ return i0(frag.uv) * v0(); }}")
            })
    };
    let limits = [Header::MAX_VALUES, Header::MAX_TEXTURES, Header::MAX_TARGETS, Header::MAX_PASSES];
    assert_eq!(program(&text(limits[0], limits[1], limits[2], limits[3])).header.passes.len(), 32);
    for over in 0..4 {
        let counts = std::array::from_fn::<_, 4, _>(|index| limits[index] + usize::from(index == over));
        assert_error(compile_files(&text(counts[0], counts[1], counts[2], counts[3]), &[]), "fx/main.wgsl:", "at most");
    }
}

#[test]
fn a_mistake_in_the_code_is_reported_in_the_users_own_file() {
    let surface = "fn surface(frag: Fragment) -> Surface { return default_surface(frag); }";
    for (text, place, says) in [
        (
            "//! param strength: float\nfn shade(frag: Fragment) -> vec4<f32> {\n    for (;;) { } return vec4(strenth());\n}",
            "3:30",
            "Did you mean `strength`?",
        ),
        ("fn shade(frag: Fragment) -> vec4<f32> {\n    let é = 1.0\n    return frag.color;\n}", "2:16", "Expected `;`"),
        ("fn shade(frag: Fragment) -> vec4<f32> {\n    return frag.color + frag.uv;\n}", "2:", "vec2<f32>"),
        ("fn shade(frag: Fragment) -> vec4<f32> {\n    return frag.colour;\n}", "2:17", "colour"),
        (
            "\nfn shade(frag: Fragment) -> vec3<f32> { return vec3(1.0); }",
            "2:4",
            "must be `fn shade(frag: Fragment) -> vec4<f32>`",
        ),
        ("\nfn shade() -> vec4<f32> { return vec4(1.0); }", "2:4", "must be `fn shade(frag"),
        ("fn shade(frag: Fragment) -> vec4<f32> {\n    if true {\n    return frag.color;\n}", "1:39", "never closed"),
        ("//! mode sprite\nfn shde(frag: Fragment) -> vec4<f32> { return frag.color; }", "2:4", "needs `fn shade"),
        (surface, "1:4", "Add `//! mode surface`"),
        (
            "//! mode post\nfn post(frag: Fragment) -> vec4<f32> { return vec4(scene_depth(frag.uv)); }",
            "2:52",
            "needs `//! requires scene-depth`",
        ),
        (
            &format!(
                "//! mode surface\n//! param h: texture\nfn displace(v: Vertex) -> vec3<f32> {{ return h(v.uv).xyz; }}\n{surface}"
            ),
            "3:4",
            "NAME_level",
        ),
        (
            &format!("//! mode surface\nfn light(x: f32) -> f32 {{ return x; }}\n{surface}"),
            "2:4",
            "must be `fn light(s: Surface, l: Light)",
        ),
        (&format!("@group(3) @binding(0) var<uniform> mine: f32;\n{SHADE}"), "1:", "Declare this with `//! param`"),
        (&format!("{SHADE}\n<<<<<<< HEAD"), "2:1", "conflict markers"),
    ] {
        assert_error(compile_files(text, &[]), &format!("fx/main.wgsl:{place}"), says);
    }
}

#[test]
fn includes_are_found_in_order_once_each_and_own_their_errors() {
    let main = format!("//! include a\n//! include b\nconst_assert A + B == 3;\n{SHADE}");
    let (a, b) = (
        ("fx/a.wgsl", "//! include b\nconst A = 1;"),
        ("b.wgsl", "//! include noise\n//! param shared_speed: float\nconst B = 2;"),
    );
    let compiled = compile_files(&main, &[a, b, ("a.wgsl", "const A = 7;")]);
    assert!(compiled.program.expect("beside the file wins over the root").schema().field("shared_speed").is_some());
    assert_error(compile_files(&main, &[a, ("b.wgsl", "\nconst B = two;")]), "b.wgsl:2:11:", "Nothing is called `two`");
    assert_error(compile_files(&main, &[a, ("b.wgsl", "const B = 2")]), "b.wgsl:1:12:", "Expected `;`");
    assert_error(compile_files(&main, &[a, ("b.wgsl", "const B = 2; /* open")]), "b.wgsl:1:14:", "never closed");
    assert_error(compile_files(&main, &[a, ("b.wgsl", "//! include fx/a")]), "b.wgsl:1:13:", "cycle");
    assert_error(
        compile_files(&format!("//! include ../../secret\n{SHADE}"), &[("../secret.wgsl", "")]),
        "fx/main.wgsl:1:13:",
        "There is no",
    );
}

#[test]
fn a_library_passes_unless_it_is_broken() {
    for text in [
        "",
        "fn wave(x: f32) -> f32 { return sin(x + time()); }",
        "fn glow(s: Surface) -> vec3<f32> { return s.color * from_includer(); }",
    ] {
        let compiled = compile_files(text, &[]);
        assert!(compiled.program.is_none() && compiled.problems.is_empty(), "{text}");
    }
    assert_error(
        compile_files("fn wave(x: f32) -> f32 { return x +; }", &[]),
        "fx/main.wgsl:1:36:",
        "Expected expression",
    );
}

#[test]
fn names_that_are_taken_do_not_clash() {
    program(
        "//! mode surface
//! param length: float\n//! param clamp: float\n//! param time: float\n//! param hue: float\n//! param loop: int\n//! param position: vec3
//! param noise: texture\n//! param noise_size: float\n//! param roughness: float\n//! param v: float\n//! param uv: texture
fn hue(x: f32) -> f32 { return x; }
fn camera_depth() -> f32 { return 1.0; }
fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    s.alpha = clamp(length(position()), param_length(), param_clamp()) + time() * param_time() + hue(param_hue()) + f32(param_loop());
    s.roughness = roughness() + noise(frag.uv).r * noise_size() + camera_depth() + v() + uv(frag.uv).g + param_roughness();
    return s;
}",
    );
}

#[test]
fn every_form_of_loop_still_compiles_with_its_guard() {
    program(&format!(
        "fn search() -> vec2<f32> {{ var x = 0.0; loop {{ x += 1.0; if x > 3.0 {{ return vec2(x); }} }} }}
fn count() -> i32 {{ var n = 0; loop /* a {{ remark */ {{ continuing {{ n++; break if n > 3; }} }} while n < 9 {{ n++; }} return n; }}
fn pick() -> array<f32, 2> {{ for (var i = 0; i < 2; i++) {{ loop {{ break; }} }} return array(1.0, 2.0); }}\n{SHADE}"
    ));
}

#[test]
fn a_file_as_windows_saves_it_is_the_same_program() {
    let clean = format!("// Its tip.\n//! param x: float = 1 range 0 2\n{SHADE}\n");
    let untidy = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"));
    assert_eq!(program(&untidy), program(&clean));
    assert_eq!(program(&clean.replace(" range", "\trange").replace('\n', "  \n")).header, program(&clean).header);
}

#[test]
fn every_built_in_is_valid_with_every_feature_on_and_off() {
    let engine = [
        "missing",
        "missing-sprite",
        "plain-sprite",
        "tone-map",
        "fxaa",
        "taa",
        "copy",
        "grid",
        "preview-floor",
        "preview-backdrop",
    ];
    let of_scene = Features::SUN_SHADOWS
        | Features::LAMPS
        | Features::LAMP_SHADOWS
        | Features::COOKIES
        | Features::DECALS
        | Features::FOG;
    let of_node = Features::CUTOUT | Features::SKINNED | Features::MORPHED | Features::FADES | Features::OVERLAY;
    let of_pass = Features::GEOMETRY | Features::MOTION | Features::CLIPPED | Features::FINAL;
    for name in builtin_names().into_iter().chain(engine.map(|name| format!("engine/{name}"))) {
        let program = compile_builtin(&name).unwrap().unwrap();
        let bound = ParamUse::Texture { sampler: 0, second_uv: true };
        for (features, texture) in [(Features::empty(), ParamUse::Off), (of_scene | of_node | of_pass, bound)] {
            let params: Vec<_> = program
                .params()
                .iter()
                .map(|param| if param.field.kind == Kind::Texture { texture } else { ParamUse::Value })
                .collect();
            let text = program.wgsl(Variation { features, suns: 2, params: &params });
            let module = naga::front::wgsl::parse_str(&text)
                .unwrap_or_else(|error| panic!("{name}: {}", error.emit_to_string(&text)));
            let mut validator = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
            validator.validate(&module).unwrap_or_else(|error| panic!("{name}: {}", error.emit_to_string(&text)));
        }
    }
}

#[test]
fn damaged_text_never_panics() {
    let original: Vec<char> = diorama_shader::builtin_source("highlight").unwrap().chars().collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..400 {
        let mut text = original.clone();
        let at = random.usize(..text.len());
        let junk = random.choice(["", "\"", "(", "}", "/*", "é水", "\n//! ", "loop", "->", "@", "\\", "\r"]).unwrap();
        text.splice(at..(at + random.usize(..12)).min(text.len()), junk.chars());
        let compiled = compile_files(&text.into_iter().collect::<String>(), &[]);
        assert!(compiled.problems.iter().all(|problem| problem.file == "fx/main.wgsl" && problem.line.is_some()));
    }
}
