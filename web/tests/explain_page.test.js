// Drives the pages that `monun explain` writes, in the Chromium on PATH or in $CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./site.js";

const examples = new URL("../../examples/inputs/", import.meta.url);
const example = (problem) => readFileSync(new URL(`${problem}.in`, examples), "utf8");

const browser = await launch();
after(() => browser.close());

/** Opens a fresh page offline. The test fails if it logs anything or asks for any other file. */
async function withPage(args, input, use) {
  execFileSync(process.env.MONUN, ["explain", ...args, "-o", "page.html"], { input });
  const url = pathToFileURL(resolve("page.html")).href;
  const page = await browser.newPage({ offline: true, viewport: { width: 1200, height: 1200 } });
  page.setDefaultTimeout(120000);
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  try {
    await page.goto(url);
    if (await page.locator("#stage").count()) await page.waitForSelector("body.ready");
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(trouble, []);
  }
}

const caption = (page) => page.textContent("#caption");
const drawing = (page) => page.evaluate(() => document.getElementById("cells").toDataURL());
const waitForCaption = (page, text) => page.locator("#caption", { hasText: text }).waitFor();

/** Points this far across and down the picture, and returns the lines that appear. */
async function hover(page, across, down) {
  const { width, height } = await page.locator("#cells").boundingBox();
  await page.hover("#cells", { position: { x: width * across, y: height * down } });
  return (await page.textContent("#readout")).split("\n");
}

/** The colour on the screen under the cursor, off its centre, where a route or label may lie. */
function colourUnderCursor(page) {
  return page.evaluate(() => {
    const canvas = document.getElementById("cells");
    const frame = canvas.getBoundingClientRect();
    const cell = document.getElementById("cursor").getBoundingClientRect();
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, Math.round(frame.x - cell.x) - 5, Math.round(frame.y - cell.y) - 5);
    return [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
  });
}

for (const file of readdirSync(examples)) {
  const problem = file.replace(".in", "");
  test(`${problem}: every step draws something new`, () =>
    withPage([problem], example(problem), async (page) => {
      const lastStep = Number(await page.getAttribute("#slider", "max"));
      assert.ok(lastStep > 0);
      await page.keyboard.press("Home");
      const [captions, drawings] = [new Set(), new Set()];
      for (let step = 0; step <= lastStep; step++) {
        assert.equal(await page.inputValue("#slider"), String(step));
        captions.add(await caption(page));
        drawings.add(await drawing(page));
        await page.keyboard.press("ArrowRight");
      }
      assert.equal(captions.size, lastStep + 1);
      // These two count through numbers, some of which are in no cell.
      const hasGaps = problem === "kth" || problem === "spiral";
      assert.ok(drawings.size > (hasGaps ? lastStep / 2 : lastStep));
      assert.ok((await page.locator("#legend li").count()) >= 2);
    }));
}

test("the buttons step, and stop at both ends", () =>
  withPage(["cheese"], example("cheese"), async (page) => {
    const first = await drawing(page);
    await page.click("#back");
    assert.equal(await caption(page), "Hour 0");
    await page.click("#next");
    assert.equal(await caption(page), "Hour 1");
    await page.click("#back");
    assert.equal(await drawing(page), first);
    await page.keyboard.press("End");
    await page.click("#next");
    assert.equal(await caption(page), "Hour 5");
  }));

test("the slider scrubs, and a key on it takes one step", () =>
  withPage(["flood"], example("flood"), async (page) => {
    const walker = () => page.getAttribute("#walker", "style");
    const atStart = await walker();
    const { x, y, width, height } = await page.locator("#slider").boundingBox();
    await page.mouse.move(x + 4, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    assert.equal(await caption(page), "Minute 8");
    assert.notEqual(await walker(), atStart);
    await page.mouse.move(x + width, y + height / 2);
    await page.mouse.up();
    assert.equal(await caption(page), "Minute 16");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await caption(page), "Minute 15");
  }));

test("it plays to the end, starts over, and pauses", () =>
  withPage(["cheese"], example("cheese"), async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3600000);
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.clock.runFor(5000);
    await waitForCaption(page, "Hour 5");
    assert.equal(await page.textContent("#play"), "Play");
    await page.click("#play");
    await page.clock.runFor(1250);
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.equal(await caption(page), "Hour 2");
  }));

