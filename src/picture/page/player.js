// Draws a scene at any step, and answers the controls.
/* global ABSENT, readScene, unpackPlanes */
export {};

const LINK_RIGHT = 1;
const LINK_DOWN = 2;
const FULL_COVER = 16;
const HISTORY_PLANES = 5;
const SHOW_MILLISECONDS = 10000;
const LONGEST_STEP_MILLISECONDS = 500;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {HTMLCanvasElement} surface */
function contextOf(surface) {
  const found = surface.getContext("2d");
  if (!found) throw new Error("the browser cannot draw");
  return found;
}

const scene = await readScene(element("data", HTMLScriptElement).text);
const { look, rows, columns, timeline } = scene;
const [cellRows, cellColumns, shades, routeSteps, links, covers, ...rest] = unpackPlanes(scene);
const cellHistory = rest.slice(0, HISTORY_PLANES);
const solidHistory = rest.slice(HISTORY_PLANES, 2 * HISTORY_PLANES);
const values = rest.slice(2 * HISTORY_PLANES);
const spots = new Uint32Array(rows.spots * columns.spots).map((_, spot) => spot);
const routeSpots = spots.filter((spot) => routeSteps[spot] !== ABSENT);

const canvas = element("cells", HTMLCanvasElement);
const slider = element("slider", HTMLInputElement);
const playButton = element("play", HTMLButtonElement);
const cursor = element("cursor", HTMLDivElement);
const readout = element("readout", HTMLDivElement);
const playLabel = playButton.textContent;
const context = contextOf(canvas);
const mosaic = new ImageData(columns.spots, rows.spots);
const mosaicCanvas = document.createElement("canvas");

let step = 0;
/** @type {number | null} */
let playRequest = null;
/** @type {number | null} */
let inspected = null;

/** @param {number} spot */
function styleOf(spot, history = cellHistory) {
  let style = history[0][spot];
  for (let i = 1; i < history.length; i += 2) {
    if (history[i][spot] <= step) style = history[i + 1][spot];
  }
  return scene.styles[Number(style)];
}

/** @param {number} spot */
const isOnRoute = (spot) => routeSteps[spot] <= step;
/** @param {number} spot */
const rowOf = (spot) => Math.floor(spot / columns.spots);
/** @param {number} spot */
const columnOf = (spot) => spot % columns.spots;
/** @param {number} colour */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;
/** @param {string} text */
const grouped = (text) => text.replace(/\d{5,}/g, (digits) => BigInt(digits).toLocaleString("en"));

/**
 * @param {number} spot
 * @returns {[number, number]}
 */
function centreOf(spot) {
  return [
    columns.start + (columnOf(spot) + 0.5) * columns.pitch,
    rows.start + (rowOf(spot) + 0.5) * rows.pitch,
  ];
}

/**
 * @param {number} spot
 * @param {number} index
 */
function valueText(spot, index) {
  const value = values[index][spot];
  if (value === ABSENT) return "";
  return scene.quantities[index].isLetter ? String.fromCharCode(Number(value)) : String(value);
}

function drawCells() {
  for (let spot = 0; spot < spots.length; spot++) {
    const cover = Number(covers[spot]) / FULL_COVER;
    const own = styleOf(spot).fills[Number(shades[spot])];
    const solid = cover > 0 ? styleOf(spot, solidHistory).fills[0] : own;
    for (let at = 4 * spot, shift = 16; shift >= 0; at++, shift -= 8) {
      mosaic.data[at] = ((own >> shift) & 255) * (1 - cover) + ((solid >> shift) & 255) * cover;
    }
    mosaic.data[4 * spot + 3] = 255;
  }
  contextOf(mosaicCanvas).putImageData(mosaic, 0, 0);
  context.imageSmoothingEnabled = rows.pitch * canvas.height < look.height;
  context.imageSmoothingQuality = "high";
  context.drawImage(mosaicCanvas, columns.start, rows.start,
    look.width - columns.start, look.height - rows.start);
}

