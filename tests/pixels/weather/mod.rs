//! The surface effects of weather, water and whatever else reads the scene behind it.
