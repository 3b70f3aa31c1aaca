// A failure's cause reaches the page and the editor: habits, clues and suggested edits.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { host, launch, visit } from "./site.js";

const { url, server } = await host();
const browser = await launch();
const visitor = await visit(browser, url);
const { page } = visitor;
after(async () => {
  try {
    await visitor.leave();
  } finally {
    await browser.close();
    server.close();
  }
});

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

const SOURCES = {
  py: (line) => `n = int(input())\n${line}\n`,
  js: (line) => `const n = Number(require("fs").readFileSync(0, "utf8"));\n${line}\n`,
  c: (line) => `#include <stdio.h>\nint main(void) { long n; scanf("%ld", &n);\n${line}\n}\n`,
  cpp: (line) => `#include <cstdio>\nint main() { long n; scanf("%ld", &n);\n${line}\n}\n`,
};
const PRINTS = {
  py: "print(int(n > 4))",
  js: "console.log(Number(n > 4));",
  c: 'printf("%d", n > 4);',
  cpp: 'printf("%d", n > 4);',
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
