// The geometry of squares and hexagons, and tiles with terrains on their edges.

/** @typedef {[number, number]} Point in hundredths of a cell's width, from its middle */

const spareColours = ["#cfd9a5", "#b5763c", "#3f8fdc", "#2c6b3f", "#8e5bd6", "#d8b43e", "#777777", "#cf4f94"];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Element | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A cell's corners, clockwise from where its first edge begins. @param {number} edges @returns {Point[]} */
export const cornersOf = (edges) => (edges === 6
  ? [[0, -57.7], [50, -28.9], [50, 28.9], [0, 57.7], [-50, 28.9], [-50, -28.9]]
  : [[-50, -50], [50, -50], [50, 50], [-50, 50]]);

/** A picture as wide as a cell, with its middle at 0, 0. @param {string} className @param {...Element} children */
export const cellPicture = (className, ...children) => svg("svg", { class: className, viewBox: "-50 -50 100 100", "aria-hidden": "true" }, ...children);

/** Draws a tile as it lies. Edges that are joined make one area or one line. @param {Edge[]} edges @param {Terrain[]} terrains */
export function drawEdges(edges, terrains) {
  const corners = cornersOf(edges.length);
  const corner = (/** @type {number} */ i) => corners[i % corners.length];
  const middle = (/** @type {number} */ i) => corner(i).map((n, axis) => (n + corner(i + 1)[axis]) / 2);
  const colour = (/** @type {number} */ terrain) => terrains[terrain]?.color ?? spareColours[terrain % spareColours.length];
  const hasGround = !terrains[0]?.line;
  /** @type {Element[][]} */
  const [ends, areas, lines] = [[], [], []];
  for (const part of new Set(edges.map((edge) => edge.part))) {
    const own = edges.flatMap((edge, i) => (edge.part === part ? [i] : []));
    const terrain = terrains.findIndex(({ id }) => id === edges[own[0]].terrain);
    if (terrains[terrain]?.line) {
      const d = own.length === 2 ? `M${middle(own[0])} Q0,0 ${middle(own[1])}` : own.map((i) => `M${middle(i)} L0,0`).join(" ");
      const line = svg("path", { d, class: "way", stroke: colour(terrain) });
      if (own.length > 1) lines.push(line);
      else ends.push(line, svg("circle", { r: 13, class: "end", fill: colour(terrain) }));
    } else if (terrain > 0) {
      const d = own.map((i, n) => `L${corner(i + 1)} ${corner(i + 1) === corner(own[(n + 1) % own.length]) ? "" : `Q0,0 ${corner(own[(n + 1) % own.length])}`}`);
      areas.push(svg("path", { d: `M${corner(own[0])} ${d.join(" ")} Z`, class: "area", fill: colour(terrain) }));
    }
  }
  const outline = corners.join(" ");
  return cellPicture("edges", svg("polygon", { points: outline, fill: hasGround ? colour(0) : "#e6dcc0" }), ...ends, ...areas, ...lines,
    svg("polygon", { points: outline, class: "rim" }));
}

const compass = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** A direction in degrees from north, or undefined for any other word. @param {string | undefined} direction @param {boolean} isHex */
export function bearingOf(direction, isHex) {
  const point = compass.indexOf(direction ?? "");
  return point < 0 ? undefined : isHex ? [0, 30, 90, 150, 180, 210, 270, 330][point] : point * 45;
}

/** A tile's edges in words, for those who cannot see it. @param {Edge[]} edges */
export function edgeWords(edges) {
  const directions = compass.filter((_, point) => (edges.length === 6 ? point % 4 : point % 2 === 0));
  return edges.map((edge, i) => `${edge.terrain} ${directions[i]}`);
}
