/**
 * Holds one release for offline play. It installs only if every file is there and right, so a release arrives whole or
 * not at all. It never reloads a page: one that is open goes on with the files of its own release.
 */

/** @typedef {Record<string, string>} Files Each file's URL with its fingerprints. */

/** @type {{id: string, files: Files, languages: Record<string, Files>}} */
// @ts-expect-error: the build defines it.
// biome-ignore lint/correctness/noUndeclaredVariables: the build defines it
const release = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The page names its language in this script's address, so that each later release is held in that language too.
Object.assign(release.files, release.languages[new URL(location.href).searchParams.get("lang") ?? "en"]);
const HOME = worker.registration.scope;
// Other projects, and other copies of this one, may share the origin and so its caches.
const FAMILY = `checkers:${HOME} `;
const CACHE = FAMILY + release.id;

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(keepStored().then((state) => event.ports[0]?.postMessage(state)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  const path = address.slice(HOME.length);
  if (path === "" || path === "index.html") {
    event.respondWith(serve([CACHE], HOME, request));
    if (request.mode === "navigate") event.waitUntil(tidy(event.resultingClientId));
  } else if (Object.hasOwn(release.files, path)) {
    event.respondWith(serve([CACHE], address, request));
  } else if (path.startsWith("assets/")) {
    event.respondWith(family().then((names) => serve(names, address, request)));
  }
});

/**
 * Many a project deletes every cache on its origin but its own.
 * @returns {Promise<"held" | "justHeld" | "notHeld">}
 */
async function keepStored() {
  try {
    if (await lookUp([CACHE], HOME)) return "held";
    await store();
    return "justHeld";
  } catch {
    return "notHeld";
  }
}

async function store() {
  const held = await family();
  // The page comes last, and marks the cache as complete.
  const fetched = await Promise.all(Object.keys(release.files).map((path) => obtain(path, held)));
  const page = await obtainPage();
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ address, response }) => cache.put(address, response)));
  await cache.put(HOME, page);
}

/**
 * @param {string} path
 * @param {string[]} held The caches of earlier releases. An asset's name has its hash, so one found there is the same.
 */
async function obtain(path, held) {
  const address = HOME + path;
  const integrity = release.files[path];
  const response =
    (path.startsWith("assets/") && (await lookUp(held, address))) ||
    // The page has only just fetched most of them, so the browser's own cache is tried first.
    (await fetch(address, { integrity, cache: "force-cache" }).catch(() =>
      fetch(address, { integrity, cache: "reload" }),
    ));
  return { address, response };
}

/** Some hosts add to HTML as they send it, so the page is known by the release's id and not by a fingerprint. */
async function obtainPage() {
  const text = await (await fetch(`${HOME}index.html`, { cache: "reload" })).text();
  if (!text.includes(release.id) || !text.includes("</html>")) throw new Error("The page is not this release's");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {string[]} cacheNames
 * @param {string} address
 * @param {Request} request
 */
async function serve(cacheNames, address, request) {
  return (await lookUp(cacheNames, address)) ?? fetch(request);
}

/**
 * @param {string[]} cacheNames
 * @param {string} address
 */
async function lookUp(cacheNames, address) {
  const found = await Promise.all(
    cacheNames.map((cacheName) => caches.match(address, { cacheName, ignoreVary: true })),
  );
  return found.find(Boolean);
}

/** The names of the caches of this copy of the game. */
async function family() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/**
 * Drops other releases, once no page is open that could need one.
 * @param {string} newcomer The page that is opening now.
 */
async function tidy(newcomer) {
  await worker.clients.get(newcomer); // Waits until it has replaced the page that it reloads.
  const names = await family();
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting, active } = worker.registration;
  // A newer release may be filling its cache at this moment.
  if (installing || waiting || active?.state !== "activated" || pages.some(({ id }) => id !== newcomer)) return;
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
