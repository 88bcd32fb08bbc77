//! What a model's URIs point at.

use data_url::DataUrl;
use percent_encoding::percent_decode_str;

use super::ReadFile;
use crate::Fallible;

/// `model` is the path of the file that holds `uri`.
pub fn fetch(model: &str, uri: &str, read: ReadFile) -> Fallible<Vec<u8>> {
    let Some(relative) = file_path(uri) else {
        let decoded = DataUrl::process(uri).ok().and_then(|data| data.decode_to_vec().ok());
        return decoded.map(|(bytes, _)| bytes).ok_or_else(|| "a data URI is damaged".into());
    };
    // A colon in the first segment ends a scheme or a drive letter.
    if relative.split('/').next().is_some_and(|first| first.is_empty() || first.contains(':')) {
        return Err(format!("`{relative}` is not a path relative to the model"));
    }
    let path = beside(model, &relative);
    read(&path).map_err(|cause| format!("`{path}` cannot be read ({})", cause.trim_end_matches('.')))
}

/// The unescaped path, or nothing for a data URI.
pub fn file_path(uri: &str) -> Option<String> {
    let is_data = uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"));
    (!is_data).then(|| percent_decode_str(uri).decode_utf8().unwrap_or(uri.into()).replace('\\', "/"))
}

fn beside(model: &str, relative: &str) -> String {
    let folder = model.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder);
    let mut segments = Vec::new();
    for segment in folder.split(['/', '\\']).chain(relative.split('/')) {
        match segment {
            "" | "." => {}
            ".." if segments.last().is_some_and(|last| *last != "..") => _ = segments.pop(),
            _ => segments.push(segment),
        }
    }
    segments.join("/")
}
