// A failure's cause reaches the page and the editor: habits, clues and suggested edits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visitThroughout } from "./site.js";

const { visitor } = await visitThroughout();
const { page } = visitor;

const markedLines = () => page.locator(".cm-line:has(.cm-lintRange-error)").allTextContents();

/** On a problem of nine inputs, which keeps every suite short. */
async function judgeAgainst(ending, right, mine) {
  await visitor.open("#/other");
  await page.getByLabel("The spec.").fill("N:1..9");
  await visitor.drop(`right.${ending}`, right, 0);
  await visitor.drop(`my.${ending}`, mine, 1);
  await visitor.press("Judge");
  return visitor.result();
}

test("a habit is named, and its line is marked", async () => {
  const opening = 'const text = require("fs").readFileSync("input.txt");';
  const { verdict, text } = await judgeAgainst("js", "console.log(1);", `// 1\n${opening}\n`);
  assert.equal(verdict, "RE");
  assert.match(text, /The mistake\s+It reads a file/);
  assert.deepEqual(await markedLines(), [opening]);
});

const SOURCES = {
  py: (line) => `n = int(input())\n${line}\n`,
  js: (line) => `const n = Number(require("fs").readFileSync(0, "utf8"));\n${line}\n`,
  c: (line) => `#include <stdio.h>\nint main(void) { long n; scanf("%ld", &n);\n${line}\n}\n`,
};

test("with no cause, the runs give clues", async () => {
  const [right, wrong] = ["console.log(n);", "console.log(n > 6 ? 0 : n);"].map(SOURCES.js);
  const { input } = await judgeAgainst("js", right, wrong);
  assert.equal(input.trim(), "7");
  assert.match(await page.locator(".cause").textContent(), /What the runs show[^]*6[^]*7/);
  await visitor.press("Copy the input");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "7\n");
});

const PRINTS = {
  py: "print(int(n > 4))",
  js: "console.log(Number(n > 4));",
  c: 'printf("%d", n > 4);',
};

for (const [ending, right] of Object.entries(PRINTS)) {
  test(`${ending}: an edit is suggested and marked, and the program stays`, async () => {
    const wrong = right.replace(">", ">=");
    const source = SOURCES[ending];
    assert.equal((await judgeAgainst(ending, source(right), source(wrong))).verdict, "WA");
    await visitor.press("Suggest an edit");
    const { verdict, text } = await visitor.result();
    assert.equal(verdict, "WA");
    assert.match(text, /An edit that works[^]*\+ +\d \| .*n (> 4|>= 5)/);
    assert.deepEqual(await markedLines(), [wrong]);
    assert.equal(await page.locator("iframe, .offer").count(), 0);
  });
}
