import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";

/** The site under test. */
export const SITE = process.env.SITE || "dist";

/**
 * Matches the address of a module's code, packed or not; without a name, of any module's.
 * @param {string} name
 * @returns {RegExp}
 */
export const codeOf = (name = "\\w+") => new RegExp(`\\b${name}-\\w+\\.(wasm|xz\\.bin)$`);

/**
 * The file that a first visit takes a module's code from. Only a release has a packed one.
 * @param {string} name
 * @returns {string}
 */
export function firstFileOf(name) {
  const files = readdirSync(SITE).filter((file) => codeOf(name).test(file));
  return files.find((file) => file.endsWith(".bin")) ?? files[0];
}

/**
 * Serves a folder on this machine alone, under the path `base`. A file's `.gz` twin is served in its place.
 * @param {string} folder
 * @param {string} base
 * @param {(name: string, response: import("node:http").ServerResponse) => unknown} intercept answers
 *   a request itself, and then returns something true
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export async function serve(folder, base = "/", intercept = () => false) {
  const files = sirv(folder, { dev: true, gzip: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    if (!intercept(request.url.slice(1), response)) files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${base}`, server };
}