function drawRules() {
  context.fillStyle = css(look.paper);
  for (let row = 1; row < rows.spots; row++) {
    context.fillRect(0, rows.start + row * rows.pitch, look.width, 1);
  }
  for (let column = 1; column < columns.spots; column++) {
    context.fillRect(columns.start + column * columns.pitch, 0, 1, look.height);
  }
}

function drawRoute() {
  context.beginPath();
  for (const spot of routeSpots.filter(isOnRoute)) {
    for (const [link, next] of [[LINK_RIGHT, spot + 1], [LINK_DOWN, spot + columns.spots]]) {
      if (Number(links[spot]) & link && isOnRoute(next)) {
        context.moveTo(...centreOf(spot));
        context.lineTo(...centreOf(next));
      }
    }
  }
  context.lineCap = "round";
  const pixel = look.width / Math.max(1, canvas.clientWidth);
  for (const [rim, colour] of [[2 * pixel, look.paper], [0, look.route]]) {
    context.lineWidth = Math.max(look.routeWidth, 2 * pixel) + rim;
    context.strokeStyle = css(colour);
    context.stroke();
  }
}

/**
 * A pin, and a label with a disc under it where the route passes.
 * @param {number} spot
 */
function drawSpot(spot) {
  const style = styleOf(spot);
  const shade = Number(shades[spot]);
  const label = style.label.map((index) => valueText(spot, index)).join(":");
  const [x, y] = centreOf(spot);
  let ink = style.inks[shade];
  if (style.pinned) {
    for (const [size, fill] of [[look.pinSize + 2, look.paper], [look.pinSize, style.fills[shade]]]) {
      context.fillStyle = css(fill);
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  } else if (label && isOnRoute(spot)) {
    context.beginPath();
    context.arc(x, y, look.discSize / 2, 0, 2 * Math.PI);
    context.fillStyle = css(look.route);
    context.fill();
    ink = look.paper;
  }
  context.fillStyle = css(ink);
  context.fillText(label, x, y + look.labelSize * 0.36);
}

/** @param {HTMLElement} walker */
function moveWalker(walker) {
  const newest = routeSpots.filter(isOnRoute).reduce((best, spot) =>
    Number(routeSteps[spot]) > Number(routeSteps[best]) ? spot : best);
  const [x, y] = centreOf(newest);
  walker.style.left = `${(100 * x) / look.width}%`;
  walker.style.top = `${(100 * y) / look.height}%`;
}

function draw() {
  const scale = (canvas.clientWidth * devicePixelRatio) / look.width;
  canvas.width = Math.max(1, Math.round(look.width * scale));
  canvas.height = Math.max(1, Math.round(look.height * scale));
  context.scale(canvas.width / look.width, canvas.height / look.height);
  drawCells();
  if (scene.isRuled) drawRules();
  drawRoute();
  context.font = `${look.labelSize}px Helvetica, Arial, sans-serif`;
  context.textAlign = "center";
  (look.labelSize > 0 ? spots : routeSpots.filter(isOnRoute)).forEach(drawSpot);
  const walker = document.getElementById("walker");
  if (walker) moveWalker(walker);
}

/**
 * @param {Axis} axis
 * @param {number | bigint} index
 */
function placeText({ name, first, unit, stride }, index) {
  const low = BigInt(first) + BigInt(index) * BigInt(stride);
  return unit > 1 ? grouped(`${name} ${low}–${low + BigInt(unit - 1)}`) : `${name} ${low}`;
}

/** @param {number | null} spot */
function inspect(spot) {
  inspected = spot;
  cursor.hidden = readout.hidden = spot === null;
  if (spot === null) return;
  const place = `${placeText(rows, cellRows[spot])}, ${placeText(columns, cellColumns[spot])}`;
  const lines = scene.quantities.map(({ name }, index) =>
    valueText(spot, index) && `${name}: ${grouped(valueText(spot, index))}`);
  lines.unshift(place, styleOf(spot).name);
  readout.textContent = lines.filter(Boolean).join("\n");

  const [x, y] = centreOf(spot);
  const [width, height] = [(100 * columns.pitch) / look.width, (100 * rows.pitch) / look.height];
  const [left, top] = [(100 * x) / look.width - width / 2, (100 * y) / look.height - height / 2];
  cursor.style.cssText = `left:${left}%;top:${top}%;width:${width}%;height:${height}%`;
  const isFarRight = left * canvas.clientWidth > 50 * innerWidth;
  readout.style.cssText = `top:${top}%;` +
    (isFarRight ? `right:calc(${100 - left}% + 12px)` : `left:calc(${left + width}% + 12px)`);
}

/** @param {number} wanted */
function show(wanted) {
  step = Math.max(0, Math.min(timeline.lastStep, wanted));
  const moment = BigInt(timeline.low) + BigInt(step) * BigInt(timeline.unit);
  const shown = moment < BigInt(timeline.high) ? String(moment) : timeline.high;
  const caption = timeline.caption.replace("%s", grouped(shown));
  element("caption", HTMLOutputElement).value = slider.ariaValueText = caption;
  slider.value = String(step);
  draw();
  inspect(inspected);
}

function pause() {
  if (playRequest !== null) cancelAnimationFrame(playRequest);
  playRequest = null;
  playButton.textContent = playLabel;
}

function play() {
  const from = step < timeline.lastStep ? step : 0;
  const pace = Math.min(LONGEST_STEP_MILLISECONDS, SHOW_MILLISECONDS / timeline.lastStep);
  const started = performance.now();
  const advance = () => {
    playRequest = requestAnimationFrame(advance);
    const due = from + Math.floor((performance.now() - started) / pace);
    if (due !== step) show(due);
    if (step === timeline.lastStep) pause();
  };
  playButton.textContent = playButton.dataset.pause ?? "";
  advance();
}

function togglePlay() {
  if (playRequest !== null) pause();
  else if (timeline.lastStep > 0) play();
}

/** @param {number} wanted */
function jump(wanted) {
  pause();
  show(wanted);
}

/**
 * @param {number} row
 * @param {number} column
 */
function spotAt(row, column) {
  const isInside = row >= 0 && row < rows.spots && column >= 0 && column < columns.spots;
  return isInside ? row * columns.spots + column : null;
}

/**
 * @param {number} down
 * @param {number} right
 */
function moveCursor(down, right) {
  if (inspected === null) inspect(0);
  else inspect(spotAt(rowOf(inspected) + down, columnOf(inspected) + right) ?? inspected);
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  " ": togglePlay,
  "ArrowLeft": () => jump(step - 1),
  "ArrowRight": () => jump(step + 1),
  "Home": () => jump(0),
  "End": () => jump(timeline.lastStep),
  "Escape": () => inspect(null),
  "Shift+ArrowLeft": () => moveCursor(0, -1),
  "Shift+ArrowRight": () => moveCursor(0, 1),
  "Shift+ArrowUp": () => moveCursor(-1, 0),
  "Shift+ArrowDown": () => moveCursor(1, 0),
};

addEventListener("keydown", (event) => {
  const action = keys[(event.shiftKey ? "Shift+" : "") + event.key];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (action && !pressesButton && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});

/** @param {PointerEvent} event */
function inspectUnder(event) {
  const box = canvas.getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * look.width - columns.start;
  const y = ((event.clientY - box.top) / box.height) * look.height - rows.start;
  inspect(spotAt(Math.floor(y / rows.pitch), Math.floor(x / columns.pitch)));
}

canvas.addEventListener("pointermove", inspectUnder);
canvas.addEventListener("pointerdown", inspectUnder);
canvas.addEventListener("pointerleave", (event) => {
  if (event.pointerType === "mouse") inspect(null);
});
playButton.addEventListener("click", togglePlay);
element("back", HTMLButtonElement).addEventListener("click", () => jump(step - 1));
element("next", HTMLButtonElement).addEventListener("click", () => jump(step + 1));
slider.addEventListener("input", () => jump(Number(slider.value)));
addEventListener("resize", draw);

mosaicCanvas.width = columns.spots;
mosaicCanvas.height = rows.spots;
slider.max = String(timeline.lastStep);
show(timeline.firstShown);
document.body.classList.add("ready");
