// Serves a folder on this machine alone: `node scripts/site/run.js FOLDER PORT`.

import { createServer } from "node:http";
import sirv from "sirv";

const [, , folder, port] = process.argv;
createServer(sirv(folder, { dev: true, etag: true })).listen(Number(port), "127.0.0.1", () => {
  console.log(`Waraqa is at http://127.0.0.1:${port}/`);
});
