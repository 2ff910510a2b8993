/** Runs before the page's own script, and counts each time that it is woken. */
globalThis.woken = { frames: 0, timers: 0, messages: 0 };

for (const [name, kind] of [
  ["requestAnimationFrame", "frames"],
  ["setTimeout", "timers"],
  ["setInterval", "timers"],
]) {
  const schedule = globalThis[name];
  globalThis[name] = (action, ...rest) => {
    const counted = (...given) => {
      globalThis.woken[kind] += 1;
      action(...given);
    };
    return schedule(counted, ...rest);
  };
}

globalThis.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", () => {
      globalThis.woken.messages += 1;
    });
  }
};
