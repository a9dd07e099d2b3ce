// Requests to the server, and the socket on which a seat's updates come.
import { say } from "./language.js";

/** A request that the server turned down. */
export class Refused extends Error {
  /** @param {string} message @param {Refusal} [refusal] */
  constructor(message, refusal) {
    super(message);
    this.refusal = refusal;
  }
}

/** @param {string} route @param {object} [body] @param {string} [link] @returns {Promise<any>} */
export async function call(route, body, link) {
  const headers = { "Content-Type": "application/json", ...(link && { Authorization: `Bearer ${link}` }) };
  const response = await fetch(`api/${route}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok || !reply) throw new Refused(reply?.error ? say(reply.error) : say("The server cannot be reached."), reply?.refusal);
  return reply;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Follows a seat, and connects again whenever the line drops. The first update
 * of each connection holds the whole log.
 * @param {string} link
 * @param {(update: Update) => void} onUpdate
 * @param {() => void} onDrop
 * @returns {() => void} connects anew, for a line that has gone silent without closing
 */
export function follow(link, onUpdate, onDrop) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [pause, retry, refused] = [250, 0, false];
  const connect = () => {
    clearTimeout(retry);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/seat/updates`);
    socket.onopen = () => socket?.send(link);
    socket.onmessage = (message) => {
      const update = JSON.parse(message.data);
      [pause, refused] = [250, Boolean(update.error)];
      onUpdate(update);
    };
    socket.onclose = () => {
      if (refused) return;
      onDrop();
      retry = setTimeout(connect, pause);
      pause = Math.min(pause * 2, 5000);
    };
  };
  // A phone that wakes up need not wait out the pause.
  for (const type of ["online", "visibilitychange"]) addEventListener(type, () => !refused && socket?.readyState === WebSocket.CLOSED && connect());
  connect();
  return connect;
}
