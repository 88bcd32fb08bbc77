//! Small glTF files, each made of squares that face +Z.

use crate::studio::Studio;

#[derive(Default)]
pub struct Gltf {
    bytes: Vec<u8>,
    views: Vec<String>,
    accessors: Vec<String>,
}

impl Gltf {
    fn add(&mut self, bytes: Vec<u8>, description: String) -> usize {
        let index = self.views.len();
        self.views.push(format!("{{'buffer': 0, 'byteOffset': {}, 'byteLength': {}}}", self.bytes.len(), bytes.len()));
        self.accessors.push(format!("{{'bufferView': {index}, {description}}}"));
        self.bytes.extend(bytes);
        index
    }

    /// Gives the index of the accessor.
    pub fn floats<const N: usize>(&mut self, items: &[[f32; N]]) -> usize {
        let kind = ["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1];
        let [min, max] = [f32::min, f32::max].map(|pick| {
            std::array::from_fn::<_, N, _>(|axis| items.iter().map(|item| item[axis]).reduce(pick).unwrap())
        });
        let bytes = items.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
        let count = items.len();
        self.add(
            bytes,
            format!("'componentType': 5126, 'type': '{kind}', 'count': {count}, 'min': {min:?}, 'max': {max:?}"),
        )
    }

    /// The attributes of a triangle strip with no tangents. Its second UV set runs right to left.
    pub fn square(&mut self, x: f32, side: f32) -> String {
        let uvs = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]];
        let position = self.floats(&uvs.map(|[u, v]| [x + (u - 0.5) * side, (0.5 - v) * side, 0.0]));
        let normal = self.floats(&[[0.0, 0.0, 1.0]; 4]);
        let (first, second) = (self.floats(&uvs), self.floats(&uvs.map(|[u, v]| [1.0 - u, v])));
        format!("'POSITION': {position}, 'NORMAL': {normal}, 'TEXCOORD_0': {first}, 'TEXCOORD_1': {second}")
    }

    /// The attributes that give each corner of a square wholly to one joint.
    pub fn influences(&mut self, joints: [u8; 4]) -> String {
        let bytes = joints.iter().flat_map(|joint| [*joint, 0, 0, 0]).collect();
        let joints = self.add(bytes, "'componentType': 5121, 'type': 'VEC4', 'count': 4".into());
        format!("'JOINTS_0': {joints}, 'WEIGHTS_0': {}", self.floats(&[[1.0, 0.0, 0.0, 0.0]; 4]))
    }

    /// A clip of one track, with keys at 0 and 1 s.
    pub fn clip<const N: usize>(&mut self, name: &str, target: (usize, &str), how: &str, keys: &[[f32; N]]) -> String {
        let (input, output, (node, path)) = (self.floats(&[[0.0], [1.0]]), self.floats(keys), target);
        format!(
            "{{'name': '{name}', 'samplers': [{{'input': {input}, 'output': {output}, 'interpolation': '{how}'}}],
              'channels': [{{'sampler': 0, 'target': {{'node': {node}, 'path': '{path}'}}}}]}}"
        )
    }

    /// Writes `NAME.gltf`, whose scene is node 0. `rest` has its nodes, meshes and so on.
    pub fn save(self, studio: &mut Studio, name: &str, rest: &str) {
        let (length, views, accessors) = (self.bytes.len(), self.views.join(","), self.accessors.join(","));
        studio.file(&format!("{name}.bin"), self.bytes);
        let document = format!(
            "{{'asset': {{'version': '2.0'}}, 'buffers': [{{'uri': '{name}.bin', 'byteLength': {length}}}],
              'bufferViews': [{views}], 'accessors': [{accessors}], 'scene': 0, 'scenes': [{{'nodes': [0]}}], {rest}}}"
        );
        studio.write(&format!("{name}.gltf"), &document);
    }
}

/// `NAME.gltf`: a square 2 m wide. `materials` holds its material, and any textures and images.
pub fn sheet(studio: &mut Studio, name: &str, materials: &str) {
    let mut file = Gltf::default();
    let square = file.square(0.0, 2.0);
    let mesh = format!("{{'primitives': [{{'mode': 5, 'material': 0, 'attributes': {{{square}}}}}]}}");
    file.save(studio, name, &format!("'nodes': [{{'name': 'Sheet', 'mesh': 0}}], 'meshes': [{mesh}], {materials}"));
}

/// `puppet.gltf`: a glowing red square 0.4 m wide. Its left edge follows the joint Root, and its right edge Root's
/// child Tip. Its morph target lifts it by 0.5 m.
pub fn puppet(studio: &mut Studio) {
    let mut file = Gltf::default();
    let (square, influences) = (file.square(0.0, 0.4), file.influences([0, 0, 1, 1]));
    let lift = file.floats(&[[0.0, 0.5, 0.0]; 4]);
    let (root, rest, right) = ((2, "translation"), [0.0; 3], [0.6, 0.0, 0.0]);
    let clips = [
        file.clip("Slide", root, "LINEAR", &[rest, right]),
        file.clip("Jump", root, "STEP", &[rest, right]),
        file.clip("Ease", root, "CUBICSPLINE", &[rest, rest, rest, rest, right, rest]),
        file.clip("Left", root, "LINEAR", &[[-0.6, 0.0, 0.0]; 2]),
        file.clip("Up", root, "LINEAR", &[[0.0, 0.6, 0.0]; 2]),
        file.clip("Return", root, "LINEAR", &[[-9.0, 0.0, 0.0]; 2]),
        file.clip("Stretch", (3, "translation"), "LINEAR", &[rest, right]),
        file.clip("Grow", (2, "scale"), "LINEAR", &[[1.0; 3], [3.0; 3]]),
        file.clip(
            "Turn",
            (2, "rotation"),
            "LINEAR",
            &[[0.0, 0.0, 0.0, 1.0], [0.0, 0.5_f32.sqrt(), 0.0, 0.5_f32.sqrt()]],
        ),
        file.clip("Lift", (1, "weights"), "LINEAR", &[[0.0], [1.0]]),
    ];
    let rest = format!(
        "'nodes': [{{'name': 'Rig', 'children': [1, 2]}}, {{'name': 'Body', 'mesh': 0, 'skin': 0}},
                   {{'name': 'Root', 'children': [3]}}, {{'name': 'Tip'}}],
         'skins': [{{'joints': [2, 3]}}], 'materials': [{{'emissiveFactor': [1, 0, 0]}}], 'animations': [{}],
         'meshes': [{{'primitives': [{{'mode': 5, 'material': 0, 'attributes': {{{square}, {influences}}},
                                      'targets': [{{'POSITION': {lift}}}]}}]}}]",
        clips.join(",")
    );
    file.save(studio, "puppet", &rest);
}
