use std::collections::BTreeMap;
use std::fmt;

use diorama_schema::text::{Key, RecordSeed, check_version, parse_document, read_field};
use diorama_schema::{Described, Diagnostic, Name, Record, Value, suggestion};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};

use super::locate;
use crate::components::schema_of;
use crate::node::name_in;
use crate::{Node, NodeId, Scene, SceneNode};

pub fn read_scene(file: &str, text: &str) -> Result<Scene, Diagnostic> {
    let document: Document = parse_document(file, text, std::marker::PhantomData)?;
    let fail = |(node, needle, message): Fault| {
        let error = Diagnostic { node: Some(node.name().into()), ..Diagnostic::error(file, message) };
        locate(text, &node, needle).map_or(error.clone(), |place| error.at(place))
    };
    let mut scene: Scene = settle(document.nodes).map_err(fail)?.into_iter().collect();
    refuse_loops(&scene).map_err(fail)?;
    scene.unknown = document.unknown;
    Ok(scene)
}

/// The node at fault, the word in its entry to point at, and what is wrong.
type Fault = (Box<SceneNode>, &'static str, String);

/// Gives hand-written entries their ids and order, and turns name paths into ids.
fn settle(entries: Vec<Entry>) -> Result<Vec<SceneNode>, Fault> {
    let by_hand = |entry: &Entry| entry.id.is_none() || entry.parent.as_ref().is_some_and(|parent| !is_id(parent));
    let paths = if entries.iter().any(by_hand) { name_paths(&entries) } else { Vec::new() };
    let mut seen = FxHashSet::default();
    let mut ids = Vec::with_capacity(entries.len());
    let mut by_path = FxHashMap::default();
    for (index, entry) in entries.iter().enumerate() {
        let mut id = entry.id.as_deref().map_or_else(|| NodeId::from_name_path(&paths[index]), NodeId::parse);
        // Hand-written siblings may share a name.
        if entry.id.is_none() && seen.contains(&id) {
            id = NodeId::from_name_path(&format!("{}#{index}", paths[index]));
        }
        ids.push((id, seen.insert(id)));
        if let Some(path) = paths.get(index) {
            by_path.entry(path.as_str()).or_insert(id);
        }
    }
    let nodes = entries.into_iter().zip(ids).enumerate().map(|(index, (entry, (id, unique)))| {
        let Entry { fields, overrides, .. } = entry;
        let mut node = SceneNode { id, parent: None, order: entry.order.unwrap_or(index as f64), fields, overrides };
        if !unique {
            return Err((node.into(), "", format!("Two nodes have the id {id}. Delete the `id` line of one.")));
        }
        if let Some(parent) = entry.parent {
            let id = NodeId::parse(&parent);
            node.parent =
                by_path.get(parent.as_str()).copied().or((is_id(&parent) || seen.contains(&id)).then_some(id));
            if node.parent.is_none() {
                let hint = suggestion(&parent, &paths);
                return Err((node.into(), "parent", format!("No node has the name path `{parent}`.{hint}")));
            }
        }
        Ok(node)
    });
    nodes.collect()
}

fn is_id(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn name_paths(entries: &[Entry]) -> Vec<String> {
    let by_id: FxHashMap<&str, &Entry> =
        entries.iter().filter_map(|entry| Some((entry.id.as_deref()?, entry))).collect();
    let path = |entry: &Entry| {
        let parents = std::iter::successors(Some(entry), |entry| by_id.get(entry.parent.as_deref()?).copied());
        // The bound keeps a loop of parents, which is reported later, from running on.
        let chain: Vec<_> = parents.take(entries.len().min(256)).collect();
        let above = chain.last().and_then(|top| top.parent.clone());
        let names: Vec<Name> =
            above.into_iter().chain(chain.iter().rev().map(|entry| name_in(&entry.fields))).collect();
        names.join("/")
    };
    entries.iter().map(path).collect()
}

fn refuse_loops(scene: &Scene) -> Result<(), Fault> {
    let mut first_reached_from = FxHashMap::default();
    for start in scene.nodes() {
        let mut node = Some(start);
        while let Some(current) = node.filter(|node| node.parent.is_some()) {
            match first_reached_from.insert(current.id, start.id) {
                Some(from) if from == start.id => {
                    return Err((Box::new((**current).clone()), "parent", "This node is its own ancestor.".to_owned()));
                }
                Some(_) => break,
                None => node = current.parent.and_then(|parent| scene.get(parent)),
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Document {
    nodes: Vec<Entry>,
    unknown: Record,
}

/// A node, or an override, as written.
#[derive(Default)]
struct Entry {
    id: Option<Name>,
    parent: Option<Name>,
    order: Option<f64>,
    fields: Record,
    overrides: BTreeMap<NodeId, Record>,
}

#[derive(Default)]
struct Components(Record);

/// Each of these is its own visitor.
macro_rules! visited {
    ($($type:ty => |$deserializer:ident| $start:expr;)*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>($deserializer: D) -> Result<Self, D::Error> {
                $start
            }
        }
    )*};
}

visited! {
    Document => |deserializer| deserializer.deserialize_struct("", &[], Self::default());
    Entry => |deserializer| deserializer.deserialize_struct("", &[], Self::default());
    Components => |deserializer| deserializer.deserialize_map(Self::default());
}

impl<'de> Visitor<'de> for Document {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a scene")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut nodes = None;
        while let Some(Key(name)) = map.next_key()? {
            match name.as_str() {
                "version" => check_version(map.next_value()?)?,
                "nodes" if nodes.is_some() => return Err(de::Error::custom("`nodes` is given twice.")),
                "nodes" => nodes = Some(map.next_value()?),
                _ => read_field(&mut map, None, &name, &mut self.unknown)?,
            }
        }
        self.nodes = nodes.ok_or_else(|| de::Error::custom("A scene needs a list called `nodes`."))?;
        Ok(self)
    }
}

impl<'de> Visitor<'de> for Entry {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a node")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut node = Record::default();
        while let Some(Key(name)) = map.next_key()? {
            match name.as_str() {
                "id" => self.id = Some(map.next_value()?),
                "parent" => self.parent = Some(map.next_value()?),
                "order" => self.order = Some(map.next_value()?),
                "components" => self.fields.merge(&map.next_value::<Components>()?.0),
                "overrides" => {
                    let parts: BTreeMap<Name, Entry> = map.next_value()?;
                    self.overrides.extend(parts.into_iter().map(|(part, entry)| (NodeId::parse(&part), entry.fields)));
                }
                _ => read_field(&mut map, Node::schema().field(&name), &name, &mut node)?,
            }
        }
        if !node.is_empty() {
            self.fields.insert(Node::NAME, Value::Record(node));
        }
        Ok(self)
    }
}

impl<'de> Visitor<'de> for Components {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("components by name, in curly brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Key(name)) = map.next_key()? {
            match schema_of(&name) {
                Some(_) if name == Node::NAME => return Err(de::Error::custom("`Node` is not a component.")),
                Some(_) if self.0.get(&name).is_some() => {
                    return Err(de::Error::custom(format!("`{name}` is given twice.")));
                }
                Some(schema) => {
                    self.0.insert(&name, Value::Record(map.next_value_seed(RecordSeed { schema, versioned: false })?));
                }
                None => read_field(&mut map, None, &name, &mut self.0)?,
            }
        }
        Ok(self)
    }
}
