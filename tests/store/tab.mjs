/** The store as one tab holds it. */
import { readFileSync } from "node:fs";
import { FakeStorage } from "./page.mjs";

const source = (path) => import(`../../web/src/${path}.js`);
export const store = Object.assign(
  {},
  ...(await Promise.all(
    [
      ...["export-file", "games", "kinds", "migrations", "records", "sacrifices", "settings", "shelf", "transfer"].map(
        (name) => `store/${name}`,
      ),
      ...["coach/analysis/notebook", "coach/lessons/progress", "coach/puzzles/progress"],
    ].map(source),
  )),
);

/** A new storage. A text is stored as it is, and any other value as this release would store it. */
export function storageOf(values = {}) {
  const storage = new FakeStorage();
  for (const [key, value] of Object.entries(values)) {
    storage.setItem(`checkers:${key}`, typeof value === "string" ? value : JSON.stringify({ version: 1, ...value }));
  }
  return storage;
}

/** Opening it again on the same storage is a reload, or a second tab. */
export function openTab(storage = storageOf(), shownId = "") {
  globalThis.localStorage = storage;
  const told = [];
  const shelf = new store.Shelf((trouble) => told.push(trouble));
  shelf.sacrifices = () => store.sacrifices(shelf, shownId);
  const parts = {
    games: new store.Games(shelf),
    records: new store.Records(shelf),
    settings: new store.Settings(shelf),
  };
  return { storage, told, shelf, ...parts };
}

export const keysIn = (storage) =>
  Object.keys(storage)
    .map((key) => key.replace("checkers:", ""))
    .sort();

export const exportOf = (values, envelope) =>
  JSON.stringify({ format: "checkers-export", version: 1, values, ...envelope });

export const importInto = async ({ shelf }, content) => store.merge(shelf, await store.readExport(new Blob([content])));

export const sample = (name) => readFileSync(new URL(`../browser/samples/${name}`, import.meta.url), "utf8");
