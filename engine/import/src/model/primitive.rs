//! One glTF primitive as a surface.

use bytemuck::Zeroable;
use diorama_assets::{Influence, MorphDelta, Surface, Topology, Vertex};
use glam::Vec3;

use super::accessor::Numbers;
use super::buffers::Source;
use super::document::Primitive;
use super::draco::DracoMesh;
use super::influences::Influences;
use super::materials::{Material, Materials};
use super::{geometry, item, tangents};
use crate::Fallible;

/// What moves the vertices of a mesh.
#[derive(Clone, Copy)]
pub struct Deformation {
    /// Of the smallest skin that it is used with.
    pub joint_count: Option<usize>,
    pub morph_count: usize,
}

/// Gives the surface, unless there is nothing to draw, and notes on what had to be mended.
pub fn convert(
    source: &Source,
    primitive: &Primitive,
    materials: &Materials,
    deformation: Deformation,
) -> Fallible<(Option<Surface>, Vec<&'static str>)> {
    let material = materials.get(primitive.material)?;
    let draco = primitive.extensions.draco.as_ref().map(|draco| DracoMesh::decode(source, draco)).transpose()?;
    let mut reader = Reader { source, primitive, draco, count: None, notes: Vec::new() };
    let Some(positions) = reader.attribute("POSITION")? else {
        return Ok((None, vec!["a part without positions is left out"]));
    };
    reader.count = Some(positions.count());
    let vertices = reader.vertices(&positions, material)?;
    let (topology, indices) = reader.indices(vertices.len())?;
    if indices.is_empty() {
        return Ok((None, reader.notes));
    }

    let has = |name: &str| primitive.attributes.contains_key(name);
    let can_be_lit = has("NORMAL") || topology == Topology::Triangles;
    let mut surface = Surface {
        topology,
        influences: reader.influences(vertices.len(), deformation.joint_count)?,
        morphs: reader.morphs(vertices.len(), deformation.morph_count)?,
        material: if can_be_lit { &material.reference } else { &material.unshaded_reference }.clone(),
        vertices,
        indices,
    };
    if topology == Topology::Triangles && !has("NORMAL") {
        geometry::shade_flat(&mut surface, &source.budget)?;
    }
    // glTF says that tangents count only beside the normals that they were made for.
    if !(has("NORMAL") && has("TANGENT")) {
        match material.tangent_uv_set.filter(|_| topology == Topology::Triangles) {
            Some(uv_set) => tangents::mikktspace(&mut surface, uv_set, &source.budget)?,
            None => tangents::approximate(&mut surface),
        }
    }
    Ok((Some(surface), reader.notes))
}

struct Reader<'a> {
    source: &'a Source<'a>,
    primitive: &'a Primitive,
    draco: Option<DracoMesh<'a>>,
    /// Of vertices, once the positions are read.
    count: Option<usize>,
    notes: Vec<&'static str>,
}

