// Reads what data.c writes. The page puts this file in front of player.js.
/* exported readScene, unpackPlanes */

/**
 * @typedef {{differences: string, wide: boolean} | number} PackedPlane A number names an equal one.
 * @typedef {Record<"name" | "first", string> &
 *     Record<"unit" | "stride" | "spots" | "start" | "pitch", number>} Axis
 * @typedef {{name: string, fills: number[], inks: number[], label: number[], pinned: boolean}} Style
 * @typedef {object} Scene
 * @property {Record<"width" | "height" | "labelSize" | "routeWidth" | "pinSize" | "discSize" |
 *     "route" | "paper", number>} look
 * @property {boolean} isRuled
 * @property {Axis} rows
 * @property {Axis} columns
 * @property {Record<"caption" | "low" | "high" | "unit", string> &
 *     Record<"lastStep" | "firstShown", number>} timeline
 * @property {Style[]} styles
 * @property {{name: string, isLetter: boolean}[]} quantities
 * @property {PackedPlane[]} planes
 */

// In a plane: no value, or a step that never comes.
const ABSENT = Infinity;
const DIGIT_ZERO = 48;

/**
 * @param {string} base64
 * @returns {Promise<Scene>}
 */
function readScene(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/**
 * Sums the differences without making a string of each, since there can be millions.
 * @param {string} differences
 * @param {number} count
 */
function unpackNarrow(differences, count) {
  const plane = new Float64Array(count);
  for (let spot = 0, at = 0, sum = 0; spot < count; spot++, at++) {
    const start = at;
    const isNegative = differences[at] === "-";
    let size = 0;
    for (at += isNegative ? 1 : 0; differences[at] !== ","; at++) {
      size = size * 10 + (differences.charCodeAt(at) - DIGIT_ZERO);
    }
    sum += isNegative ? -size : size;
    plane[spot] = at > start ? sum : ABSENT;
  }
  return plane;
}

/** @param {string} differences */
function unpackWide(differences) {
  let sum = 0n;
  return differences.split(",").map((difference) =>
    difference ? (sum += BigInt(difference)) : ABSENT);
}

/** @param {Scene} packed */
function unpackPlanes(packed) {
  /** @type {ArrayLike<number | bigint>[]} */
  const planes = [];
  for (const plane of packed.planes) {
    if (typeof plane === "number") planes.push(planes[plane]);
    else if (plane.wide) planes.push(unpackWide(plane.differences));
    else planes.push(unpackNarrow(plane.differences, packed.rows.spots * packed.columns.spots));
  }
  return planes;
}
