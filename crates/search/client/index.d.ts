/** What the build puts before the client: see `entry` in src/scripts.rs. */
declare const INDEX: {
  digits: string;
  endings: [ending: string, replacement: string][];
  hashes: { spelling: string[]; text: string[]; words: string[] };
  keyLetters: number;
  longest: number;
  operators: string;
  optional: string;
  pages: number;
  pagesPerFile: number;
  respelt: Record<string, string>;
  signs: string;
  titleWeight: number;
  unspaced: string;
};
