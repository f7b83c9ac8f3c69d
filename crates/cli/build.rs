//! Lists the files that the binary embeds: the theme, the bundled course, KaTeX's styles and the typefaces.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// A package from npm.
struct Package {
    name: &'static str,
    version: &'static str,
    sha256: &'static str,
}

/// The version that katex-rs writes markup for.
const KATEX: Package = Package {
    name: "katex",
    version: "0.18.5",
    sha256: "3a37c3713a2cdda03b135f717dd8dcf908d4fddac688b38128c38afa21119ec5",
};

/// Each typeface, and the weights and styles of it that the theme uses.
const TYPEFACES: [(Package, &[&str]); 2] = [
    (
        Package {
            name: "@fontsource/source-serif-4",
            version: "5.3.1",
            sha256: "54b7898afa20cf4b2d807bbf2b5a2f865e28a83db8a5fcc563dafce5ecb5e7c8",
        },
        &["400-normal", "400-italic", "600-normal", "600-italic"],
    ),
    (
        Package {
            name: "@fontsource/source-sans-3",
            version: "5.3.2",
            sha256: "099695dd1c15b84df121fc4ee650558c6b0b7bb41889a5ad8181143ab381850c",
        },
        &["400-normal", "600-normal"],
    ),
];
const SUBSETS: [&str; 6] =
    ["latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext"];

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

    let own_dist = folder_named_by("CAROM_KATEX_DIST", &root);
    let dist = match own_dist.clone() {
        Some(dist) => dist,
        None => KATEX.fetch(&out, "CAROM_KATEX_DIST to its `dist` folder")?.join("dist"),
    };
    let typefaces = match typeface_files(folder_named_by("CAROM_NODE_MODULES", &root), &out) {
        // CAROM_KATEX_DIST alone is enough for a build with no npm.
        Err(error) if own_dist.is_some() => {
            let reason = error.to_string().replace('\n', " ");
            println!("cargo::warning=sites will use the reader's own fonts for text: {reason}");
            Files::new()
        }
        files => files?,
    };
    let tables = [
        ("TEMPLATES", files_in(&root.join("templates"))?),
        ("COURSE", files_in(&root.join("content"))?),
        (
            "KATEX",
            katex_files(&dist)
                .map_err(|error| format!("cannot use {}: {error}", dist.display()))?,
        ),
        ("TYPEFACES", typefaces),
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

fn folder_named_by(variable: &str, root: &Path) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var_os(variable).filter(|folder| !folder.is_empty()).map(|folder| root.join(folder))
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
    let version = KATEX.version;
    if !fs::read_to_string(&stylesheet)?.contains(&format!("\"{version}\"")) {
        return Err(format!("its katex.min.css is not that of KaTeX {version}").into());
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

fn typeface_files(node_modules: Option<PathBuf>, out: &Path) -> Result<Files> {
    let mut files = Files::new();
    for (package, faces) in TYPEFACES {
        let home = match &node_modules {
            Some(node_modules) => node_modules.join(package.name),
            None => package.fetch(out, "CAROM_NODE_MODULES to a `node_modules` that holds it")?,
        };
        let id = package.name.trim_start_matches("@fontsource/");
        for name in ["LICENSE", "unicode.json"] {
            files.push((format!("typefaces/{id}/{name}"), home.join(name)));
        }
        for subset in SUBSETS {
            for face in faces {
                let path = home.join(format!("files/{id}-{subset}-{face}.woff2"));
                files.push((format!("typefaces/{id}/{subset}-{face}.woff2"), path));
            }
        }
    }
    match files.iter().find(|(_, path)| !path.is_file()) {
        Some((_, path)) => Err(format!("there is no file {}", path.display()).into()),
        None => Ok(files),
    }
}

impl Package {
    /// Unpacks it, once, and gives its folder. `setting` is the way to do without npm.
    fn fetch(&self, out: &Path, setting: &str) -> Result<PathBuf> {
        let Self { name, version, .. } = self;
        let stem = format!("{}-{version}", name.trim_start_matches('@').replace('/', "-"));
        let home = out.join(&stem);
        if !home.exists() {
            self.unpack(&out.join(format!("{stem}.tgz")), out).map_err(|error| {
                format!(
                    "cannot get {name} {version} with `npm pack`: {error}\n\
                     Install Node.js, which brings npm, or set {setting}."
                )
            })?;
            // Renamed last, so that an interrupted build leaves no half of it under its real name.
            fs::rename(out.join("package"), &home)?;
        }
        Ok(home)
    }

    fn unpack(&self, archive: &Path, out: &Path) -> Result<()> {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        let package = format!("{}@{}", self.name, self.version);
        let run = Command::new(npm)
            .args(["pack", &package, "--prefer-offline"])
            .current_dir(out)
            .output()?;
        if !run.status.success() {
            return Err(String::from_utf8_lossy(&run.stderr).into());
        }
        let archive = fs::read(archive)?;
        let hash: String =
            Sha256::digest(&archive).iter().map(|byte| format!("{byte:02x}")).collect();
        if hash != self.sha256 {
            return Err(format!("the package's SHA-256 is {hash}, not {}", self.sha256).into());
        }
        Ok(tar::Archive::new(flate2::read::GzDecoder::new(&archive[..])).unpack(out)?)
    }
}
