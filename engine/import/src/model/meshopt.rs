//! Buffer views compressed with meshoptimizer. Its C++ trusts strides and counts, so they are checked here.

use bytemuck::Pod;

use super::document::Meshopt;
use crate::Fallible;

pub fn decode(view: &Meshopt, packed: &[u8]) -> Fallible<Vec<u8>> {
    let (count, stride) = (view.count, view.byte_stride);
    let unpacked = match (view.mode.as_str(), stride) {
        ("ATTRIBUTES", _) => attributes(packed, count, stride)
            .and_then(|words| unfilter(words, view.filter.as_deref().unwrap_or("NONE"), stride))
            .map(to_bytes),
        ("TRIANGLES", _) if !count.is_multiple_of(3) => None,
        ("TRIANGLES", 2) => meshopt::decode_index_buffer::<u16>(packed, count).ok().map(to_bytes),
        ("TRIANGLES", 4) => meshopt::decode_index_buffer::<u32>(packed, count).ok().map(to_bytes),
        ("INDICES", 2) => meshopt::decode_index_sequence::<u16>(packed, count).ok().map(to_bytes),
        ("INDICES", 4) => meshopt::decode_index_sequence::<u32>(packed, count).ok().map(to_bytes),
        _ => None,
    };
    unpacked.ok_or_else(|| {
        "its EXT_meshopt_compression data is damaged. Export it again, without compression if this persists".into()
    })
}

fn to_bytes<T: Pod>(items: Vec<T>) -> Vec<u8> {
    bytemuck::cast_slice(&items).to_vec()
}

#[derive(Clone)]
#[repr(transparent)]
struct Element<const WORDS: usize>([u32; WORDS]);

impl<const WORDS: usize> Default for Element<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

fn elements<const WORDS: usize>(packed: &[u8], count: usize) -> Option<Vec<u32>> {
    let elements = meshopt::decode_vertex_buffer::<Element<WORDS>>(packed, count).ok()?;
    Some(elements.into_iter().flat_map(|element| element.0).collect())
}

/// The safe binding takes the stride from a type, so each legal stride needs its own call.
fn attributes(packed: &[u8], count: usize, stride: usize) -> Option<Vec<u32>> {
    macro_rules! by_stride {
        ($($words:literal)*) => {
            match (stride / 4, stride % 4) {
                $(($words, 0) => elements::<$words>(packed, count),)*
                _ => None,
            }
        };
    }
    by_stride!(
        1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
        33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64
    )
}

fn unfilter(mut words: Vec<u32>, filter: &str, stride: usize) -> Option<Vec<u32>> {
    match (filter, stride) {
        ("NONE", _) => {}
        ("OCTAHEDRAL", 4) => meshopt::decode_filter_oct::<i8>(bytemuck::cast_slice_mut(&mut words)),
        ("OCTAHEDRAL", 8) => meshopt::decode_filter_oct::<i16>(bytemuck::cast_slice_mut(&mut words)),
        ("QUATERNION", 8) => meshopt::decode_filter_quat(bytemuck::cast_slice_mut(&mut words)),
        ("EXPONENTIAL", _) => meshopt::decode_filter_exp::<1>(bytemuck::cast_slice_mut(&mut words)),
        ("COLOR", 4) => meshopt::decode_filter_color::<u8>(bytemuck::cast_slice_mut(&mut words)),
        ("COLOR", 8) => meshopt::decode_filter_color::<u16>(bytemuck::cast_slice_mut(&mut words)),
        _ => return None,
    }
    Some(words)
}
