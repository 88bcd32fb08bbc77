//! Opens a `.gltf` or `.glb`, and decides whether it is one that can be read.

use diorama_schema::Diagnostic;

use super::document::{AssetInfo, Document, Preamble};
use super::refusal;
use crate::Fallible;

const SUPPORTED_EXTENSIONS: &[&str] = &[
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_basisu",
    "KHR_texture_transform",
];

/// Gives the document and, for a GLB, its binary chunk.
pub fn parse<'a>(path: &str, bytes: &'a [u8]) -> Result<(Document, &'a [u8]), Diagnostic> {
    let refuse = |cause: String| refusal(path, &cause);
    let is_binary = bytes.starts_with(b"glTF");
    let (json, binary) = if is_binary { chunks(bytes).map_err(refuse)? } else { (bytes, &[][..]) };
    // Some exporters add a byte order mark, pad with zeros or write names in a legacy encoding.
    let json = String::from_utf8_lossy(json);
    let json = json.trim_start_matches('\u{feff}').trim_end_matches('\0');
    if !json.trim_start().starts_with('{') {
        return Err(refuse("it is not a glTF or GLB file".into()));
    }
    match serde_json::from_str::<Document>(json) {
        Ok(document) => {
            check_support(&document.asset, &document.extensions_required).map_err(refuse)?;
            Ok((document, binary))
        }
        Err(error) => {
            // Another version or an extension may be why the rest has an unexpected shape.
            if let Ok(preamble) = serde_json::from_str::<Preamble>(json) {
                check_support(&preamble.asset, &preamble.extensions_required).map_err(refuse)?;
            }
            let diagnostic = refuse(format!("its JSON is damaged ({error})"));
            Err(if is_binary { diagnostic } else { diagnostic.at((error.line() as u32, error.column().max(1) as u32)) })
        }
    }
}

fn chunks(glb: &[u8]) -> Fallible<(&[u8], &[u8])> {
    const CUT_SHORT: &str = "the file is cut short. Export or copy it again";
    let word = |at: usize| glb.get(at..)?.first_chunk().map(|bytes| u32::from_le_bytes(*bytes) as usize);
    let version = word(4).ok_or(CUT_SHORT)?;
    if version != 2 {
        return Err(format!("it is a version {version} GLB. Export it again as glTF 2.0"));
    }
    let end = word(8).ok_or(CUT_SHORT)?.min(glb.len());
    let (mut json, mut binary) = (None, None);
    let mut at = 12;
    while at + 8 <= end {
        let data = word(at).and_then(|length| glb[at + 8..].get(..length)).ok_or(CUT_SHORT)?;
        match &glb[at + 4..at + 8] {
            b"JSON" => json = json.or(Some(data)),
            b"BIN\0" => binary = binary.or(Some(data)),
            _ => {}
        }
        at += 8 + data.len();
    }
    Ok((json.ok_or(CUT_SHORT)?, binary.unwrap_or_default()))
}

fn check_support(asset: &AssetInfo, required: &[String]) -> Fallible<()> {
    if asset.version.is_empty() {
        return Err("it does not say which version of glTF it is. Export it again as glTF 2.0".into());
    }
    // A later 2.x can be read as 2.0 unless its minimum version says otherwise.
    let needed = match &asset.min_version {
        Some(minimum) => Some(minimum).filter(|minimum| *minimum != "2.0"),
        None => Some(&asset.version).filter(|version| version.split('.').next() != Some("2")),
    };
    if let Some(version) = needed {
        return Err(format!("it needs glTF {version}, and Diorama reads 2.0. Export it again as glTF 2.0"));
    }
    let unknown: Vec<&str> =
        required.iter().map(String::as_str).filter(|name| !SUPPORTED_EXTENSIONS.contains(name)).collect();
    let (noun, pronoun) = match unknown.len() {
        0 => return Ok(()),
        1 => ("extension", "it"),
        _ => ("extensions", "them"),
    };
    let names = unknown.join(", ");
    Err(format!("it requires the {noun} {names}, which Diorama does not support. Export it again without {pronoun}"))
}
