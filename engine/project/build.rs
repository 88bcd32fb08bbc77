fn main() {
    // The embedding macro notices changed files, but not new ones.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../projects");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
