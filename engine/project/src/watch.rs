//! Hears of changed files. It watches the folder rather than the files, so a file that is replaced is not lost.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::files::Files;
use crate::project::Wake;

/// After a file is closed or renamed into place, the save is done.
const AFTER_SAVE: Duration = Duration::from_millis(2);
/// A file that is open for writing, or has just gone, is probably in the middle of being saved.
const DURING_SAVE: Duration = Duration::from_millis(60);
/// However busy the folder is, changes are passed on this often.
const AT_LATEST: Duration = Duration::from_millis(250);

pub struct Watcher {
    _watcher: RecommendedWatcher,
    /// Paths from the root. An empty one means that anything may have changed.
    pub changes: Receiver<BTreeSet<String>>,
}

impl Watcher {
    pub fn start(files: Files, wake: Wake) -> notify::Result<Self> {
        let (event_sender, events) = channel();
        let mut watcher = RecommendedWatcher::new(event_sender, notify::Config::default().with_follow_symlinks(false))?;
        watcher.watch(&files.root, RecursiveMode::Recursive)?;
        let (sender, changes) = channel();
        std::thread::spawn(move || {
            // It ends when the watcher is dropped.
            while let Ok(first) = events.recv() {
                let (mut paths, started) = (BTreeSet::new(), Instant::now());
                let mut quiet = note(&files, first, &mut paths);
                while let Some(Ok(event)) =
                    quiet.filter(|_| started.elapsed() < AT_LATEST).map(|quiet| events.recv_timeout(quiet))
                {
                    quiet = note(&files, event, &mut paths).or(quiet);
                }
                if !paths.is_empty() && sender.send(paths).is_ok() {
                    wake();
                }
            }
        });
        Ok(Self { _watcher: watcher, changes })
    }
}

/// Adds an event's paths, and gives how long to wait for more if it matters.
fn note(files: &Files, event: notify::Result<Event>, paths: &mut BTreeSet<String>) -> Option<Duration> {
    let Some(event) = event.ok().filter(|event| !event.need_rescan()) else {
        paths.insert(String::new());
        return Some(DURING_SAVE);
    };
    let quiet = match event.kind {
        EventKind::Access(AccessKind::Close(AccessMode::Write)) => AFTER_SAVE,
        EventKind::Access(_) => return None,
        EventKind::Modify(ModifyKind::Name(RenameMode::To | RenameMode::Both))
            if event.paths.last().is_some_and(|to| {
                files.relative(to).is_some_and(|to| diorama_schema::AssetKind::of_path(&to).is_some())
            }) =>
        {
            AFTER_SAVE
        }
        _ => DURING_SAVE,
    };
    let relevant: Vec<_> = event.paths.iter().filter_map(|path| files.relative(path)).collect();
    paths.extend(relevant.iter().cloned());
    (!relevant.is_empty()).then_some(quiet)
}
