//! Lists the files that the binary embeds: the theme, the bundled course and KaTeX's styles.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The version that katex-rs writes markup for.
const KATEX_VERSION: &str = "0.18.5";
const KATEX_SHA256: &str = "3a37c3713a2cdda03b135f717dd8dcf908d4fddac688b38128c38afa21119ec5";

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each file's name in the binary, and where it is now.
type Files = Vec<(String, PathBuf)>;

fn main() -> ExitCode {
    if let Err(error) = write_bundle() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write_bundle() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=templates\ncargo::rerun-if-changed=content");
    println!("cargo::rerun-if-env-changed=CAROM_KATEX_DIST");

    let dist = match env::var_os("CAROM_KATEX_DIST").filter(|dist| !dist.is_empty()) {
        Some(dist) => root.join(dist),
        None => fetch_katex(&out).map_err(|error| {
            format!(
                "cannot get KaTeX {KATEX_VERSION}'s fonts with `npm pack`: {error}\n\
                 Install Node.js, which brings npm, or set CAROM_KATEX_DIST to the `dist` folder of that package."
            )
        })?,
    };
    let tables = [
        ("TEMPLATES", files_in(&root.join("templates"))?),
        ("COURSE", files_in(&root.join("content"))?),
        (
            "KATEX",
            katex_files(&dist)
                .map_err(|error| format!("cannot use {}: {error}", dist.display()))?,
        ),
    ];
    let mut code = String::new();
    for (table, files) in tables {
        writeln!(code, "pub(crate) static {table}: Files = &[")?;
        for (name, path) in files {
            writeln!(
                code,
                "({name:?}, include_bytes!({:?})),",
                path.to_str().ok_or("a path is not UTF-8")?
            )?;
        }
        writeln!(code, "];")?;
    }
    Ok(fs::write(out.join("bundle.rs"), code)?)
}

fn files_in(folder: &Path) -> Result<Files> {
    let visible = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let mut files = Files::new();
    for entry in
        WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(visible)
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let parts: Vec<_> = entry
                .path()
                .strip_prefix(folder)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            files.push((parts.join("/"), entry.path().to_owned()));
        }
    }
    Ok(files)
}

fn katex_files(dist: &Path) -> Result<Files> {
    let stylesheet = dist.join("katex.min.css");
    if !fs::read_to_string(&stylesheet)?.contains(&format!("\"{KATEX_VERSION}\"")) {
        return Err(format!("its katex.min.css is not that of KaTeX {KATEX_VERSION}").into());
    }
    let licence = ["LICENSE", "../LICENSE"]
        .into_iter()
        .map(|name| dist.join(name))
        .find(|path| path.is_file());
    let licence = licence.ok_or("KaTeX's LICENSE is neither in it nor beside it")?;
    let fonts =
        files_in(&dist.join("fonts"))?.into_iter().filter(|(name, _)| name.ends_with(".woff2"));
    let mut files =
        vec![("katex/katex.min.css".to_owned(), stylesheet), ("katex/LICENSE".to_owned(), licence)];
    files.extend(fonts.map(|(name, path)| (format!("katex/fonts/{name}"), path)));
    Ok(files)
}

/// Unpacks KaTeX's npm package, once, and gives its `dist` folder.
fn fetch_katex(out: &Path) -> Result<PathBuf> {
    let home = out.join(format!("katex-{KATEX_VERSION}"));
    if !home.exists() {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        let package = format!("katex@{KATEX_VERSION}");
        let run = Command::new(npm)
            .args(["pack", &package, "--prefer-offline"])
            .current_dir(out)
            .output()?;
        if !run.status.success() {
            return Err(String::from_utf8_lossy(&run.stderr).into());
        }
        let archive = fs::read(out.join(format!("katex-{KATEX_VERSION}.tgz")))?;
        let hash: String =
            Sha256::digest(&archive).iter().map(|byte| format!("{byte:02x}")).collect();
        if hash != KATEX_SHA256 {
            return Err(format!("the package's SHA-256 is {hash}, not {KATEX_SHA256}").into());
        }
        // Renamed last, so that an interrupted build leaves no half of it under its real name.
        tar::Archive::new(flate2::read::GzDecoder::new(&archive[..])).unpack(out)?;
        fs::rename(out.join("package"), &home)?;
    }
    Ok(home.join("dist"))
}
