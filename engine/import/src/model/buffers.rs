//! A document together with its binary data.

use std::borrow::Cow;

use diorama_schema::AssetRef;
use rayon::prelude::*;

use super::budget::Budget;
use super::document::{Buffer, BufferView, Document};
use super::{ReadFile, item, meshopt, uri};
use crate::Fallible;

pub struct Source<'a> {
    pub document: &'a Document,
    pub budget: Budget,
    path: &'a str,
    read: ReadFile<'a>,
    buffers: Vec<Cow<'a, [u8]>>,
    /// For each buffer view, its bytes if they were compressed.
    unpacked: Vec<Option<Vec<u8>>>,
}

impl<'a> Source<'a> {
    pub fn load(
        path: &'a str,
        document: &'a Document,
        binary: &'a [u8],
        file_length: usize,
        read: ReadFile<'a>,
    ) -> Fallible<Self> {
        let load = |(index, buffer): (usize, &Buffer)| match (&buffer.uri, &buffer.extensions.meshopt) {
            (_, Some(meshopt)) if meshopt.fallback => Ok(Cow::default()),
            (Some(uri), _) => uri::fetch(path, uri, read).map(Cow::Owned),
            (None, _) => Ok(Cow::Borrowed(if index == 0 { binary } else { &[] })),
        };
        let buffers: Vec<_> = document.buffers.iter().enumerate().map(load).collect::<Fallible<_>>()?;
        let budget = Budget::for_input(file_length + buffers.iter().map(|buffer| buffer.len()).sum::<usize>());

        let unpack = |view: &BufferView| {
            let Some(packed) = &view.extensions.meshopt else { return Ok(None) };
            let bytes = slice(&buffers, packed.buffer, packed.byte_offset, packed.byte_length)?;
            budget.spend(packed.count.saturating_mul(packed.byte_stride))?;
            meshopt::decode(packed, bytes).map(Some)
        };
        let unpacked: Vec<_> = document.buffer_views.par_iter().map(unpack).collect();
        let unpacked = unpacked.into_iter().collect::<Fallible<_>>().map_err(|cause| budget.explain(cause))?;
        Ok(Self { document, budget, path, read, buffers, unpacked })
    }

    pub fn view(&self, index: usize) -> Fallible<&[u8]> {
        let view = item(&self.document.buffer_views, index, "buffer view")?;
        match &self.unpacked[index] {
            Some(bytes) => Ok(bytes),
            None => slice(&self.buffers, view.buffer, view.byte_offset, view.byte_length),
        }
    }

    pub fn fetch(&self, uri: &str) -> Fallible<Vec<u8>> {
        uri::fetch(self.path, uri, self.read)
    }

    /// The reference to one of this model's parts.
    pub fn reference(&self, kind: &str, name: &str) -> AssetRef {
        AssetRef::new(self.path).with_part(&format!("{kind}/{name}"))
    }
}

fn slice<'a>(buffers: &'a [Cow<[u8]>], index: usize, offset: usize, length: usize) -> Fallible<&'a [u8]> {
    let bytes = item(buffers, index, "buffer")?.get(offset..).and_then(|rest| rest.get(..length));
    bytes.ok_or_else(|| format!("buffer {index} is shorter than the model says. Export or copy it again"))
}
