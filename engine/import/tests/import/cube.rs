use diorama_assets::{PixelFormat, Texture};
use diorama_import::import_texture;
use diorama_scene::ImportSettings;
use diorama_schema::Diagnostic;

use crate::support::*;

pub const IDENTITY: &str = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n";

fn import(text: &str) -> Result<Texture, Diagnostic> {
    import_texture("looks/Warm.CUBE", text.as_bytes(), ImportSettings::default())
}

/// What the strip gives for an input of 0 or 1 in each channel.
fn corner(strip: &Texture, input: [u32; 3]) -> [f32; 3] {
    let side = strip.size[1];
    assert_eq!((strip.size[0], strip.format), (side * side, PixelFormat::RgbaHalf));
    let [red, green, blue] = input.map(|channel| channel * (side - 1));
    strip.texel(blue * side + red, green).truncate().into()
}

#[test]
fn a_cube_is_laid_out_in_slices_with_its_values_untouched() {
    let table = IDENTITY.replace("1 1 1", "1.5\t-0.25  .125 # white");
    let strip =
        import(&format!("\u{feff}TITLE \"A\"\n# note\n\nLUT_3D_SIZE\t2\n{table}").replace('\n', "\r\n")).unwrap();
    assert_eq!(strip.size, [4, 2]);
    for input in [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 0, 1]] {
        assert_eq!(corner(&strip, input), input.map(|channel| channel as f32));
    }
    assert_eq!(corner(&strip, [1, 1, 1]), [1.5, -0.25, 0.125]);
}

#[test]
fn another_domain_is_resampled_over_zero_to_one() {
    let strip = import(&format!("LUT_3D_SIZE 2\nDOMAIN_MIN -1 0 0\nDOMAIN_MAX 1 4 0.5\n{IDENTITY}")).unwrap();
    assert_near(corner(&strip, [0, 0, 0]), [0.5, 0.0, 0.0]);
    assert_near(corner(&strip, [1, 1, 1]), [1.0, 0.25, 1.0]);
}

#[test]
fn curves_apply_to_each_channel_and_before_a_cube() {
    let strip = import("LUT_1D_SIZE 3\n0.1 0.2 0.3\n0.5 0.5 0.5\n0.7 0.8 0.9\n").unwrap();
    assert_near(corner(&strip, [1, 0, 1]), [0.7, 0.2, 0.9]);
    assert_near(strip.texel(4, 1), [0.5, 0.5, 0.5, 1.0]);

    let both = import(&format!("LUT_1D_SIZE 2\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 2\n1 1 1\n0 0 0\n{IDENTITY}"));
    assert_near(corner(&both.unwrap(), [1, 0, 0]), [0.0, 0.5, 0.5]);
}

#[test]
fn errors_have_a_line() {
    let cases = [
        ("# empty\n", 1, "no LUT_3D_SIZE"),
        ("\n0 0 0\n", 2, "before the table"),
        ("LUT_3D_SIZE 100000\n", 1, "from 2 to 256"),
        ("LUT_3D_SIZE 2\n0 0 0\n0 0\n", 3, "3 numbers"),
        ("LUT_3D_SIZE 2\r\n\r\n0 0,5 0\r\n", 3, "`0,5`"),
        ("LUT_3D_SIZE 2\n0 inf 0\n", 2, "`inf`"),
        ("LUT_3D_SIZE 2\n0 0 0\n\n", 2, "calls for 8"),
        ("LUT_1D_SIZE 2\n0 0 0\n1 1 1\n2 2 2\n", 4, "more than"),
        ("LUT_1D_SIZE 2\nDOMAIN_MIN 1 1 1\n0 0 0\n1 1 1\n", 4, "DOMAIN_MAX"),
        ("LUT_SIZE 2\n", 1, "`LUT_SIZE`"),
    ];
    for (text, line, words) in cases {
        let error = import(text).unwrap_err();
        assert_mentions(&error.message, &[words]);
        assert_eq!(error.line, Some(line), "{text:?}");
    }
}
