//! The manual's examples are complete and valid as they are printed.

use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

struct Example {
    /// The page and the line that its fence opens on, in a form that can name a file.
    place: String,
    text: String,
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let all = docs.chain([root.join("README.md")]);
    all.filter(|path| path.is_file() && path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// Every fenced block in a language, those indented under a list item too.
fn examples(language: &str) -> Vec<Example> {
    let mut found = Vec::new();
    for page in pages() {
        let markdown = std::fs::read_to_string(&page).unwrap();
        let mut lines = markdown.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            let Some((indent, tag)) = line.split_once("```").filter(|(indent, _)| indent.trim().is_empty()) else {
                continue;
            };
            let inside = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```");
            let text = inside.map(|line| line.strip_prefix(indent).unwrap_or(line)).collect::<Vec<_>>().join("\n");
            if tag.trim() == language {
                found.push(Example { place: format!("{}-line-{number}", page.file_stem().unwrap().display()), text });
            }
        }
    }
    found
}

#[test]
fn every_shader_passes_check() {
    let (sandbox, shaders) = (Sandbox::with_game(&[]), examples("wgsl"));
    assert!(!shaders.is_empty());
    for Example { place, text } in shaders {
        sandbox.write(&format!("game/{place}.wgsl"), text);
    }
    assert_eq!(sandbox.succeed(&["check", "game"]).trim(), "No problems.");
}

#[test]
fn every_scene_can_be_read() {
    let scenes: Vec<_> = examples("ron").into_iter().filter(|example| example.text.contains("nodes:")).collect();
    assert!(!scenes.is_empty());
    for Example { place, text } in scenes {
        let scene = diorama_scene::read_scene(&place, &text).unwrap_or_else(|problem| panic!("{problem}"));
        assert!(!scene.is_empty(), "{place} has no nodes");
    }
}
