// One link's connection: pictures come in, moves go out, and a lost connection is made again.
import { byId, el, fill } from "./dom.js";
import * as draw from "./draw.js";
import * as forms from "./forms.js";
import { lang, word } from "./words.js";

const FINAL = { 4404: "noTable", 4500: "brokenTable" };
const dialog = document.querySelector("dialog");
let socket, picture, deadline, openCard;
let sent = null; // the message that awaits its reply
let sittingOut = null; // the turn in whose fight this seat passes unasked

function send(message) {
  if (sent || socket.readyState !== WebSocket.OPEN) return;
  sent = message.action ? { ...message, revision: picture.view.revision } : message;
  socket.send(JSON.stringify(sent));
}

function complain(text) {
  fill("problem", !dialog.open && text);
  fill("dialog-problem", dialog.open && text);
}

function passIfSittingOut() {
  const { view } = picture;
  if (!view.combat) sittingOut = null;
  if (sittingOut === view.turns && draw.isBystander(view) && view.prompt.seats.includes(view.seat)) {
    send({ action: { type: "pass" } });
  }
}

function showCard() {
  if (!(openCard in picture.cards)) return dialog.close();
  fill("dialog", el("div.stack", {}, draw.card(picture, openCard),
    draw.movesOf(picture, openCard).map(draw.moveButton)));
}

function render() {
  const { view } = picture;
  for (const part of ["players", "stage", "hand", "log", "actions", "prompt"]) {
    fill(part, draw[part](picture));
  }
  if (dialog.open && openCard) showCard();
  const asked = view.prompt?.seats.includes(view.seat) ?? false;
  document.body.classList.toggle("asked", asked);
  document.body.dataset.revision = view.revision;
  document.title = asked ? "● Munchkin" : "Munchkin";
  deadline = picture.seconds_left === null ? null : performance.now() + picture.seconds_left * 1000;
  tick();
  passIfSittingOut();
}

function tick() {
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  fill("clock", deadline && `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
}

function receive(message) {
  if (message.type === "picture") {
    if (message.view.prompt?.since !== picture?.view.prompt?.since) fill("problem");
    picture = message;
    byId("connection").hidden = true;
    return render();
  }
  const automatic = sittingOut !== null && sent?.action?.type === "pass";
  if (message.type === "ack" && sent?.action && !automatic) dialog.close();
  sent = null;
  if (automatic && message.code === "stale") passIfSittingOut();
  else complain(message.type === "refused" && (message.message ?? word("failed")));
}

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}?lang=${lang}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    sent = deadline = null;
    fill("connection", word(FINAL[code] ?? "reconnecting"));
    byId("connection").hidden = false;
    if (!FINAL[code]) setTimeout(connect, 1000);
  };
}

document.addEventListener("click", (event) => {
  const { action, card, form, sitOut } = event.target.closest("button")?.dataset ?? {};
  // The second half of a double click must not press whatever has taken the button's place.
  if (!picture || event.detail > 1) return;
  if (action) send({ action: JSON.parse(action) });
  if (sitOut !== undefined) {
    sittingOut = picture.view.turns;
    passIfSittingOut();
  }
  if (card || form) {
    openCard = card;
    if (card) showCard();
    else byId("dialog").replaceChildren(forms[form](picture, send));
    if (!dialog.open) dialog.showModal();
    complain("");
  }
});

setInterval(tick, 500);
connect();
