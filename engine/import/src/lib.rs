//! Importers: the bytes of an image or a glTF model in, cooked assets out. Nothing here touches the disk, and the same
//! input always gives the same output.

mod model;
mod texture;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use model::{ImportedModel, import_model, named_files};
pub use texture::{encode_png, import_texture};

/// Part of the cook cache's key; raise it when the output for the same input changes.
pub const VERSION: u32 = 1;

/// The error is a cause in lower case, to which callers add what they were reading.
type Fallible<T> = Result<T, String>;

/// Runs another crate's decoder, which may panic on damaged data.
fn guarded<T>(decode: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err("its data is damaged".into()))
}
