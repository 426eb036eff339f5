// Text as it goes into a page, and as the page's policy names it.

import { createHash } from "node:crypto";

/** @type {(data: string | Buffer) => Buffer} */
export const digest = (data) => createHash("sha256").update(data).digest();
/** @type {(data: string | Buffer) => string} */
export const integrity = (data) => `sha256-${digest(data).toString("base64")}`;
/** @type {(text: string) => string} */
export const escaped = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
