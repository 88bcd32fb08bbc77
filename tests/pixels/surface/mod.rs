//! The surface effects that style a solid mesh.
