/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
import { fill, Refusal } from "../../kit.js";
import { unlessAborted } from "../waiting.js";
import { words } from "../words.js";

/**
 * @typedef {object} Listed A game, as `pdn.list` describes it.
 * @property {number} number
 * @property {number[]} place Where Python finds it again.
 * @property {Record<string, string | undefined>} tags
 * @property {keyof typeof words.files.results} result
 * @property {number} plies
 * @property {string | null} error
 */

/** A screenful comes first, so that it comes at once. */
const FIRST_GAMES = 20;
const LATER_GAMES = 150;

let filesOpened = 0;

/** A file, and its games as far as they are listed. Python gets its bytes, and so does all the decoding. */
export class GameFile {
  /** @type {Listed[]} */
  games = [];
  badGames = 0;
  progress = 0;
  name;
  #blob;
  #key = String(++filesOpened);
  /** @type {string | null} Kept for the next worker, since the file may change on the disk. */
  #data = null;
  /** @type {number[] | null} */
  #next = [];

  /** @param {Blob} blob */
  constructor(blob) {
    this.#blob = blob;
    this.name = blob instanceof File ? blob.name : words.files.pasted;
  }

  get size() {
    return this.#blob.size;
  }

  /** Gives its bytes in base 64. */
  async encode() {
    this.#data ??= await this.#base64();
    return this.#data;
  }

  get isRead() {
    return this.#next === null;
  }

  /**
   * @param {Room} room
   * @param {AbortSignal} signal
   */
  async listMore(room, signal) {
    const count = this.games.length === 0 ? FIRST_GAMES : LATER_GAMES;
    /** @type {{games: Listed[], next: number[] | null, progress: number}} */
    const answer = await this.#ask(room, { type: "pdn.list", place: this.#next, count, background: true }, signal);
    this.games.push(...answer.games);
    this.badGames += answer.games.filter(({ error }) => error).length;
    this.#next = answer.next;
    this.progress = answer.progress;
  }

  /**
   * @param {Room} room
   * @param {Listed} game
   * @returns {Promise<Study>}
   */
  async open(room, { place }) {
    return (await this.#ask(room, { type: "pdn.open", place })).study;
  }

  /**
   * @param {Room} room
   * @param {object} request
   * @param {AbortSignal} [signal]
   */
  async #ask(room, request, signal) {
    const named = { ...request, file: this.#key, size: this.size };
    const answer = await room.ask(named, signal);
    if (!answer.needsData) return answer;
    const data = await unlessAborted(this.encode(), [room.signal]);
    return room.ask({ ...named, data }, signal);
  }

  /** @returns {Promise<string>} */
  #base64() {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(",", 2)[1] ?? "");
      reader.onerror = () => reject(new Refusal("unreadable", fill(words.files.unreadable, { name: this.name })));
      reader.readAsDataURL(this.#blob.slice());
    });
  }
}
