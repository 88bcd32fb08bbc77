//! The program that an export copies. It lives in this package so that one `cargo install` brings both.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    diorama_player::main()
}
