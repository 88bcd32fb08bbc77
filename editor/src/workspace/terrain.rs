//! The brushes that sculpt and paint a terrain, by editing its two images.

use diorama_assets::{Heightfield, PixelFormat, Texture};
use diorama_scene::Slot;
use diorama_scene::components::Terrain;
use diorama_schema::AssetRef;
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{FieldChange, Workspace};
use crate::documents::{Content, DocumentId, Edit, TILE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BrushKind {
    Raise,
    Lower,
    Smooth,
    Flatten,
    Paint(usize),
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub kind: BrushKind,
    /// In the terrain's own metres.
    pub radius: f32,
    pub strength: f32,
}

impl Workspace {
    /// One moment of a stroke. The points are where it began, was last and is now, in the terrain's space.
    pub fn brush(&mut self, slot: Slot, brush: Brush, [began, from, to]: [Vec3; 3], seconds: f32) {
        let is_paint = matches!(brush.kind, BrushKind::Paint(_));
        let label = if is_paint { "Paint terrain" } else { "Sculpt terrain" };
        let Some(terrain) = self.world().and_then(|world| world.component::<Terrain>(slot)) else { return };
        let Some(document) = self.editable_map(label, slot, &terrain, is_paint) else { return };
        let Content::Image(before) = &self.documents[document].content else { return };
        let field = Heightfield::new(&terrain, Some(before));
        let pixel = |place: Vec2| {
            ((place / field.size + 0.5) * field.quads().as_vec2()).as_uvec2().min(UVec2::from(before.size) - 1)
        };
        let (from, to) = (from.xz(), to.xz());
        let first = pixel(from.min(to) - brush.radius);
        let last = (pixel(from.max(to) + brush.radius) + 1).min(UVec2::from(before.size) - 1);
        // A quick stroke leaves a mark too, so each radius of travel counts as some time spent.
        let seconds = seconds.max((from.distance(to) / brush.radius).min(2.0) * 0.1);

        let mut after = before.clone();
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let point = field.point(UVec2::new(x, y).as_ivec2()).xz();
            let along = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0);
            let nearness = (1.0 - point.distance(from.lerp(to, along)) / brush.radius).max(0.0);
            let force = nearness * nearness * (3.0 - 2.0 * nearness) * brush.strength * seconds;
            let (old, pull) = (before.texel(x, y), (force * 12.0).min(1.0));
            let lift = Vec4::X * force * brush.radius * 1.5 / terrain.height.abs().max(0.01);
            let around = [(0, 1), (2, 1), (1, 0), (1, 2)]
                .map(|(across, down)| before.texel((x + across).saturating_sub(1), (y + down).saturating_sub(1)));
            let new = match brush.kind {
                BrushKind::Raise => old + lift,
                BrushKind::Lower => old - lift,
                BrushKind::Smooth => old.lerp(around.iter().sum::<Vec4>() / 4.0, (pull * 4.0).min(1.0)),
                BrushKind::Flatten => old.lerp(Vec4::splat(began.y / terrain.height), pull),
                BrushKind::Paint(layer) => old.lerp(Vec4::AXES[layer], pull),
            };
            after.set_texel(x, y, new.clamp(Vec4::ZERO, Vec4::ONE));
        }
        let tiles = before.pixels.chunks(TILE).zip(after.pixels.chunks(TILE)).enumerate();
        let edits = tiles
            .filter(|(_, (old, new))| old != new)
            .map(|(index, (_, new))| Edit::Pixels(index * TILE, new.to_vec()));
        self.edit(label, document, edits.collect());
    }

    /// The document for one of a terrain's maps. If it has none, or one that could not be saved without loss, it gets a new PNG.
    fn editable_map(&mut self, label: &str, slot: Slot, terrain: &Terrain, is_paint: bool) -> Option<DocumentId> {
        let (map, field, format, blank) = match is_paint {
            true => (&terrain.splat_map, "splat_map", PixelFormat::Rgba8, Vec4::X),
            false => (&terrain.height_map, "height_map", PixelFormat::Gray16, Vec4::ZERO),
        };
        let mut path = self.project.assets.path(map).to_string();
        if self.project.is_cooking(&path) && self.documents.find(&path).is_none() {
            return None;
        }
        let source = self.project.assets.texture(map);
        if !(map.part.is_empty()
            && path.to_lowercase().ends_with(".png")
            && source.is_some_and(|image| image.format == format))
        {
            let size = source.map_or([257; 2], |image| image.size);
            let mut image = Texture {
                format,
                ..Texture::rgba8(size, vec![0; size[0] as usize * size[1] as usize * format.bytes()])
            };
            for (x, y) in (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (x, y))) {
                image.set_texel(x, y, source.map_or(blank, |source| source.texel(x, y)));
            }
            path = self.unused_path(
                "terrain",
                &format!("{} {}", self.world()?.name(slot), field.replace('_', " ")),
                "png",
            );
            self.write_file(&path, &diorama_import::encode_png(&image).ok()?).then_some(())?;
            self.requests.reveal_asset = None;
            self.project.wait_for(&path);
            let reference: AssetRef = self.project.reference(&path);
            self.set_fields(label, [(slot, FieldChange::set(format!("Terrain.{field}").as_str(), reference))]);
        }
        self.documents.open(&self.project, &path).map_err(|problem| self.fail(problem)).ok()
    }
}
