//! A hash of all that `dist` is built from. `cargo xtask widgets` stores it, and a test checks it.

use std::path::Path;

const SOURCES: [&str; 10] = [
    "widgets/src",
    "widgets/collisions",
    "widgets/core",
    "widgets/models",
    "widgets/questions",
    "widgets/sandbox",
    "widgets/Cargo.toml",
    "widgets/loader.js",
    "crates/physics/src",
    "crates/quantities/src",
];

pub(crate) fn of_sources(root: &Path) -> String {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for source in SOURCES {
        let files =
            walkdir::WalkDir::new(root.join(source)).sort_by_file_name().into_iter().flatten();
        let is_source = |path: &Path| {
            path.extension().is_some_and(|it| it == "rs" || it == "toml" || it == "js")
        };
        for file in files.filter(|file| is_source(file.path())) {
            // FNV-1a, which is the same on every machine. A checkout may have added carriage returns.
            for byte in std::fs::read(file.path())
                .unwrap_or_default()
                .into_iter()
                .filter(|&byte| byte != b'\r')
            {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
            }
        }
    }
    format!("{hash:016x}\n")
}