test("a cell's values show on hover, and its colour follows the steps", () =>
  withPage(["cheese"], "3 3\n0 0 0\n0 1 0\n0 0 0\n", async (page) => {
    assert.deepEqual(await hover(page, 0.55, 0.55), [
      "row 1, column 1",
      "about to melt",
      "melts in hour: 1",
    ]);
    const [red, , blue] = await colourUnderCursor(page);
    assert.ok(red > blue + 100);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent("#readout"), /outside air/);
    const [redAfter, , blueAfter] = await colourUnderCursor(page);
    assert.ok(blueAfter > redAfter);
    await page.mouse.move(1100, 1100);
    assert.ok(await page.isHidden("#readout"));
  }));

test("the keyboard reads cells too, exactly even past 2^53", () => {
  const far = 10n ** 18n;
  return withPage(["spiral"], `${far - 1n} ${far - 1n} ${far} ${far}`, async (page) => {
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"]) {
      await page.keyboard.press(`Shift+${key}`);
    }
    const lines = (await page.textContent("#readout")).split("\n");
    assert.equal(lines[0], `row ${far}, column ${far}`);
    assert.equal(lines.at(-1), `number: ${((2n * far + 1n) ** 2n).toLocaleString("en")}`);
  });
});

test("a scaled map says so, and tells the truth about the cell that it shows", () => {
  const side = 1500;
  const input = `${side} ${side}\n${`${"L".repeat(side)}\n`.repeat(side)}`;
  const { witness } = JSON.parse(
    execFileSync(process.env.MONUN, ["explain", "treasure", "--json"], { input }),
  );
  const [fromRow, fromColumn] = witness.path[0];
  return withPage(["treasure"], input, async (page) => {
    assert.match(await page.textContent("main"), /Scaled down from 1500 × 1500 cells/);
    const [row, column, steps] = (await hover(page, 0.8, 0.3)).join().match(/\d+/g).map(Number);
    assert.ok(Math.abs(row - 0.3 * side) < 60 && Math.abs(column - 0.8 * side) < 60);
    assert.equal(steps, Math.abs(row - fromRow) + Math.abs(column - fromColumn));
  });
});

test("a scaled map blends its cells at every step", () => {
  const input = `64 64\n${`${"1 0 ".repeat(32)}\n${"0 ".repeat(64)}\n`.repeat(32)}`;
  return withPage(["cheese", "--size", "16"], input, async (page) => {
    const middle = () =>
      page.evaluate(() => {
        const canvas = document.getElementById("cells");
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(canvas, 8 - canvas.width, 8 - canvas.height);
        return [...copy.getImageData(0, 0, 1, 1).data].slice(0, 3);
      });
    // A quarter of the way from outside air to melting cheese, and then air alone.
    assert.deepEqual(await middle(), [196, 197, 188]);
    await page.keyboard.press("End");
    assert.deepEqual(await middle(), [0xb9, 0xde, 0xf6]);
  });
});

test("a chart tells which children and positions a square takes in", () => {
  const line = Array.from({ length: 32000 }, (_, place) => place + 1);
  return withPage(["lineup"], `32000\n${line.join("\n")}\n`, async (page) => {
    assert.deepEqual((await hover(page, 0.99, 0.035)).slice(0, 2), [
      "child 31,001–32,000, position 31,001–32,000",
      "some of them stay",
    ]);
  });
});

test("in Korean", () =>
  withPage(["flood", "--lang", "ko"], example("flood"), async (page) => {
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    await page.getByRole("button", { name: "다음" }).click();
    assert.equal(await caption(page), "1분 경과");
    assert.match((await hover(page, 0.5, 0.5))[0], /^행 \d+, 열 \d+$/);
  }));

test("an answer with no picture, or with no steps, has no controls", async () => {
  await withPage(["triangle"], "4", async (page) => {
    assert.match(await page.textContent("main"), /This N is even/);
  });
  await withPage(["treasure"], "1 2\nWW\n", async (page) => {
    await page.keyboard.press("Space");
    assert.ok(await page.isHidden("#controls"));
  });
});

test("it fits a phone", () =>
  withPage(["diamond"], example("diamond"), async (page) => {
    await page.setViewportSize({ width: 375, height: 700 });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }));
