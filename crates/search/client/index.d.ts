/** What the build puts before the client: see `entry` in src/scripts.rs. */
declare const INDEX: {
  digits: string;
  endings: [ending: string, replacement: string][];
  hashes: { text: string[]; words: string[] };
  keyLetters: number;
  longest: number;
  optional: string;
  pages: number;
  pagesPerFile: number;
  respelt: Record<string, string>;
  titleWeight: number;
  unspaced: string;
};
