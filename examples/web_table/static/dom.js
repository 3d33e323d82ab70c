// Building the page from nodes. Strings become text nodes, so no name or card is read as markup.
export const byId = (id) => document.getElementById(id);

// The full address of one of the server's paths. It also works under a proxy's path prefix.
export const address = (path) => new URL(`..${path}`, import.meta.url).href;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// el("p.note", {title: "hint"}, "text", node, [more, nodes]); false and null are left out.
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

// The classes whose value is true, as the end of a selector.
export const when = (classes) =>
  Object.keys(classes).filter((name) => classes[name]).map((name) => `.${name}`).join("");

// A button that runs one of the commands of table.js, such as ["open", "menu"].
export const button = (classes, command, ...children) =>
  el(`button${classes}`, { type: "button", "data-do": JSON.stringify(command) }, children);

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", address(`/static/icons.svg#${name}`));
  svg.append(use);
  return svg;
}

const identity = (node) => `${node.nodeName} ${node.dataset?.do} ${node.dataset?.id}`;

function update(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType === Node.TEXT_NODE) {
    node.data = wanted.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "aria-disabled") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) node.setAttribute(name, value);
  updateChildren(node, [...wanted.childNodes]);
}

function updateChildren(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((wanted) => {
    const at = spare.findIndex((old) => identity(old) === identity(wanted));
    if (at < 0) return wanted;
    const [node] = spare.splice(at, 1);
    update(node, wanted);
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

// Give an element these children. Nodes are reused, so they keep their focus and scroll position.
// A button is reused only for the same command and the same data-id.
export function fill(id, ...children) {
  updateChildren(byId(id), [...el("div", {}, ...children).childNodes]);
}
