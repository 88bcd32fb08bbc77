use super::rig::*;
use crate::photo::{Photo, is_blue, is_green, is_red};

/// The outline's width on the chosen card's left side, in pixels.
fn width(photo: &Photo) -> f32 {
    photo.crop(0.0..0.3, 0.45..0.55).share(is_red) * 48.0
}

#[test]
fn outlines_the_visible_part_of_the_chosen_node() {
    let chosen =
        |more| unlit("Chosen", &placed([-1.0, 0.0, 0.0], [1.0; 2]), "Quad", r##""base_color": "#00ff00""##, more);
    let others =
        card("Other", [1.5, 0.0, 0.0], [1.0; 2], "#00ff00") + &card("Screen", [-0.2, 0.0, 0.1], [1.2, 2.0], "#0000ff");
    let mut rig = Rig::new("highlight", &[chosen(""), others.clone()], "color=#ff0000 width=3");
    let plain = rig.unchanged_by(&[""]);
    assert!(is_green(seen(&plain, -1.2, 0.0)) && is_blue(seen(&plain, -0.6, 0.0)));

    rig.set = chosen(r#""Highlight": ()"#) + &others;
    assert_above(1.5, rig.with("strength=0").largest_difference(&plain));
    rig.in_every_view(|on, unstyled| {
        assert_above(1.1, (width(on) - 3.0).abs());
        assert!(is_green(seen(on, -1.2, 0.0)));
        // Nothing is drawn where the card's hidden edge is, nor round the other card.
        assert_eq!(on.crop(0.39..1.0, 0.0..1.0).share(is_red), 0.0);
        // With no style on the camera, the outline is amber.
        assert_above(unstyled.share(|color| color.abs_diff_eq([255.0, 178.0, 56.0].into(), 3.0)), 0.005);
    });
    rig.moves(&[
        ("color", "#ff0000", "#0000ff", &|p| seen(p, -1.55, 0.0).z, 200.0),
        ("width", "1", "6", &width, 4.5),
        ("strength", "0.2", "1", &|p| seen(p, -1.55, 0.0).x, 80.0),
        ("fill_opacity", "0", "0.5", &|p| seen(p, -1.2, 0.0).x, 100.0),
    ]);
    rig.assert_every_parameter_moved();
}
