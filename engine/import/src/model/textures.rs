//! A model's images, as one `texture/` part for each pairing of an image with a sampler.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use diorama_assets::{Asset, Texture};
use diorama_scene::{ColorSpace, Filter, ImportSettings, Wrap};
use diorama_schema::{AssetRef, Name, split_path};
use rayon::prelude::*;

use super::buffers::Source;
use super::document::{self, Sampler};
use super::names::Names;
use super::{item, uri};
use crate::Fallible;
use crate::texture::{self, Exif};

pub struct Textures<'a> {
    source: &'a Source<'a>,
    names: Names,
    parts: Vec<(AssetRef, Texture)>,
    /// The part for each of the file's textures, unless its image is unusable.
    part_of: Vec<Option<usize>>,
    /// Generated parts, by the part that they came from and the bits of their glossiness factor.
    roughness_parts: HashMap<(usize, u32), usize>,
}

impl<'a> Textures<'a> {
    pub fn decode(source: &'a Source<'a>, warnings: &mut Vec<String>) -> Self {
        let document = source.document;
        let mut images = decode_images(source, warnings);

        let mut pairings = Vec::new();
        let mut part_by_pairing = HashMap::new();
        let mut pair = |texture: &'a document::Texture| {
            let image = candidates(texture).find(|image| images.contains_key(image))?;
            let sampler = texture.sampler.and_then(|index| document.samplers.get(index));
            let settings = settings(sampler.unwrap_or(&Sampler::default()));
            Some(*part_by_pairing.entry((image, settings)).or_insert_with(|| {
                pairings.push((image, settings, label(&document.images[image]).or_else(|| texture.name.clone())));
                pairings.len() - 1
            }))
        };
        let part_of = document.textures.iter().map(&mut pair).collect();

        let mut names = Names::default();
        let given = pairings.iter().map(|(_, _, label)| label.as_deref());
        let labels = names.claim_all(given, |part| format!("Image {}", pairings[part].0));
        let last_use: HashMap<usize, usize> = pairings.iter().enumerate().map(|(part, pair)| (pair.0, part)).collect();
        let parts = pairings.iter().zip(labels).enumerate().map(|(part, (&(image, settings, _), label))| {
            let pixels = if last_use[&image] == part { images.remove(&image) } else { images.get(&image).cloned() };
            let pixels = pixels.expect("an image is kept until its last use");
            (source.reference("texture", &label), Texture { settings, ..pixels })
        });
        Self { source, names, parts: parts.collect(), part_of, roughness_parts: HashMap::new() }
    }

    pub fn reference(&self, texture: usize) -> Option<AssetRef> {
        Some(self.parts[(*self.part_of.get(texture)?)?].0.clone())
    }

    /// A metallic-roughness map made from the glossiness in a texture's alpha.
    pub fn roughness_from_glossiness(&mut self, texture: usize, factor: f32) -> Option<AssetRef> {
        let from = (*self.part_of.get(texture)?)?;
        if let Some(part) = self.roughness_parts.get(&(from, factor.to_bits())) {
            return Some(self.parts[*part].0.clone());
        }
        let (reference, glossiness) = &self.parts[from];
        let [width, height] = glossiness.size;
        self.source.budget.spend_on::<[u8; 4]>(width as usize * height as usize).ok()?;
        let pixel = |index: u32| {
            let roughness = 1.0 - factor * glossiness.texel(index % width, index / width).w;
            [255, (roughness * 255.0).round() as u8, 255, 255]
        };
        let pixels = (0..width * height).map(pixel).collect::<Vec<_>>().into_flattened();
        let roughness = Texture { settings: glossiness.settings, ..Texture::rgba8(glossiness.size, pixels) };

        let name = self.names.claim(&format!("{} roughness", reference.label()));
        let reference = self.source.reference("texture", &name);
        self.roughness_parts.insert((from, factor.to_bits()), self.parts.len());
        self.parts.push((reference.clone(), roughness));
        Some(reference)
    }

    pub fn into_parts(self) -> Vec<(Name, Asset)> {
        self.parts.into_iter().map(|(reference, texture)| (reference.part, Asset::Texture(Arc::new(texture)))).collect()
    }
}

/// A texture's images, best first. The last is a fallback for the others.
fn candidates(texture: &document::Texture) -> impl Iterator<Item = usize> {
    [texture.extensions.webp.source, texture.extensions.basis.source, texture.source].into_iter().flatten()
}

/// Decodes each texture's best image, then the next best of those that failed.
fn decode_images(source: &Source, warnings: &mut Vec<String>) -> BTreeMap<usize, Texture> {
    let mut images = BTreeMap::new();
    let mut failed = BTreeSet::new();
    loop {
        let best = |texture| candidates(texture).find(|image| !failed.contains(image));
        let wanted: BTreeSet<usize> =
            source.document.textures.iter().filter_map(best).filter(|image| !images.contains_key(image)).collect();
        if wanted.is_empty() {
            return images;
        }
        let results: Vec<_> = wanted.into_par_iter().map(|index| (index, decode_image(source, index))).collect();
        for (index, result) in results {
            match result {
                Ok(texture) => _ = images.insert(index, texture),
                Err(cause) => {
                    let label = source.document.images.get(index).and_then(label).unwrap_or_else(|| index.to_string());
                    warnings.push(format!("The image `{label}` is left out: {cause}."));
                    failed.insert(index);
                }
            }
        }
    }
}

fn decode_image(source: &Source, index: usize) -> Fallible<Texture> {
    let image = item(&source.document.images, index, "image")?;
    let bytes = match (image.buffer_view, &image.uri) {
        (Some(view), _) => Cow::Borrowed(source.view(view)?),
        (None, Some(uri)) => Cow::Owned(source.fetch(uri)?),
        (None, None) => return Err("it has no data".into()),
    };
    // Modelling tools lay UVs over the pixels as they are stored.
    texture::decode(&image.uri.as_deref().and_then(uri::file_path).unwrap_or_default(), &bytes, Exif::Ignore)
}

fn label(image: &document::Image) -> Option<String> {
    image.name.clone().filter(|name| !name.trim().is_empty()).or_else(|| {
        let path = uri::file_path(image.uri.as_deref()?)?;
        let (_, file) = split_path(&path);
        Some(file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_owned())
    })
}

fn settings(sampler: &Sampler) -> ImportSettings {
    const NEAREST: u32 = 9728;
    const LINEAR: u32 = 9729;
    const CLAMP_TO_EDGE: u32 = 33071;
    const MIRRORED_REPEAT: u32 = 33648;
    let wrap = |mode| match mode {
        Some(CLAMP_TO_EDGE) => Wrap::Clamp,
        Some(MIRRORED_REPEAT) => Wrap::Mirror,
        _ => Wrap::Repeat,
    };
    ImportSettings {
        color_space: ColorSpace::Auto,
        filter: if sampler.mag_filter == Some(NEAREST) { Filter::Pixels } else { Filter::Smooth },
        wrap_u: wrap(sampler.wrap_s),
        wrap_v: wrap(sampler.wrap_t),
        mipmaps: !matches!(sampler.min_filter, Some(NEAREST | LINEAR)),
    }
}
