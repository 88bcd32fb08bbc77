//! Primitives compressed with Draco.

use draco_core::{DecodeLimits, DecoderBuffer, Mesh, MeshDecoder};

use super::accessor::Numbers;
use super::buffers::Source;
use super::document::{Accessor, Draco};
use crate::{Fallible, guarded};

pub struct DracoMesh<'a> {
    mesh: Mesh,
    extension: &'a Draco,
}

impl<'a> DracoMesh<'a> {
    pub fn decode(source: &Source, extension: &'a Draco) -> Fallible<Self> {
        let bytes = source.view(extension.buffer_view)?;
        let mut limits = DecodeLimits::default();
        limits.max_decoded_bytes = source.budget.limit();
        // The decoder's own tables take tens of bytes for each.
        limits.max_points = source.budget.limit() / 64;
        limits.max_faces = source.budget.limit() / 64;

        let mut mesh = Mesh::new();
        let mut buffer = DecoderBuffer::new(bytes).with_limits(limits);
        guarded(|| MeshDecoder::new().decode(&mut buffer, &mut mesh).map_err(|error| error.to_string()))
            .map_err(damaged)?;
        source.budget.spend_on::<[u32; 3]>(mesh.num_faces())?;
        Ok(Self { mesh, extension })
    }

    /// Nothing for a point cloud.
    pub fn triangles(&self) -> Option<Vec<u32>> {
        (self.mesh.num_faces() > 0).then(|| self.mesh.faces().iter().flatten().map(|point| point.0).collect())
    }

    /// Nothing if the attribute was left uncompressed.
    pub fn attribute(&self, source: &Source, name: &str, accessor: &Accessor) -> Fallible<Option<Numbers>> {
        let Some(id) = self.extension.attributes.get(name) else { return Ok(None) };
        let attribute = self.mesh.attribute_by_unique_id(*id).ok_or_else(|| damaged(format!("it has no {name}")))?;
        let (count, width) = (self.mesh.num_points(), usize::from(attribute.num_components()).max(1));
        source.budget.spend_on::<f32>(count.saturating_mul(width))?;
        let values = guarded(|| Ok(attribute.read_f32s(count, width))).map_err(damaged)?;
        Ok(Some(Numbers::new(values, width, accessor.one().filter(|_| attribute.data_type().is_integral()))))
    }
}

fn damaged(cause: String) -> String {
    format!(
        "its KHR_draco_mesh_compression data cannot be decoded ({cause}). \
         Export it again, without Draco compression if this persists"
    )
}
