/** What `dist/glue.js` defines, ahead of the loader in the same script. */
declare const wasm_bindgen: {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  mount(wording: string): void;
};
