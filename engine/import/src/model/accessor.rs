//! Reads accessors: packed, interleaved, sparse or with no data at all.

use super::buffers::Source;
use super::document::{Accessor, Shape};
use super::item;
use crate::Fallible;

/// Elements of `width` finite numbers each.
pub struct Numbers {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Numbers {
    /// `one` is the stored number that stands for 1, if they are normalised.
    pub fn new(mut values: Vec<f32>, width: usize, one: Option<f32>) -> Self {
        match one {
            Some(one) => values.iter_mut().for_each(|value| *value = (*value / one).max(-1.0)),
            None => values.iter_mut().for_each(|value| *value = finite(*value)),
        }
        Self { values, width }
    }

    pub fn count(&self) -> usize {
        self.values.len() / self.width
    }

    /// Components that the file lacks come from `fill`, and extra ones are dropped.
    pub fn elements<const N: usize>(&self, fill: [f32; N]) -> impl Iterator<Item = [f32; N]> {
        let widen = move |element: &[f32]| std::array::from_fn(|at| element.get(at).copied().unwrap_or(fill[at]));
        self.values.chunks_exact(self.width).map(widen)
    }
}

pub fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

#[derive(Clone, Copy)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn from_code(code: u32) -> Fallible<Self> {
        Ok(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return Err(format!("{code} is not a component type")),
        })
    }

    fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    fn largest(self) -> Option<f32> {
        match self {
            Self::I8 => Some(127.0),
            Self::U8 => Some(255.0),
            Self::I16 => Some(32767.0),
            Self::U16 => Some(65535.0),
            Self::U32 => Some(u32::MAX as f32),
            Self::F32 => None,
        }
    }

    /// A double holds every type exactly.
    #[inline]
    fn read(self, bytes: &[u8]) -> f64 {
        match self {
            Self::I8 => bytes[0].cast_signed().into(),
            Self::U8 => bytes[0].into(),
            Self::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
            Self::U32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
            Self::F32 => f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        }
    }
}

/// Where `count` elements lie in a buffer view.
#[derive(Clone, Copy)]
struct Run {
    view: usize,
    offset: usize,
    count: usize,
    width: usize,
    component: Component,
}

impl Accessor {
    fn width(&self) -> Fallible<usize> {
        match self.shape {
            Shape::Scalar => Ok(1),
            Shape::Vec2 => Ok(2),
            Shape::Vec3 => Ok(3),
            Shape::Vec4 => Ok(4),
            Shape::Mat4 => Ok(16),
            Shape::Other => Err("its type does not suit its use".into()),
        }
    }

    /// The stored number that stands for 1, if this holds normalised integers.
    pub fn one(&self) -> Option<f32> {
        Component::from_code(self.component_type).ok()?.largest().filter(|_| self.normalized)
    }
}

impl Source<'_> {
    pub fn numbers(&self, index: usize) -> Fallible<Numbers> {
        let accessor = item(&self.document.accessors, index, "accessor")?;
        let values = self.read(accessor, |value| value as f32).map_err(|cause| format!("accessor {index}: {cause}"))?;
        Ok(Numbers::new(values, accessor.width()?, accessor.one()))
    }

    pub fn indices(&self, index: usize) -> Fallible<Vec<u32>> {
        let accessor = item(&self.document.accessors, index, "accessor")?;
        self.read(accessor, |value| value as u32).map_err(|cause| format!("accessor {index}: {cause}"))
    }

    fn read<T: Copy + Default>(&self, accessor: &Accessor, convert: impl Fn(f64) -> T + Copy) -> Fallible<Vec<T>> {
        let (count, width) = (accessor.count, accessor.width()?);
        let component = Component::from_code(accessor.component_type)?;
        let mut values = match accessor.buffer_view {
            Some(view) => {
                self.read_run(Run { view, offset: accessor.byte_offset, count, width, component }, convert)?
            }
            None => {
                self.budget.spend_on::<T>(count.saturating_mul(width))?;
                vec![T::default(); count * width]
            }
        };
        let Some(sparse) = &accessor.sparse else { return Ok(values) };

        let (view, offset, count) = (sparse.values.buffer_view, sparse.values.byte_offset, sparse.count);
        let replacements = self.read_run(Run { view, offset, count, width, component }, convert)?;
        let (view, offset) = (sparse.indices.buffer_view, sparse.indices.byte_offset);
        let component = Component::from_code(sparse.indices.component_type)?;
        let places = self.read_run(Run { view, offset, count, width: 1, component }, |place| place as usize)?;
        for (place, replacement) in places.into_iter().zip(replacements.chunks_exact(width)) {
            let element = values.chunks_exact_mut(width).nth(place).ok_or("a sparse index is out of range")?;
            element.copy_from_slice(replacement);
        }
        Ok(values)
    }

    fn read_run<T>(&self, run: Run, convert: impl Fn(f64) -> T) -> Fallible<Vec<T>> {
        let Run { view, offset, count, width, component } = run;
        let Some(last) = count.checked_sub(1) else { return Ok(Vec::new()) };
        let bytes = self.view(view)?;
        let size = width * component.size();
        let stride = self.document.buffer_views[view].byte_stride.max(size);
        let length = last.saturating_mul(stride).saturating_add(size);
        let bytes =
            bytes.get(offset..).and_then(|rest| rest.get(..length)).ok_or("it runs past the end of its data")?;

        self.budget.spend_on::<T>(count * width)?;
        let mut values = Vec::with_capacity(count * width);
        for element in bytes.chunks(stride) {
            values.extend(element[..size].chunks_exact(component.size()).map(|bytes| convert(component.read(bytes))));
        }
        Ok(values)
    }
}
