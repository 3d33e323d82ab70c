// The connection to the table. It is made again if it closes, or hangs as when a phone sleeps.
import { lang } from "./words.js";

const FINAL = { 4404: "noTable", 4500: "brokenTable" };
const PING_EVERY = 15_000;
const PATIENCE = 10_000;
const RETRY_AFTER = 1000;

let socket, listener, watchdog;
let waiting = []; // for each message that was sent, the function that takes its reply

function expectAnswer() {
  watchdog ??= setTimeout(() => lose(), PATIENCE);
}

function stopWatchdog() {
  clearTimeout(watchdog);
  watchdog = null;
}

function lose(code) {
  stopWatchdog();
  socket.onmessage = socket.onclose = null;
  socket.close();
  for (const resolve of waiting.splice(0)) resolve({ type: "lost" });
  listener.lost(FINAL[code] ?? "reconnecting");
  if (!FINAL[code]) setTimeout(open, RETRY_AFTER);
}

function open() {
  const origin = location.origin.replace("http", "ws");
  socket = new WebSocket(`${origin}${location.pathname}?v=2&lang=${lang}`);
  socket.onclose = ({ code }) => lose(code);
  socket.onmessage = ({ data }) => {
    stopWatchdog();
    const message = JSON.parse(data);
    if (message.type !== "picture") waiting.shift()(message);
    if (waiting.length) expectAnswer();
    if (message.type === "picture") listener.picture(message);
  };
  expectAnswer();
}

// Send a message, and return a promise of its reply.
export async function request(message) {
  if (socket.readyState !== WebSocket.OPEN) return { type: "lost" };
  socket.send(JSON.stringify(message));
  expectAnswer();
  return new Promise((resolve) => waiting.push(resolve));
}

// Call handlers.picture(message) for each picture, and handlers.lost(word) for each loss.
export function connect(handlers) {
  listener = handlers;
  open();
  const ping = () => request({ ask: "pong" });
  setInterval(ping, PING_EVERY);
  document.addEventListener("visibilitychange", ping);
  addEventListener("online", ping);
}
