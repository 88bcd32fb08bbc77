//! Materials, lights, scenery and image quality.
