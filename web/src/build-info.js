/** What the build wrote into the page. */

/**
 * @typedef {object} BuildInfo
 * @property {Record<import("./runtime/protocol.js").Part, import("./runtime/protocol.js").PackedFile>} files
 * @property {Record<string, import("./runtime/protocol.js").PackedFile>} knowledge
 * @property {import("./runtime/protocol.js").PackedFile} notices
 * @property {string | import("./runtime/protocol.js").PackedFile} later On the site, the address of a plain script.
 * @property {Record<string, string>} themes Each theme's English name by its id, in order; the first is the default.
 * @property {"site" | "portal" | "file"} edition
 * @property {string | null} publicUrl Where shared links point, if the build was told.
 * @property {import("./game/types.js").Opening} opening
 */

/** @type {BuildInfo} */
export const buildInfo = JSON.parse(document.getElementById("build-info")?.textContent ?? "");
