use super::rig::Measure::{Departure, Movement, Of};
use super::rig::{Rig, VIEWS, red_spot, sheet, subject};
use crate::photo::is_green;

/// A card over a floor, with a green bar that can be slid in front of it.
fn rig() -> Rig {
    let nodes = [
        sheet("Floor", "(0, -0.5, 0)", "(0, 0, 0)", "(5, 1, 5)", r#""texture": $PICTURE"#),
        sheet("Bar", "($BAR, 1, 0)", "(0, 0, 0)", "(0.3, 1, 4)", r##""base_color": "#00ff00""##),
        subject("Plane", "scale: (4, 1, 4)", ""),
    ];
    Rig::new("heat-haze", &nodes, "$PICTURE=dot.png $BAR=50")
}

const PUSHED: &str = "distortion_map=plus-u.png mask_texture=white.png";

#[test]
fn shifts_the_scene_against_the_map_by_display_pixels() {
    let mut rig = rig();
    // 12 pixels are an eighth of the picture.
    for view in VIEWS {
        for (map, expected) in [("plus-u", [37.5, 50.0]), ("plus-v", [50.0, 37.5]), ("still", [50.0, 50.0])] {
            let spot = red_spot(&rig.draw(&format!("{view} {PUSHED} distortion_map={map}.png")));
            assert!(spot.distance(expected.into()) < 1.0, "{view} {map}: {spot}");
        }
    }
}

#[test]
fn leaves_what_is_in_front_straight() {
    let mut rig = rig();
    let [calm, hot] = [0, 20].map(|pixels| rig.draw(&format!("{PUSHED} $BAR=0.8 distortion_pixels={pixels}")));
    assert_eq!(hot.share(is_green), calm.share(is_green));
    assert_eq!(hot.centre_of(is_green), calm.centre_of(is_green));
}

#[test]
fn wavers_by_itself_with_no_map() {
    let mut rig = rig();
    let [now, soon] = ["0", "0.1"].map(|clock| rig.draw(&format!("$PICTURE=stripes.png $CLOCK={clock}")));
    assert!(now.difference(&soon) > 3.0);
}

#[test]
fn parameters() {
    const SCROLLED: &str = r#"(image:"stripes.png",scroll:(0,0.5))"#;
    let leftward = || Of(|photo| 50.0 - red_spot(photo).x);
    rig().check(&[
        ("distortion_map", PUSHED, "minus-u.png", "plus-u.png", leftward()),
        ("distortion_map", PUSHED, "stripes.png", SCROLLED, Movement),
        ("mask_texture", PUSHED, "clear.png", "white.png", leftward()),
        ("distortion_pixels", PUSHED, "4", "20", leftward()),
        ("opacity", PUSHED, "0.2", "1", Departure("distortion_pixels=0")),
        ("base_color", PUSHED, "#ffffff30", "#ffffffff", Departure("distortion_pixels=0")),
        ("soft_distance", PUSHED, "3", "0", leftward()),
    ]);
}
