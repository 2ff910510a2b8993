// Posts each message on standard input to the portal's listener, and prints the commands that each one gave.
import { readFileSync } from "node:fs";

const { levels, messages } = JSON.parse(readFileSync(0, "utf8"), (_, value) => {
  // What a frame can post and JSON cannot hold.
  const exotic = { $bigint: 1n, $map: new Map(), $boxed: Object("pause"), $bytes: new Uint8Array(9), $nan: Number.NaN };
  return typeof value === "string" && Object.hasOwn(exotic, value) ? exotic[value] : value;
});
const parent = {};
let listener;
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify({ opening: { levels } }) }) };
globalThis.window = {
  parent,
  addEventListener(_, added) {
    listener = added;
  },
};

const { listenToPortal } = await import("../../../web/src/portal/messages.js");
let given = [];
const noting = (name) => (argument) => given.push([name, argument ?? null]);
listenToPortal({ newGame: noting("newGame"), pause: noting("pause"), mute: noting("mute") });

const commands = messages.map((data) => {
  given = [];
  listener({ source: parent, data });
  listener({ source: {}, data });
  return given;
});
process.stdout.write(JSON.stringify(commands));
