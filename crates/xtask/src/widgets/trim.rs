//! Takes out of a module what a reader would download for nothing.

use walrus::ir::Value;
use walrus::{ConstExpr, DataId, DataKind, FunctionKind, ImportId, Module};

/// Parts of the names of the functions that start a panic, or that only its message
/// uses: `f64::clamp` alone would bring in 10 KB, to print its bounds with `Debug`.
const PANICS: [&str; 9] = [
    "::fmt::Debug>::fmt",
    "::panicking::",
    "slice_error_fail",
    "slice_index_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "expect_failed",
    "panic_already",
    "raw_vec::handle_error",
];

/// Makes each panic trap at once. It would trap anyway, after formatting a message that goes nowhere.
pub(super) fn silence_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|panic| name.contains(panic))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Numbers the imports, in the module and in its `glue`. Their names end in hashes, which do not compress.
pub(super) fn shorten_imports(module: &mut Module, mut glue: String) -> String {
    let imports: Vec<ImportId> = module.imports.iter().map(|import| import.id()).collect();
    for (number, id) in imports.into_iter().enumerate() {
        let import = module.imports.get_mut(id);
        let definition = format!("{}: function", import.name);
        if glue.contains(&definition) {
            import.name = format!("i{number}");
            glue = glue.replace(&definition, &format!("{}: function", import.name));
        }
    }
    glue
}

/// Blanks the file names and the line numbers that only a panic's message would have read.
///
/// Each is a `core::panic::Location`: the address and the length of a path, a line and a column.
pub(super) fn blank_panic_locations(module: &mut Module) {
    const WORD: usize = 4;
    let segments: Vec<DataId> = module.data.iter().map(|data| data.id()).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let original = data.value.clone();
        for (index, location) in original.windows(4 * WORD).enumerate().step_by(WORD) {
            let word = |at: usize| {
                u32::from_le_bytes([0, 1, 2, 3].map(|byte| location[at * WORD + byte])) as usize
            };
            let Some(start) = word(0).checked_sub(base as usize) else { continue };
            let path = start..start + word(1);
            let is_path =
                |text: &[u8]| text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic);
            if original.get(path.clone()).is_some_and(is_path) {
                data.value[path].fill(0);
                data.value[index..index + location.len()].fill(0);
            }
        }
    }
}
