/** Short sounds, synthesised, so that there is nothing to download. */

/** @typedef {[hertz: number, start: number, seconds: number, loudness: number, fall?: number, wave?: OscillatorType]} Note */

/** @type {(pitches: number[], apart: number, seconds: number) => Note[]} */
const tune = (pitches, apart, seconds) => pitches.map((hertz, index) => [hertz, index * apart, seconds, 0.13]);

/** A note that falls fast sounds like wood on wood. */
const SOUNDS = /** @satisfies {Record<string, Note[]>} */ ({
  move: [
    [330, 0, 0.07, 0.35, 0.45],
    [1150, 0, 0.025, 0.1, 0.6],
  ],
  capture: [
    [520, 0, 0.05, 0.3, 0.5],
    [230, 0.05, 0.11, 0.42, 0.45],
    [1500, 0, 0.025, 0.1, 0.6],
  ],
  crown: tune([784, 988, 1175, 1568], 0.06, 0.25),
  win: tune([523, 659, 784, 1047, 1319], 0.11, 0.5),
  loss: tune([392, 349, 294], 0.18, 0.45),
  draw: tune([440, 440], 0.2, 0.35),
  lowTime: tune([1175, 1175, 1175], 0.13, 0.09),
  beeps: [
    [523, 0, 0.3, 0.09, 1, "square"],
    [784, 0.22, 0.4, 0.09, 1, "square"],
  ],
});

/** Even in silence, a running context keeps the processor and the speaker awake. */
const SUSPEND_AFTER_MS = 8000;

export class Sound {
  #isOn;
  /** @type {AudioContext | null} */
  #audio = null;
  #timer = 0;

  /** @param {() => boolean} isOn */
  constructor(isOn) {
    this.#isOn = isOn;
    // Browsers allow sound only after a gesture. Starting up takes a moment, which is best spent before any move.
    for (const gesture of ["pointerup", "keydown"]) window.addEventListener(gesture, () => this.#wake(), true);
  }

  /** @param {keyof typeof SOUNDS} name */
  play(name) {
    const audio = this.#audio;
    if (!audio || !this.#isOn()) return;
    this.#wake();
    /** @type {Note[]} */
    const notes = SOUNDS[name];
    for (const [hertz, start, seconds, loudness, fall = 1, type = "triangle"] of notes) {
      const at = audio.currentTime + start;
      const voice = new OscillatorNode(audio, { type });
      voice.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(hertz * fall, at + seconds);
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(loudness, at + 0.003)
        .exponentialRampToValueAtTime(0.001, at + seconds);
      voice.connect(volume).connect(audio.destination);
      voice.start(at);
      voice.stop(at + seconds);
    }
  }

  /** @param {keyof typeof SOUNDS} name It sounds now if the browser allows, or else at the first gesture. */
  playOnceAllowed(name) {
    this.#wake();
    this.#audio?.resume().then(
      () => this.play(name),
      () => {},
    );
  }

  #wake() {
    if (!this.#isOn() || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#audio?.suspend(), SUSPEND_AFTER_MS);
  }
}
