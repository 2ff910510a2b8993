// A page that starts Pyodide as npm ships it. Like ours, it downloads everything before it makes the worker.
const NAMES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

async function start({ data: { files, indexURL } }) {
  self.fetch = async (url) => new Response(files[String(url).split("/").pop()]);
  const { loadPyodide } = await import(URL.createObjectURL(files["pyodide.mjs"]));
  const { default: createPyodideModule } = await import(URL.createObjectURL(files["pyodide.asm.mjs"]));
  await loadPyodide({ indexURL, createPyodideModule });
  self.postMessage({ type: "ready" });
}

const downloads = await Promise.all(NAMES.map(async (name) => [name, await (await fetch(name)).blob()]));
const script = new Blob([`onmessage = ${start}`], { type: "text/javascript" });
const worker = new Worker(URL.createObjectURL(script), { type: "module" });
worker.postMessage({ files: Object.fromEntries(downloads), indexURL: location.href });
