// Small pieces of page that both views use. Text only ever enters the page as text nodes.

// Paths from a cell's top left corner.
const SQUARE = "h1v1h-1z";
const DOT = "m.34 .5a.16 .16 0 0 0 .32 0a.16 .16 0 0 0-.32 0";

function byId(id) {
  return document.getElementById(id);
}

function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function element(tag, attributes = {}, ...children) {
  const node = setAttributes(document.createElement(tag), attributes);
  node.append(...children);
  return node;
}

function svgElement(tag, attributes) {
  return setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/** The grid's lines as the printed page has them, with a dot in any `dotted` cells, by class. */
function gridLines(puzzle, dotted = {}) {
  const inEach = (cells, shape) =>
    cells.map((cell) => `M${puzzle.place(cell).reverse().join(" ")}${shape}`).join("");
  const paths = [
    ["holes", inEach(puzzle.darkHoles, SQUARE)],
    ...Object.entries(dotted).map(([name, cells]) => [name, inEach(cells, DOT)]),
    ["cell-lines", puzzle.cellLines],
    ["borders", puzzle.borders],
  ];
  const viewBox = `0 0 ${puzzle.width} ${puzzle.height}`;
  const picture = svgElement("svg", { class: "lines", viewBox, "aria-hidden": true });
  picture.append(...paths.map(([name, d]) => svgElement("path", { class: name, d })));
  return picture;
}

function levelMarks(filled) {
  const mark = (_, index) => element("i", { class: index < filled ? "filled" : "" });
  return element("span", { class: "marks" }, ...Array.from({ length: edition.marks }, mark));
}

function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function addressOf(entry) {
  return `#${encodeURIComponent(entry.id)}`;
}
