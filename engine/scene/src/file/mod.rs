//! Scene files.

mod read;
mod write;

use diorama_schema::line_and_column;
pub use read::read_scene;
pub use write::write_scene;

use crate::SceneNode;

/// Where `needle` first stands in `node`'s entry of a scene's text, or else where the entry does.
pub fn locate(text: &str, node: &SceneNode, needle: &str) -> Option<(u32, u32)> {
    let after_label = |label: &str, quoted: String| {
        let labelled = |(at, _): &(usize, &str)| text[..*at].trim_end().ends_with(label);
        text.match_indices(&quoted).find(labelled).map(|(at, _)| at)
    };
    let entry = after_label("id:", format!("\"{}\"", node.id))
        .or_else(|| after_label("name:", format!("{:?}", node.name())))?;
    Some(line_and_column(text, entry + text[entry..].find(needle).unwrap_or(0)))
}
