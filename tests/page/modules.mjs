/** Runs the page's modules under Node, as often as a test likes, each time with a browser of its own making. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const SOURCE = new URL("../../web/src/", import.meta.url);
const esbuild = createRequire(SOURCE)("esbuild");

/**
 * @param {string[]} paths Within web/src.
 * @returns A function that runs them afresh, with a build's information and any globals, and gives all their exports.
 */
export function bundle(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const stdin = { contents, resolveDir: fileURLToPath(SOURCE) };
  const [{ text }] = esbuild.buildSync({ stdin, bundle: true, write: false, globalName: "page" }).outputFiles;
  return (buildInfo, globals) => {
    const document = { getElementById: () => ({ textContent: JSON.stringify(buildInfo) }) };
    const scope = { document, ...globals };
    return new Function(...Object.keys(scope), `${text}; return page;`)(...Object.values(scope));
  };
}
