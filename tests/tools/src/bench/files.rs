//! The times that start or end at a file.

use std::time::{Duration, Instant, SystemTime};

use diorama::preview::named;
use diorama_assets::Assets;
use diorama_player::{Game, Still};
use diorama_project::{Access, Project, write_atomic};
use diorama_render::{Gpu, Picture, Renderer};
use diorama_scene::components::{Mesh, ShaderMaterial, Shape};
use diorama_scene::{NodeId, Scene, SceneNode, Transform, World, read_scene, write_scene};
use diorama_schema::AssetRef;
use glam::Vec3;
use serde_json::{Value, json};

use super::scenes::{plain_camera, stage};
use super::{Options, milliseconds_since, percentile};
use crate::Outcome;

/// From just before a lit shader is written until its sphere shows the new colour, the watcher included.
pub fn reload(gpu: Gpu, options: &Options) -> Outcome<Value> {
    let folder = tempfile::tempdir()?;
    // Digits from the clock keep any cache of shaders from answering.
    let save = |channel: u32| {
        let mut tint =
            Vec3::splat(0.02 + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros() as f32 * 1e-8);
        tint[channel as usize % 3] = 0.9;
        let body =
            format!("var s = default_surface(frag); s.color *= vec3({}, {}, {}); return s;", tint.x, tint.y, tint.z);
        std::fs::write(
            folder.path().join("tint.wgsl"),
            format!("//! mode surface\nfn surface(frag: Fragment) -> Surface {{ {body} }}\n"),
        )
    };
    std::fs::write(folder.path().join("project.ron"), "()")?;
    save(0)?;
    let mut project = Project::open(folder.path(), Access::Read)?;
    let (wake, woken) = std::sync::mpsc::channel();
    let wake_too = wake.clone();
    project.watch(move || _ = wake.send(()))?;
    let mut renderer = Renderer::new(gpu.clone(), move || _ = wake_too.send(()));
    let material = ShaderMaterial { shader: AssetRef::new("tint.wgsl"), ..Default::default() };
    project.request(&material.shader);
    project.wait();

    let mut scene =
        stage(Transform::looking_at(Vec3::new(0.0, 3.0, 5.0), Vec3::Y), plain_camera(100.0), 10.0, Some(20.0));
    let sphere =
        named("Sphere").with_transform(Transform { position: Vec3::Y, scale: Vec3::splat(2.0), ..Transform::IDENTITY });
    scene.push(None, sphere.with(Mesh { shape: Shape::Sphere, ..Mesh::default() }).with(material));
    let (mut game, picture) =
        (Game::new(&renderer, &project.assets, &scene, options.size()), Picture::new(&gpu, options.size()));
    game.draw(&mut renderer, &project.assets, &picture, 0);
    let mut last = Still::read(&renderer, &picture)?;
    let mut times = Vec::new();
    for channel in 1..=options.count() {
        let (began, before) = (Instant::now(), project.assets.revision());
        save(channel)?;
        while project.assets.revision() == before {
            woken.recv_timeout(Duration::from_secs(10))?;
            project.poll();
        }
        game.draw(&mut renderer, &project.assets, &picture, 0);
        last = Still::read(&renderer, &picture)?;
        times.push(milliseconds_since(began));
        let centre = last.0.get_pixel(last.0.width() / 2, last.0.height() / 2).0;
        if centre[..3].iter().max() != centre.get(channel as usize % 3) {
            return Err("the sphere does not show the new colour".into());
        }
    }
    options.png.iter().try_for_each(|path| last.save_png(path))?;
    Ok(json!({ "watcher_median_ms": percentile(&times, 0.5), "watcher_max_ms": percentile(&times, 1.0) }))
}

/// A scene of meshes on a grid, 100 under each parent. Opening reads it and builds its world.
pub fn open_and_save(options: &Options) -> Outcome<Value> {
    let mut scene = Scene::default();
    let mut parent = None;
    for index in 0..options.count() {
        if index % 100 == 0 {
            parent = Some(scene.push(None, SceneNode::new(NodeId::random(), &format!("Row {}", index / 100))));
        }
        let place = Transform {
            position: Vec3::new((index % 100) as f32 * 2.0, 0.0, (index / 100) as f32 * 2.0),
            ..Transform::IDENTITY
        };
        scene.push(
            parent,
            SceneNode::new(NodeId::random(), &format!("Box {index}")).with_transform(place).with(Mesh::default()),
        );
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("main.ron");
    let (mut saves, mut opens) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let began = Instant::now();
        write_atomic(&path, write_scene(&scene, &AssetRef::clone).as_bytes())?;
        saves.push(milliseconds_since(began));
        let began = Instant::now();
        let world = World::new(&read_scene("main.ron", &std::fs::read_to_string(&path)?)?, &Assets::default());
        opens.push(milliseconds_since(began));
        assert_eq!(world.len(), scene.len());
    }
    Ok(
        json!({ "open_ms": percentile(&opens, 0.5), "save_ms": percentile(&saves, 0.5), "bytes": path.metadata()?.len() }),
    )
}
