/**
 * Keeps the relay from reading or forging a message. All who have the invitation can decrypt; each device signs with a
 * key of its own, so that nobody can speak for a player.
 */

/** @typedef {{id: string, publicKey: string, privateKey: JsonWebKey}} Identity The `id` is the public key's fingerprint. */
/** @typedef {{topic: string, key: CryptoKey}} Channel */

const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const ID_BYTES = 16;
const NONCE_BYTES = 12;
const PUBLIC_KEY_BYTES = 65;
const SIGNATURE_BYTES = 64;

/** @type {(text: string) => Uint8Array<ArrayBuffer>} */
const utf8 = (text) => new TextEncoder().encode(text);
/** @type {(bytes: Iterable<number>) => string} */
const toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
/** @type {(bytes: Iterable<number>) => string} */
const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
/** @param {number} count */
const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

/** @param {BufferSource} publicKey */
const fingerprint = async (publicKey) =>
  toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", publicKey), 0, ID_BYTES));

export const newSecret = () => toHex(randomBytes(ID_BYTES));

/** @returns {Promise<Identity>} */
export async function newIdentity() {
  const pair = await crypto.subtle.generateKey(SIGNING, true, ["sign", "verify"]);
  const publicKey = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const privateKey = await crypto.subtle.exportKey("jwk", pair.privateKey);
  return { id: await fingerprint(publicKey), publicKey: toBase64(publicKey), privateKey };
}

/** @type {(secret: string) => Promise<Channel>} The relay learns the topic, which tells it nothing about the key. */
export async function channelOf(secret) {
  const source = await crypto.subtle.importKey("raw", utf8(secret), "HKDF", false, ["deriveBits", "deriveKey"]);
  const forUse = (/** @type {string} */ use) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: utf8("checkers"),
    info: utf8(use),
  });
  const topic = toHex(new Uint8Array(await crypto.subtle.deriveBits(forUse("topic"), source, 8 * ID_BYTES)));
  const cipher = { name: "AES-GCM", length: 256 };
  return { topic, key: await crypto.subtle.deriveKey(forUse("key"), source, cipher, false, ["encrypt", "decrypt"]) };
}

/** @type {(channel: Channel, identity: Identity, text: string) => Promise<string>} */
export async function seal({ topic, key }, { publicKey, privateKey }, text) {
  const signer = await crypto.subtle.importKey("jwk", privateKey, SIGNING, false, ["sign"]);
  const signature = new Uint8Array(await crypto.subtle.sign(SIGNING, signer, utf8(topic + text)));
  const plain = new Uint8Array([...fromBase64(publicKey), ...signature, ...utf8(text)]);
  const iv = randomBytes(NONCE_BYTES);
  return toBase64([...iv, ...new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, plain))]);
}

/** @type {(channel: Channel, sealed: string) => Promise<{sender: string, text: string} | null>} Null if it is not genuine. */
export async function unseal({ topic, key }, sealed) {
  try {
    const bytes = fromBase64(sealed);
    const iv = bytes.slice(0, NONCE_BYTES);
    const plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes.slice(NONCE_BYTES));
    const textStart = PUBLIC_KEY_BYTES + SIGNATURE_BYTES;
    const [publicKey, signature] = [plain.slice(0, PUBLIC_KEY_BYTES), plain.slice(PUBLIC_KEY_BYTES, textStart)];
    const text = new TextDecoder().decode(plain.slice(textStart));
    const verifier = await crypto.subtle.importKey("raw", publicKey, SIGNING, false, ["verify"]);
    const isSigned = await crypto.subtle.verify(SIGNING, verifier, signature, utf8(topic + text));
    return isSigned ? { sender: await fingerprint(publicKey), text } : null;
  } catch {
    // Anyone who knows the topic can post to it.
    return null;
  }
}
