// A plain web host for a built site.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".htm": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};
const ALREADY_COMPRESSED = [".png", ".woff2"];

/** Serves a folder at a path. A realistic host also compresses, and lets files be cached for ten minutes. */
export function webHost(dir, { at = "/", isRealistic = false } = {}) {
  return http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
    const file = path.join(dir, name.slice(at.length));
    if (!name.startsWith(at) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();

    const [extension, bytes] = [path.extname(file), fs.readFileSync(file)];
    response.setHeader("Content-Type", TYPES[extension] ?? "application/octet-stream");
    if (isRealistic) response.setHeader("Cache-Control", "max-age=600");
    if (!isRealistic || ALREADY_COMPRESSED.includes(extension)) return response.end(bytes);
    return response.setHeader("Content-Encoding", "gzip").end(gzipSync(bytes));
  });
}
