// Small pieces of page that both views use. Text only ever enters the page as text nodes.

const LEVEL_MARKS = 5;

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

/** The grid's lines as the printed page has them, over any `shaded` lists of cells, by class. */
function gridLines(puzzle, shaded = {}) {
  const square = (cell) => `M${puzzle.place(cell).reverse().join(" ")}h1v1h-1z`;
  const areas = Object.entries({ holes: puzzle.darkHoles, ...shaded });
  const paths = [
    ...areas.map(([name, cells]) => [name, cells.map(square).join("")]),
    ["cell-lines", puzzle.cellLines],
    ["borders", puzzle.borders],
  ];
  const viewBox = `0 0 ${puzzle.width} ${puzzle.height}`;
  const picture = svgElement("svg", { class: "lines", viewBox, "aria-hidden": true });
  picture.append(...paths.map(([name, d]) => svgElement("path", { class: name, d })));
  return picture;
}

function levelMarks(rung) {
  const mark = (_, index) => element("i", { class: index <= rung ? "filled" : "" });
  return element("span", { class: "marks" }, ...Array.from({ length: LEVEL_MARKS }, mark));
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
