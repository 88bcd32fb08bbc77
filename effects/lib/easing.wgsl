// Easing curves. Each takes progress from 0 to 1, holds still outside that range, and runs from 0 to 1.

/// Starts gently, along a quarter of a wave.
fn ease_in_sine(t: f32) -> f32 {
    return 1.0 - cos(saturate(t) * 1.57079633);
}

/// Stops gently, along a quarter of a wave.
fn ease_out_sine(t: f32) -> f32 {
    return 1.0 - ease_in_sine(1.0 - t);
}

/// Starts and stops gently, like a pendulum.
fn ease_in_out_sine(t: f32) -> f32 {
    return 0.5 * (ease_in_sine(2.0 * t) + ease_out_sine(2.0 * t - 1.0));
}

/// Gathers speed evenly, like a dropped stone.
fn ease_in_quad(t: f32) -> f32 {
    return saturate(t) * saturate(t);
}

/// Loses speed evenly, like a stone thrown upwards.
fn ease_out_quad(t: f32) -> f32 {
    return 1.0 - ease_in_quad(1.0 - t);
}

/// Speeds up evenly, then slows down evenly.
fn ease_in_out_quad(t: f32) -> f32 {
    return 0.5 * (ease_in_quad(2.0 * t) + ease_out_quad(2.0 * t - 1.0));
}

/// Starts slowly and ends fast.
fn ease_in_cubic(t: f32) -> f32 {
    return ease_in_quad(t) * saturate(t);
}

/// Starts fast and settles slowly.
fn ease_out_cubic(t: f32) -> f32 {
    return 1.0 - ease_in_cubic(1.0 - t);
}

/// Lingers at both ends and hurries between them.
fn ease_in_out_cubic(t: f32) -> f32 {
    return 0.5 * (ease_in_cubic(2.0 * t) + ease_out_cubic(2.0 * t - 1.0));
}

/// Barely moves, then shoots away.
fn ease_in_expo(t: f32) -> f32 {
    return (exp2(10.0 * saturate(t)) - 1.0) / 1023.0;
}

/// Shoots away, then creeps to its end.
fn ease_out_expo(t: f32) -> f32 {
    return 1.0 - ease_in_expo(1.0 - t);
}

/// Snaps across in the middle.
fn ease_in_out_expo(t: f32) -> f32 {
    return 0.5 * (ease_in_expo(2.0 * t) + ease_out_expo(2.0 * t - 1.0));
}

/// Draws back below 0 before it sets off.
fn ease_in_back(t: f32) -> f32 {
    return ease_in_quad(t) * (2.70158 * saturate(t) - 1.70158);
}

/// Overshoots 1 and comes back.
fn ease_out_back(t: f32) -> f32 {
    return 1.0 - ease_in_back(1.0 - t);
}

/// Draws back first and overshoots last.
fn ease_in_out_back(t: f32) -> f32 {
    return 0.5 * (ease_in_back(2.0 * t) + ease_out_back(2.0 * t - 1.0));
}

/// Swings wider and wider, then lets go.
fn ease_in_elastic(t: f32) -> f32 {
    return ease_in_expo(t) * cos((1.0 - saturate(t)) * 20.943951);
}

/// Springs past 1 and wobbles to rest.
fn ease_out_elastic(t: f32) -> f32 {
    return 1.0 - ease_in_elastic(1.0 - t);
}

/// Winds up, springs across and wobbles to rest.
fn ease_in_out_elastic(t: f32) -> f32 {
    return 0.5 * (ease_in_elastic(2.0 * t) + ease_out_elastic(2.0 * t - 1.0));
}

/// Hops higher and higher, then leaps.
fn ease_in_bounce(t: f32) -> f32 {
    // Each arc is a parabola, and the highest at this moment is the one in use.
    let from_top = (1.0 - saturate(t)) * 2.75 - vec4(0.0, 1.5, 2.25, 2.625);
    let arcs = vec4(1.0, 0.25, 0.0625, 0.015625) - from_top * from_top;
    return max(max(arcs.x, arcs.y), max(arcs.z, arcs.w));
}

/// Lands on 1 and bounces three times.
fn ease_out_bounce(t: f32) -> f32 {
    return 1.0 - ease_in_bounce(1.0 - t);
}

/// Hops, leaps across and bounces.
fn ease_in_out_bounce(t: f32) -> f32 {
    return 0.5 * (ease_in_bounce(2.0 * t) + ease_out_bounce(2.0 * t - 1.0));
}

/// Like `smoothstep(0.0, 1.0, t)`, but with no jolt in its acceleration either.
fn ease_smoother(t: f32) -> f32 {
    let x = saturate(t);
    return x * x * x * (x * (x * 6.0 - 15.0) + 10.0);
}

/// Turns a running clock into progress that goes from 0 to 1 and back every two units, for any curve above.
fn ease_ping_pong(t: f32) -> f32 {
    return 1.0 - abs(fract(t * 0.5) * 2.0 - 1.0);
}