impl Reader<'_> {
    fn attribute(&self, name: &str) -> Fallible<Option<Numbers>> {
        let Some(&index) = self.primitive.attributes.get(name) else { return Ok(None) };
        let accessor = item(&self.source.document.accessors, index, "accessor")?;
        let unpacked = self.draco.as_ref().map(|draco| draco.attribute(self.source, name, accessor)).transpose()?;
        self.one_per_vertex(name, unpacked.flatten().map_or_else(|| self.source.numbers(index), Ok)?).map(Some)
    }

    fn one_per_vertex(&self, name: &str, numbers: Numbers) -> Fallible<Numbers> {
        match self.count {
            Some(count) if numbers.count() < count => {
                Err(format!("{name} has {} values for {count} vertices", numbers.count()))
            }
            _ => Ok(numbers),
        }
    }

    fn vertices(&self, positions: &Numbers, material: &Material) -> Fallible<Vec<Vertex>> {
        self.source.budget.spend_on::<Vertex>(positions.count())?;
        let mut vertices: Vec<Vertex> =
            positions.elements([0.0; 3]).map(|position| Vertex { position, ..Vertex::default() }).collect();
        let [first, second] = material.uv_sets.0.map(|set| self.attribute(&format!("TEXCOORD_{set}")));

        fill(&mut vertices, self.attribute("NORMAL")?, [0.0; 3], |vertex, normal| {
            vertex.normal = Vec3::from(normal).normalize_or(Vec3::Y).into();
        });
        fill(&mut vertices, self.attribute("TANGENT")?, [1.0; 4], |vertex, [x, y, z, sign]| {
            tangents::assign(vertex, Vec3::new(x, y, z), sign);
        });
        // With one set, a map that asks for the second still shows.
        fill(&mut vertices, first?, [0.0; 2], |vertex, uv| [vertex.uv, vertex.uv1] = [uv; 2]);
        fill(&mut vertices, second?, [0.0; 2], |vertex, uv| vertex.uv1 = uv);
        fill(&mut vertices, self.attribute("COLOR_0")?, [1.0; 4], |vertex, color| {
            vertex.color = color.map(|channel| (channel * 65535.0 + 0.5) as u16);
        });
        Ok(vertices)
    }

    fn indices(&self, vertex_count: usize) -> Fallible<(Topology, Vec<u32>)> {
        let (topology, indices) = match self.draco.as_ref().and_then(DracoMesh::triangles) {
            Some(triangles) => (Topology::Triangles, triangles),
            None => {
                let order = match self.primitive.indices {
                    Some(accessor) => self.source.indices(accessor)?,
                    None => (0..vertex_count as u32).collect(),
                };
                geometry::to_list(self.primitive.mode, order)?
            }
        };
        match indices.iter().find(|index| **index as usize >= vertex_count) {
            Some(index) => Err(format!("the index {index} is beyond its {vertex_count} vertices")),
            None => Ok((topology, indices)),
        }
    }

    fn influences(&mut self, vertex_count: usize, joint_count: Option<usize>) -> Fallible<Vec<Influence>> {
        let Some(joint_count) = joint_count else { return Ok(Vec::new()) };
        let mut influences = None;
        for set in 0.. {
            let joints = self.attribute(&format!("JOINTS_{set}"))?;
            let Some((joints, weights)) = joints.zip(self.attribute(&format!("WEIGHTS_{set}"))?) else { break };
            influences.get_or_insert_with(|| Influences::new(vertex_count, joint_count)).add(&joints, &weights);
        }
        let Some(influences) = influences else { return Ok(Vec::new()) };
        if influences.has_strays {
            self.notes.push("weights for joints that the skin does not have are left out");
        }
        Ok(influences.normalised())
    }

    fn morphs(&self, vertex_count: usize, morph_count: usize) -> Fallible<Vec<MorphDelta>> {
        self.source.budget.spend_on::<MorphDelta>(vertex_count.saturating_mul(morph_count))?;
        let mut morphs = vec![MorphDelta::zeroed(); vertex_count * morph_count];
        for (deltas, target) in morphs.chunks_mut(vertex_count).zip(&self.primitive.targets) {
            // A target can only move an attribute that the primitive has.
            let read = |name: &str| {
                let accessor = target.get(name).filter(|_| self.primitive.attributes.contains_key(name));
                accessor.map(|index| self.one_per_vertex(name, self.source.numbers(*index)?)).transpose()
            };
            fill(deltas, read("POSITION")?, [0.0; 3], |delta, position| delta.position = position);
            fill(deltas, read("NORMAL")?, [0.0; 3], |delta, normal| delta.normal = normal);
            fill(deltas, read("TANGENT")?, [0.0; 3], |delta, tangent| delta.tangent = tangent);
        }
        Ok(morphs)
    }
}

fn fill<T, const N: usize>(items: &mut [T], from: Option<Numbers>, padding: [f32; N], set: impl Fn(&mut T, [f32; N])) {
    if let Some(numbers) = from {
        items.iter_mut().zip(numbers.elements(padding)).for_each(|(item, element)| set(item, element));
    }
}
