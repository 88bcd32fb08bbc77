//! Stores a list of plain numbers as its bytes, which loads at the speed of a copy.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<T: Pod, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(items))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes = <&[u8]>::deserialize(deserializer)?;
    if bytes.len() % size_of::<T>() != 0 {
        return Err(D::Error::custom("a list ends in the middle of an item"));
    }
    Ok(bytemuck::pod_collect_to_vec(bytes))
}
