// A button that has just appeared or moved ignores clicks, which were meant for what was there.
const timers = new WeakMap();

const places = () => new Map([...document.querySelectorAll(".move")]
  .map((node) => [node, node.getBoundingClientRect()]));

function hold(node) {
  const milliseconds = parseFloat(getComputedStyle(node).getPropertyValue("--guard"));
  if (!milliseconds) return;
  node.setAttribute("aria-disabled", "true");
  clearTimeout(timers.get(node));
  timers.set(node, setTimeout(() => node.removeAttribute("aria-disabled"), milliseconds));
}

// Run a function that changes the page, and hold each button of a move that it changed.
export function guarded(change) {
  const before = places();
  change();
  for (const [node, now] of places()) {
    const was = before.get(node);
    if (!was || Math.hypot(now.x - was.x, now.y - was.y) > 8) hold(node);
  }
}

// The second half of a double click is ignored too.
export const isStray = (event, node) =>
  event.detail > 1 || node.getAttribute("aria-disabled") === "true";
