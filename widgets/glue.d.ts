/** What wasm-bindgen's script for one module gives. */
interface Glue {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  mount(wording: string): void;
  mountOne(root: Element, wording: string): void;
}

/** Its code is in `files` beside the loader, or else in the one module that the loader's tag names. */
type Family = { name: string; selector: string } & (
  | { files: { glue: string; wasm: string; fallback: string } }
  | { glue: Glue }
);

/** `src/runtime.rs` writes this ahead of the loader, in the same script. */
declare const FAMILIES: Family[];
