//! mode surface
//! title "Orb"
//! description "A ball of light. One curve turns the angle of view into a place on a gradient."
//! material-color ignored
//! unshaded
//! blend mix
//! include waves

//! param falloff: curve = [(0, 0), (0.45, 0.3), (1, 1)] tip "From the middle of the ball, on the left, to its rim. It picks from Colours."
//! param colors: gradient = [(0, "#12002ad0"), (0.35, "#6a14d8"), (0.7, "#ff4fc8"), (1, "#ffe8f8")] label "Colours" tip "Alpha lets the scene show through."
//! param brightness: float = 4 range 1 12 tip "How far past white the end of the gradient shines."
//! group "Swirl"
//! param swirl: float = 0.4 range 0 1 label "Amount" tip "How far the bands push the colours towards the rim's."
//! param bands: float = 4 range 1 16 tip "How many there are from top to bottom."
//! param speed: float = 0.25 range -2 2 tip "A negative speed runs the bands the other way."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    // 0 where the surface faces the camera and 1 where it turns away.
    let rim = 1.0 - abs(frag.facing);

    // Level bands, bent by two more waves.
    let p = frag.position;
    let clock = time() * speed();
    let bend = wave(p.x * 1.3 + p.z * 0.7 + clock) + 0.6 * wave(p.z * 1.7 - p.x * 2.1 + p.y - clock * 0.7);
    let band = pow(wave((p.y + bend * 0.22) * bands() - clock), 5.0);

    let along = mix(saturate(falloff(rim)), 1.0, band * swirl());
    let color = colors(along);
    s.color = color.rgb * mix(1.0, brightness(), along * along);
    s.alpha = color.a;
    return s;
}
