//! What `./dev bench`, `./dev corpus` and `./dev screenshots` run.

mod bench;
mod catalogue;
mod corpus;
mod reference;

use std::path::PathBuf;

use clap::Parser;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Tool {
    /// Times one workload and prints a line of JSON
    Bench(bench::Options),
    /// Checks and draws every model, image and shader under a folder, and writes contact sheets
    Corpus {
        folder: PathBuf,
        #[arg(long, default_value = "target/corpus")]
        out: PathBuf,
    },
    /// Draws each showcase scene with its effect on and off
    Catalogue {
        /// Only these scenes
        names: Vec<String>,
    },
    /// Writes the manual's pages that come from schemas and shader headers
    Reference,
}

fn main() -> Outcome {
    match Tool::parse() {
        Tool::Bench(options) => bench::run(&options),
        Tool::Corpus { folder, out } => corpus::run(&folder, &out),
        Tool::Catalogue { names } => catalogue::run(&names),
        Tool::Reference => reference::pages().into_iter().try_for_each(|(path, text)| Ok(std::fs::write(path, text)?)),
    }
}

/// The checkout's folder.
fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}
