// WebKitGTK's own browser on a virtual display, driven by the WebDriver protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

/** The protocol's name for an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives `use` a tab, and ends the browser afterwards. */
export async function withWebKit(use) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const call = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("status")).toPass({ timeout: 30_000 });
    const timeouts = { implicit: 60_000 };
    const { sessionId } = await call("session", { capabilities: { alwaysMatch: { timeouts } } });
    const send = (path, body) => call(`session/${sessionId}/${path}`, body);
    const find = async (value) => (await send("element", { using: "css selector", value }))[ELEMENT];
    await use({
      goto: (url) => send("url", { url }),
      click: async (selector) => send(`element/${await find(selector)}/click`, {}),
      /** Types into a field, or gives a file input a path. */
      type: async (selector, text) => send(`element/${await find(selector)}/value`, { text }),
      evaluate: (run, ...args) => send("execute/sync", { script: `return (${run})(...arguments)`, args }),
      resize: (width, height) => send("window/rect", { width, height }),
    });
  } finally {
    process.kill(-driver.pid);
  }
}
