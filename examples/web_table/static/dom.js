// Building the page from nodes. Strings become text nodes, so no name or card is read as markup.
export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(2).filter((child) => child || child === 0);

// el("p.note", {title: "hint"}, "text", node, [more, nodes]); false and null are left out.
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  use.setAttribute("href", `/static/icons.svg#${name}`);
  svg.append(use);
  return svg;
}

// Replace only the children that differ, so that the rest keep their focus and scroll position.
export function fill(id, ...children) {
  const parent = byId(id);
  const wanted = [...el("div", {}, ...children).childNodes];
  const old = [...parent.childNodes];
  wanted.forEach((node, at) => {
    if (!old[at]) parent.append(node);
    else if (!old[at].isEqualNode(node)) old[at].replaceWith(node);
  });
  for (const node of old.slice(wanted.length)) node.remove();
}
