const TICK_MS = 1000;

/**
 * Calls back after a time with no sign of life. It counts ticks instead of reading a clock, so that a laptop's
 * sleep or a frozen tab does not pass for silence.
 */
export class Watchdog {
  #onSilence;
  #silentTicks = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /** @param {(seconds: number) => void} onSilence */
  constructor(onSilence) {
    this.#onSilence = onSilence;
  }

  /**
   * Starts to watch, unless it is watching already.
   * @param {number} seconds
   */
  watch(seconds) {
    this.#timer ??= setInterval(() => {
      this.#silentTicks += 1;
      if (this.#silentTicks < seconds) return;
      this.stop();
      this.#onSilence(seconds);
    }, TICK_MS);
  }

  feed() {
    this.#silentTicks = 0;
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.feed();
  }
}
