use super::rig::*;

fn rig_with_tables() -> Rig {
    let mut rig = Rig::new("lut-grade", &chart(), "");
    let mut strip = |path, look: fn([u8; 3]) -> [u8; 3]| {
        rig.studio.image(path, [256, 16], |x, y| {
            let [r, g, b] = look([(x * 256.0) as u8 % 16, (y * 16.0) as u8, (x * 16.0) as u8].map(|step| step * 17));
            [r, g, b, 255]
        });
    };
    strip("identity.png", |color| color);
    strip("negative.png", |color| color.map(|channel| 255 - channel));
    strip("turned.png", |[r, g, b]| [b, r, g]);
    rig.studio.image("photo.png", [40, 30], |_, _| [255, 0, 255, 255]);
    // Red changes fastest in a .cube file.
    let rows = (0..27_u8).map(|row| [row / 9, row % 3, row / 3 % 3].map(|step| (f32::from(step) / 2.0).to_string()));
    let rows: Vec<_> = rows.map(|row| row.join(" ")).collect();
    rig.studio.file("turned.cube", format!("LUT_3D_SIZE 3\n{}\n", rows.join("\n")));
    rig
}

#[test]
fn looks_colours_up_in_strips_and_cube_files() {
    let mut rig = rig_with_tables();
    assert_shows_chart(&rig.unchanged_by(&["", "lut=identity.png", "lut=negative.png strength=0", "lut=photo.png"]));
    assert_near(seen(&rig.with("lut=negative.png"), -1.0, 0.5), [63.0, 207.0, 207.0], 1.5);
    for table in ["lut=turned.png", "lut=turned.cube"] {
        let turned = rig.with(table);
        assert_near(seen(&turned, -1.0, 0.5), [48.0, 192.0, 48.0], 1.5);
        assert_near(seen(&turned, 1.0, 0.5), [192.0, 48.0, 48.0], 1.5);
    }
    // Exposure comes before the table, so more of it darkens a negative.
    assert_near(seen(&rig.with("lut=negative.png exposure=1"), 0.0, -0.5), [79.0; 3], 2.0);

    rig.base = "lut=negative.png strength=0";
    rig.moves(&[
        ("lut", "identity.png strength=1", "negative.png strength=1", &|p| level(p, -1.0, -0.5), 100.0),
        ("strength", "0.2", "0.7", &|p| level(p, -1.0, -0.5), 50.0),
        ("exposure", "0", "1", &|p| p.brightness(), 30.0),
        ("temperature", "-0.5", "0.5", &|p| p.mean().x - p.mean().z, 30.0),
        ("tint", "-0.5", "0.5", &|p| p.mean().x.min(p.mean().z) - p.mean().y, 15.0),
    ]);
    rig.assert_every_parameter_moved();
}
