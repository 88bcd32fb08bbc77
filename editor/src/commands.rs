//! One list of commands behind the menus, the toolbars and the shortcuts.

use diorama_ui::{icons, menu_item, tool_button};
use egui::{Key, KeyboardShortcut, Modifiers, Ui};

use crate::panes::Context;
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    SaveAll,
    Save,
    Export,
    Redo,
    Undo,
    Duplicate,
    Delete,
    Rename,
    SelectAll,
    Frame,
    MoveToView,
    Play,
    Pause,
    Step,
    Stop,
}

use Command::*;

const CONTROL: Modifiers = Modifiers::COMMAND;
const CONTROL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

impl Command {
    /// A shortcut with Shift comes before the same one without, which would match it too.
    const ALL: [Self; 15] = [
        SaveAll, Save, Export, Redo, Undo, Duplicate, Delete, Rename, SelectAll, Frame, MoveToView, Play, Pause, Step,
        Stop,
    ];

    fn describe(self) -> (&'static str, &'static str, Modifiers, Key) {
        match self {
            SaveAll => ("Save all", icons::FLOPPY_DISK_BACK, CONTROL_SHIFT, Key::S),
            Save => ("Save", icons::FLOPPY_DISK, CONTROL, Key::S),
            Export => ("Export game", icons::EXPORT, CONTROL, Key::E),
            Redo => ("Redo", icons::ARROW_U_UP_RIGHT, CONTROL_SHIFT, Key::Z),
            Undo => ("Undo", icons::ARROW_U_UP_LEFT, CONTROL, Key::Z),
            Duplicate => ("Duplicate", icons::COPY_SIMPLE, CONTROL, Key::D),
            Delete => ("Delete", icons::TRASH, Modifiers::NONE, Key::Delete),
            Rename => ("Rename", icons::PENCIL_SIMPLE, Modifiers::NONE, Key::F2),
            SelectAll => ("Select all", icons::SELECTION_ALL, CONTROL, Key::A),
            Frame => ("Frame selection", icons::FRAME_CORNERS, Modifiers::NONE, Key::F),
            MoveToView => ("Move to the view", icons::CROSSHAIR, CONTROL, Key::M),
            Play => ("Play", icons::PLAY, Modifiers::NONE, Key::F5),
            Pause => ("Pause", icons::PAUSE, Modifiers::NONE, Key::F6),
            Step => ("Step", icons::SKIP_FORWARD, Modifiers::NONE, Key::F7),
            Stop => ("Stop", icons::STOP, Modifiers::NONE, Key::F8),
        }
    }

    fn shortcut(self) -> KeyboardShortcut {
        let (.., modifiers, key) = self.describe();
        KeyboardShortcut::new(modifiers, key)
    }

    pub fn is_enabled(self, workspace: &Workspace) -> bool {
        match self {
            Save | SaveAll | Export => true,
            Undo => !workspace.history.done.is_empty(),
            Redo => !workspace.history.undone.is_empty(),
            Duplicate | Delete | Rename | MoveToView => {
                workspace.inspected.is_none() && workspace.scene().is_some_and(|scene| !scene.selection.is_empty())
            }
            SelectAll | Frame | Play | Step => workspace.scene().is_some(),
            Pause | Stop => workspace.play.is_some(),
        }
    }

    pub fn run(self, workspace: &mut Workspace) {
        match self {
            SaveAll => _ = workspace.save(&workspace.unsaved()),
            Save => match workspace.code.get(workspace.active_code).filter(|_| workspace.code_has_focus) {
                Some(code) => _ = workspace.save(&[*code]),
                None => workspace.save_scene(),
            },
            Export => workspace.start_export(false),
            Undo => workspace.undo(),
            Redo => workspace.redo(),
            Duplicate => workspace.duplicate_selection(),
            Delete => workspace.delete_selection(),
            Rename => workspace.requests.rename = workspace.scene().and_then(|scene| scene.selection.last().copied()),
            SelectAll => {
                let own = workspace.world().map(|world| {
                    world.all().filter(|slot| world.owner(*slot).is_none()).map(|slot| world.id(slot)).collect()
                });
                workspace.select(own.unwrap_or_default());
            }
            Frame => workspace.frame_selection(),
            MoveToView => workspace.move_selection_to_view(),
            Play => workspace.start_play(),
            Pause => workspace.play.iter_mut().for_each(|play| play.paused = !play.paused),
            Step => workspace.step_play(),
            Stop => workspace.play = None,
        }
    }

    pub fn menu_item(self, ui: &mut Ui, context: &mut Context) {
        let (label, icon, ..) = self.describe();
        let shortcut = ui.ctx().format_shortcut(&self.shortcut());
        if ui
            .add_enabled_ui(self.is_enabled(context.workspace), |ui| menu_item(ui, icon, label, &shortcut))
            .inner
            .clicked()
        {
            context.run(move |workspace| self.run(workspace));
        }
    }

    pub fn tool_button(self, ui: &mut Ui, context: &mut Context, active: bool) {
        let (label, icon, ..) = self.describe();
        if ui
            .add_enabled_ui(self.is_enabled(context.workspace), |ui| tool_button(ui, icon, label, active))
            .inner
            .clicked()
        {
            context.run(move |workspace| self.run(workspace));
        }
    }

    /// Runs after the panes, so that a text box has had its own keys first.
    pub fn handle_shortcuts(ui: &Ui, context: &mut Context) {
        let is_typing = ui.ctx().text_edit_focused();
        let redo_too = (Redo, KeyboardShortcut::new(CONTROL, Key::Y));
        for (command, shortcut) in Self::ALL.map(|command| (command, command.shortcut())).into_iter().chain([redo_too])
        {
            let is_free = !is_typing || matches!(command, Save | SaveAll | Export | Play | Pause | Step | Stop);
            if is_free
                && ui.input_mut(|input| input.consume_shortcut(&shortcut))
                && command.is_enabled(context.workspace)
            {
                context.run(move |workspace| command.run(workspace));
            }
        }
    }
}
