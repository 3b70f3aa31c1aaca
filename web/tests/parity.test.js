// The site and the command in $MONUN agree on the solutions, and on wrong programs of tests/programs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { read, root, visitThroughout } from "./site.js";

const { visitor } = await visitThroughout();
const folder = mkdtempSync(join(tmpdir(), "monun-"));
after(() => rmSync(folder, { recursive: true }));

function command(problem, source) {
  const path = join(folder, "main.c");
  writeFileSync(path, source);
  const words = ["judge", problem, path, "--json", "--lang", "en"];
  return JSON.parse(spawnSync(process.env.MONUN, words, { maxBuffer: 1 << 28 }).stdout);
}

// A bug that costs time or memory shrinks for as long as it may, so it has no one counterexample.
const COSTLY = /whole-tile|stores-the-spiral|walks-the-spiral|every-product|one-by-one|brute-force/;

// These fail only on large grids, where a busy machine's clock ends the shrinking.
const LARGE = /LOW_INFINITY|FEW_PASSES|SHORT_ROUTES/;

/** The first that has a name and the first that has none, or with $ALL_BUGS every one. */
function bugsOf(source) {
  const lines = /^ {4}NONE,\n([^]*?)^};/m.exec(source)[1].match(/^ {4}[A-Z].*/gm);
  const cheap = lines.filter((line) => !COSTLY.test(line));
  const spread = [true, false].map((isNamed) =>
    cheap.find((line) => line.includes("/* named") === isNamed && !LARGE.test(line)),
  );
  return (process.env.ALL_BUGS ? cheap : spread).map((line) => /\w+/.exec(line)[0]);
}

for (const file of readdirSync(`${root}examples/solutions`)) {
  const problem = file.replace(".c", "");
  test(`${problem}: the solution`, async () => {
    const result = await visitor.judge(problem, file, read(`examples/solutions/${file}`));
    assert.equal(result.verdict, "AC", result.text);
  });

  const program = read(`tests/programs/${file}`);
  for (const bug of bugsOf(program)) {
    test(`${problem}: ${bug}`, async () => {
      const header = `#define BUG ${bug}\n${read("tests/programs/bug.h")}`;
      const source = program.replace('#include "bug.h"', header);
      const { verdict, diagnosis, counterexample } = command(problem, source);
      const result = await visitor.judge(problem, file, source);
      assert.notEqual(verdict, "AC");
      assert.equal(result.verdict, verdict, result.text.slice(0, 2000));
      const causes = await visitor.page
        .locator(".cause p", { hasText: "Hint: " })
        .allTextContents();
      assert.equal(causes[0]?.split("\n")[0], diagnosis?.message);
      assert.equal(result.text.includes("Hint: "), diagnosis !== null);
      await visitor.press("Copy the input");
      const input = await visitor.page.evaluate(() => navigator.clipboard.readText());
      assert.ok(input.length > 0 && input.length <= counterexample.input.length, input);
    });
  }
}
