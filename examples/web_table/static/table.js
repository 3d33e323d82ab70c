// The table's page: it draws each picture, and runs the command of each button that is pressed.
import { actions, hint, needsConfirming, prompt } from "./bar.js";
import { address, byId, fill } from "./dom.js";
import { formKeeper } from "./forms.js";
import { guarded, isStray } from "./guard.js";
import { log, news } from "./log.js";
import { hand, own, players } from "./seats.js";
import * as sheets from "./sheets.js";
import { connect, request } from "./socket.js";
import { stage } from "./stage.js";
import { word } from "./words.js";

const PARTS = { players, stage, news, prompt, actions, hint, own, hand, log };
const dialog = document.querySelector("dialog");
const faces = Object.create(null); // the server sends each face once
const newCards = new Set(); // those that came into the hand since the player's last move
let picture, deadline;
let drawDialog; // draws the open dialog from a picture, and returns false if it should close
let isSending = false;
let wantsRematch = false;

function complain(text) {
  fill("problem", !dialog.open && text);
  fill("dialog-problem", dialog.open && text);
}

function show(draw) {
  drawDialog = draw;
  byId("dialog").replaceChildren();
  if (!draw(picture)) return dialog.close();
  if (!dialog.open) dialog.showModal();
  byId("dialog").focus();
  complain("");
}

async function send(message) {
  if (isSending) return;
  isSending = true;
  const seen = [...newCards];
  const reply = await request(message);
  isSending = false;
  if (reply.type === "ack") {
    for (const id of seen) newCards.delete(id);
    dialog.close();
  }
  complain(reply.type === "refused"
    && (reply.message ?? word(reply.code === "stale" ? "stale" : "failed")));
}

const sendAsSeen = (message) => send({ ...message, revision: picture.view.revision });
const choiceOf = (action) =>
  picture.choices.find((choice) => JSON.stringify(choice.action) === JSON.stringify(action));

const commands = {
  open(name, subject) {
    show((latest) => {
      const content = sheets[name](latest, subject);
      fill("dialog", content);
      return Boolean(content);
    });
  },
  form(name, subject) {
    guarded(() => show(formKeeper(name, (action) => sendAsSeen({ action }), subject)));
  },
  choose(action) {
    if (!needsConfirming(picture, choiceOf(action))) return commands.confirm(action);
    const since = picture.is_asked ? picture.view.prompt.since : null;
    guarded(() => commands.open("confirm", { action, since }));
  },
  confirm: (action) => send({ key: choiceOf(action).key }),
  swap: (card) => sendAsSeen({ swap: card }),
  sitOut: (wanted) => sendAsSeen({ sit_out: wanted }),
  async hint() {
    const { hints = [] } = await request({ ask: "hints" });
    const ranked = hints
      .map(({ key, reason }) => ({ reason, choice: picture.choices.find((c) => c.key === key) }))
      .filter(({ choice }) => choice).slice(0, 3);
    if (ranked.length) commands.open("hints", { ranked, since: picture.view.prompt.since });
  },
  rematch() {
    wantsRematch = true;
    if (picture.rematch) location.assign(address(picture.rematch));
    else send({ ask: "rematch" });
  },
};

function tick() {
  const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  fill("clock", deadline && `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
}

function render() {
  const hadFocus = document.activeElement !== document.body;
  document.body.classList.toggle("asked", picture.is_asked);
  document.body.dataset.revision = picture.view.revision;
  document.title = picture.is_asked ? "● Munchkin" : "Munchkin";
  for (const [id, draw] of Object.entries(PARTS)) fill(id, draw(picture));
  tick();
  if (dialog.open && !drawDialog(picture)) dialog.close();
  if (hadFocus && document.activeElement === document.body) {
    byId(dialog.open ? "dialog" : "bar").focus();
  }
}

function receive(message) {
  const { view, seconds_left: seconds } = message;
  const justMoved = (id) => view.moves.some(({ card }) => card === id);
  const arrived = view.hand.filter((id) =>
    (picture ? !picture.view.hand.includes(id) : justMoved(id)));
  for (const id of newCards) if (!view.hand.includes(id)) newCards.delete(id);
  for (const id of arrived) newCards.add(id);
  if (view.prompt?.since !== picture?.view.prompt?.since) fill("problem");
  picture = { ...message, faces: Object.assign(faces, message.faces), newCards };
  deadline = seconds === null ? null : performance.now() + seconds * 1000;
  byId("connection").hidden = true;
  guarded(render);
  if (arrived.length) byId("hand").lastChild.scrollIntoView({ block: "nearest" });
  if (wantsRematch && picture.rematch) commands.rematch();
}

function lost(reason) {
  deadline = null;
  fill("connection", word(reason));
  byId("connection").hidden = false;
}

document.addEventListener("click", (event) => {
  const node = event.target.closest("[data-do]");
  if (!node) return;
  event.preventDefault();
  if (!picture || isStray(event, node)) return;
  const [name, ...details] = JSON.parse(node.dataset.do);
  commands[name](...details);
});
dialog.addEventListener("change", async ({ target }) => {
  if (target.name !== "passing") return;
  const reply = await request({ passing: target.value });
  complain(reply.type !== "ack" && word("failed"));
});

setInterval(tick, 500);
connect({ picture: receive, lost });
