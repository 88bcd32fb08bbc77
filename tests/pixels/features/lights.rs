//! Directional, point and spot lights, and their cookies.

use super::kit::*;
use crate::photo::is_red;
use crate::studio::Studio;

fn lit_wall(studio: &mut Studio, light: Node) -> crate::photo::Photo {
    studio.shoot(&[camera(), dark(), wall().values(MATT), light.with("Light", "shadows: false")])
}

fn lamp(z: f32, fields: &str) -> Node {
    node("Lamp").at(0.0, 0.0, z).with("Light", fields)
}

#[test]
fn a_sun_lights_by_its_colour_intensity_and_slant() {
    let mut studio = studio();
    assert_color(lit_wall(&mut studio, sun("color: '#ff8000'")).mean(), [255, 128, 0]);
    assert_near(linear(lit_wall(&mut studio, sun("intensity: 0.25")).brightness()), 0.25, 0.01);
    assert_near(linear(lit_wall(&mut studio, sun("").turned(0.0, 60.0, 0.0)).brightness()), 0.5, 0.01);
    assert_color(lit_wall(&mut studio, sun("enabled: false")).mean(), [0; 3]);
}

#[test]
fn a_point_light_falls_off_with_the_square_of_distance_and_ends_at_its_radius() {
    let mut studio = studio();
    for distance in [1.0, 2.0] {
        let photo = lit_wall(&mut studio, lamp(distance, "intensity: 0.8"));
        assert_near(linear(photo.at(0.5, 0.5).y), 0.8 / distance / distance, 0.015);
    }
    let short = lit_wall(&mut studio, lamp(0.3, "radius: 0.5, intensity: 20"));
    assert_near(short.share(|color| color.y > 2.0), 0.4 * 0.4 * std::f32::consts::FRAC_PI_4, 0.01);
}

#[test]
fn a_spot_light_fills_its_cone_and_softens_towards_its_edge() {
    let mut studio = studio();
    let [hard, soft] =
        [0, 1].map(|edge| lit_wall(&mut studio, lamp(1.0, &format!("kind: Spot, angle: 60, edge: {edge}"))));
    assert_near(hard.share(is_lit), std::f32::consts::FRAC_PI_4 / 3.0, 0.01);
    assert_near(soft.at(0.5, 0.5).y, hard.at(0.5, 0.5).y, 3.0);
    assert!(soft.at(0.72, 0.5).y < hard.at(0.72, 0.5).y - 60.0);
}

#[test]
fn each_of_hundreds_of_lights_makes_its_own_whole_pool() {
    let mut studio = studio();
    studio.size = [200, 200];
    let lamps = (0..400).map(|index| {
        let (x, y) = ((index % 20) as f32 * 0.1 - 0.95, (index / 20) as f32 * 0.1 - 0.95);
        node(&format!("Lamp {index}")).at(x, y, 0.1).with("Light", "radius: 0.11, intensity: 0.08, shadows: false")
    });
    for camera in [camera(), eye("Off").at(0.0, 0.0, 1.0).with("Camera", "fov: 90")] {
        let photo = studio.shoot(&lamps.clone().chain([camera, dark(), wall().values(MATT)]).collect::<Vec<_>>());
        assert!(photo.pixel(5, 5).y > 150.0 && photo.pixel(0, 0).y < 3.0);
        for (x, y) in (0..200).flat_map(|x| (0..200).map(move |y| (x, y))) {
            assert_near(photo.pixel(x, y).y, photo.pixel(x % 10, y % 10).y, 3.0);
        }
    }
}

#[test]
fn lights_near_and_far_along_a_floor_match_the_same_light_worked_out_by_hand() {
    let mut studio = studio();
    let places: Vec<_> =
        (0..40).map(|index| glam::Vec3::new((index % 3) as f32 * 2.0 - 2.0, 0.7, 2.0 - index as f32)).collect();
    let mut nodes = vec![eye("Off").at(0.0, 1.0, 0.0).with("Camera", "fov: 90"), dark()];
    nodes.push(shape("Floor", "Plane").sized(200.0).values(MATT));
    for (index, at) in places.iter().enumerate() {
        nodes.push(
            node(&format!("Lamp {index}"))
                .at(at.x, at.y, at.z)
                .with("Light", "radius: 3, intensity: 0.3, shadows: false"),
        );
    }
    for (place, color) in studio.shoot(&nodes).pixels().filter(|(place, _)| place.y > 0.52) {
        let point = glam::Vec3::new(place.x - 0.5, 0.0, -0.5) / (place.y - 0.5);
        let share = |lamp: &glam::Vec3| {
            let away = lamp.distance(point);
            0.3 * 0.7 / away.powi(3) * (1.0 - (away / 3.0).powi(4)).max(0.0).powi(2)
        };
        assert_near(linear(color.y), places.iter().map(share).sum(), 0.02);
    }
}

#[test]
fn a_cookie_is_projected_upright_by_every_kind_of_light() {
    let mut studio = studio();
    let cookie = "cookie: 'quarters.png'";
    for light in [sun("cookie_size: 2"), lamp(1.0, "kind: Spot, angle: 120, intensity: 2"), lamp(1.0, "intensity: 2")] {
        assert_eq!(quarters(&lit_wall(&mut studio, light.with("Light", cookie))), "RGBW");
    }
    let repeated = lit_wall(&mut studio, sun("cookie_size: 1").with("Light", cookie));
    assert!([0.35, 0.85].iter().all(|at| is_red(repeated.at(*at, *at))));
}
