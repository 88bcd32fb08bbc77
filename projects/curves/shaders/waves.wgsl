// The cosines that every shader in this project is made of.

const TURN: f32 = 6.2831853;

// From 1 down to 0 and back, once for each whole step of `turns`.
fn wave(turns: f32) -> f32 {
    return 0.5 + 0.5 * cos(turns * TURN);
}

// Three waves that slide past one another, which is enough to hide that they repeat.
// `mixture` is the share of the wide, middling and narrow ones. Whole-number counts close up round a ring.
fn streaks(across: f32, clock: f32, mixture: vec3<f32>) -> f32 {
    let waves = vec3(wave(across * 3.0 + clock * 0.31), wave(across * 7.0 - clock * 0.47), wave(across * 16.0 + clock * 0.73));
    return dot(waves * waves * waves, mixture) / max(mixture.x + mixture.y + mixture.z, 0.001);
}
