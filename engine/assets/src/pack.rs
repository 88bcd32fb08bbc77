//! An exported game's data file.

use std::io;
use std::path::Path;

use diorama_scene::GameSettings;
use diorama_schema::{AssetId, Name};
use serde::{Deserialize, Serialize};

use crate::{Asset, Assets};

#[derive(Serialize, Deserialize)]
pub struct Pack {
    pub settings: GameSettings,
    /// Sorted by path.
    pub assets: Vec<(Name, Option<AssetId>, Asset)>,
}

impl Pack {
    /// The pack lies beside the program, under this name.
    pub const FILE_NAME: &str = "game.pack";
    pub const MAGIC: &[u8] = b"Diorama pack ";
    /// Cooked data has no migrations: a pack is read only by the player that was exported with it.
    const VERSION: &[u8] = concat!(env!("CARGO_PKG_VERSION"), "\n").as_bytes();

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, [Self::MAGIC, Self::VERSION].concat()).expect("cooked assets always serialise")
    }

    pub fn read(path: &Path) -> io::Result<(GameSettings, Assets)> {
        let bytes = std::fs::read(path)?;
        let body = bytes.strip_prefix(Self::MAGIC).and_then(|rest| rest.strip_prefix(Self::VERSION));
        let body = body.ok_or_else(|| io::Error::other("it was not exported with this program"))?;
        let pack: Self = postcard::from_bytes(body).map_err(|_| io::Error::other("it is damaged"))?;
        let mut assets = Assets::default();
        for (path, id, asset) in pack.assets {
            id.into_iter().for_each(|id| assets.set_path(id, Some(&path)));
            assets.set(&path, Some(asset));
        }
        Ok((pack.settings, assets))
    }
}
