// A library: shaders use these functions by naming this file in an `include` line.

// Rows of ripples, from -1 to 1. Three waves of unrelated lengths never line up the same way twice.
fn swell(at: vec2<f32>, clock: f32) -> f32 {
    let long = sin(at.y + clock + 1.3 * sin(at.x * 0.9 - clock * 0.3));
    let middle = sin(at.y * 2.3 - clock * 1.3 + 1.7 * sin(at.x * 1.7 + 2.0));
    let short = sin(at.y * 4.1 + clock * 1.9 + at.x * 2.9);
    return long * 0.5 + middle * 0.33 + short * 0.17;
}

// Rings that spread from a point and die away, from -1 to 1. `offset` is measured in the widest ring's radius.
fn rings(offset: vec2<f32>, clock: f32) -> f32 {
    let away = length(offset);
    return sin(away * 22.0 - clock * 2.5) * smoothstep(0.0, 0.2, away) * (1.0 - smoothstep(0.2, 1.0, away));
}
