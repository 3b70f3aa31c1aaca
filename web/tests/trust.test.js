// A right program is never called wrong, and no program gets out or freezes the page. Each is run on
// kth's input "3 7", whose answer is 6.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visitThroughout } from "./site.js";

const { visitor, url, server } = await visitThroughout();

const CANNOT_TELL = "Cannot tell here";

/** An endless loop costs its whole time limit, and walls has the shortest. */
const BRIEF = { problem: "walls", input: "1 1\n0\n" };

async function runOnce(name, source, { problem = "kth", input = "3\n7\n" } = {}) {
  await visitor.open(`#/${problem}`);
  await visitor.drop(name, source);
  await visitor.page.getByText("Run it on your own input").click();
  await visitor.page.getByLabel("Your own input").fill(input);
  await visitor.press("Run");
  return visitor.result();
}

function expectEach(name, rows) {
  for (const [title, verdict, source, words = ""] of rows) {
    test(`${name}: ${title}`, async () => {
      const result = await runOnce(name, source, verdict === "TLE" ? BRIEF : undefined);
      assert.ok(
        [verdict].flat().includes(result.verdict) && result.text.includes(words),
        result.text.slice(0, 2000),
      );
    });
  }
}

const markedLine = () => visitor.page.locator(".cm-line:has(.cm-lintRange-error)").textContent();

expectEach("a.py", [
  [
    "every way to read",
    "AC",
    "import os, sys\nassert open(0, closefd=False).read(1) == '3'\nos.lseek(0, 0, 0)\nassert sys.stdin.buffer.readline() == b'3\\n'\nprint(int(open('/dev/stdin').read().split()[1]) - 1)",
  ],
  ["exit() flushes", "AC", "print(6)\nexit()\nprint(7)"],
  ["os._exit does not", "WA", "import os\nprint(6)\nos._exit(0)"],
  ["a file of its own is flushed", "AC", "write = open(1, 'w').write\nwrite('6')"],
  [
    "deep recursion",
    "AC",
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return f(n - 1) if n else 6\nprint(f(300000))",
  ],
  [
    "deep recursion under a cache",
    "AC",
    "import sys\nfrom functools import lru_cache\nsys.setrecursionlimit(50100)\n@lru_cache(None)\ndef f(n): return f(n - 1) if n else 6\nprint(f(50000))",
  ],
  [
    "the usual limit on recursion",
    "RE",
    "def f(n): return f(n - 1) if n else 6\nprint(f(2000))",
    "RecursionError",
  ],
  [
    "recursion through a generator",
    CANNOT_TELL,
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return max(f(n - 1) for _ in 'a') if n else 6\nprint(f(20000))",
    "recursion went deeper",
  ],
  [
    "a thread with a large stack",
    "AC",
    "import threading\nthreading.stack_size(1 << 27)\nt = threading.Thread(target=print, args=(6,))\nt.start()\nt.join()",
  ],
  ["sys.maxsize as infinity", "AC", "import sys\nprint(min(sys.maxsize, 6 * 10**12) // 10**12)"],
  [
    "a range past 32 bits",
    CANNOT_TELL,
    "import bisect\nprint(bisect.bisect_left(range(10**10), 6))",
    "32 bits",
  ],
  ["a list past 32 bits", "MLE", "a = [0] * 10**10", "One array needs"],
  ["a packed long", CANNOT_TELL, "import struct\nstruct.pack('l', 1 << 40)", "32 bits"],
  ["numpy", CANNOT_TELL, "import numpy\nprint(6)", "No module named 'numpy'"],
  ["a mistyped module", "RE", "import colections"],
  ["an endless loop", "TLE", "while True: pass", "times the judge's"],
  ["runaway memory", "MLE", "a = []\nwhile True: a.append([1] * 100000)"],
  ["endless printing", "OLE", "while True: print('x' * 100000)"],
]);

const c = (before, body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${before}\nint main(void) {\n${body}\n}\n`;
const DEEP =
  "volatile int sink;\nint f(int n) { if (!n) return 6; int r = f(n - 1); sink = r; return r; }";

expectEach("a.c", [
  ["deep recursion", "AC", c(DEEP, 'printf("%d", f(500000 + sink));')],
  ["endless recursion", "MLE", c(DEEP, 'printf("%d", f(-1 + sink));'), "recursion is endless"],
  [
    "long has 64 bits",
    "AC",
    c("", 'long n; scanf("%ld", &n); long big = (1L << 40) * n; printf("%ld", big >> 39);'),
  ],
  [
    "a long that cannot be widened",
    CANNOT_TELL,
    c("", 'long big = 6L << 40; printf("%.0lu%ld", strlen(""), big >> 40);'),
    "32 bits",
  ],
  [
    "a product of sizes",
    CANNOT_TELL,
    c(
      "",
      'size_t n; scanf("%zu", &n); long long big = n * 2000000000; printf("%lld", big / 1000000000);',
    ),
    "32 bits",
  ],
  ["a format that works by luck", CANNOT_TELL, c("", 'printf("%s%d", "", 6LL);'), "does not suit"],
  ["one that works the same here", "WA", c("", 'printf("%d", 5LL);\nprintf("%d", strlen(""));')],
  ["gets", "AC", c("char s[9];", 'gets(s); printf("%d", 2 * atoi(s) * (int)strlen(s));')],
  ["a main of one parameter", CANNOT_TELL, 'main(n) { puts("6"); }'],
  ["void main", CANNOT_TELL, 'void main() { puts("6"); }', "exit status to chance"],
  ["scanf_s", "CE", c("", 'int n; scanf_s("%d", &n);'), "Visual Studio"],
  ["a call before its function", CANNOT_TELL, 'int main() { f(); }\nvoid f() { puts("6"); }'],
  [
    "a large array that is hardly used",
    "AC",
    c("int a[100000000];", 'scanf("%d", a + 5); printf("%.0Lf", 2.0L * a[5]);'),
  ],
  [
    "what only gcc takes",
    CANNOT_TELL,
    c("", 'int twice(int n) { return 2 * n; }\nprintf("%d", twice(3));'),
    "gcc may take",
  ],
  ["an endless loop", "TLE", c("", "for (;;) {}")],
  [
    "runaway memory",
    "MLE",
    c("char *volatile kept;", "for (;;) kept = memset(malloc(1 << 20), 1, 1 << 20);"),
  ],
  [
    "endless printing",
    "OLE",
    c("char line[9999];", "memset(line, 'x', 9998); for (;;) puts(line);"),
  ],
]);

const cpp = (body) => `#include <cstdio>\n#include <algorithm>\nint main() {\n${body}\n}\n`;

expectEach("a.cpp", [
  [
    "a caught exception",
    CANNOT_TELL,
    cpp('try { throw 6; } catch (int n) { printf("%d", n); }'),
    "cannot catch",
  ],
  [
    "npos in a wide integer",
    CANNOT_TELL,
    `#include <string>\n${cpp(`std::string s; long long at = s.find('a'); if (at == -1) puts("6");`)}`,
    "32 bits",
  ],
  [
    "an uncaught one",
    "RE",
    `#include <stdexcept>\n${cpp('throw std::out_of_range("vector");')}`,
    "_M_range_check",
  ],
  ["what gcc's headers bring along", "AC", cpp('printf("%d", std::__gcd(12, 18) + std::__lg(1));')],
  [
    "an array of variable size with zeros",
    ["AC", CANNOT_TELL],
    cpp('int n; scanf("%d", &n); int a[n] = {0}; printf("%d", a[2] + 6);'),
  ],
]);

expectEach("a.js", [
  [
    "fs",
    "AC",
    "const [n] = require('fs').readFileSync('/dev/stdin').toString().split('\\n');\nconsole.log('%d', 2 * n);",
  ],
  [
    "readline",
    "AC",
    "const lines = [];\nrequire('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => { console.log(lines[1] - 1); process.exit(); });",
  ],
  [
    "a module that waits",
    "AC",
    "import { createInterface } from 'node:readline';\nlet last;\nfor await (last of createInterface({ input: process.stdin }));\nprocess.stdout.write(String(last - 1));",
  ],
  [
    "deep recursion",
    "AC",
    "let calls = 0\nfunction walk(n) {\n  calls++\n  if (n === 0) return\n  walk(n - 1)\n}\nconst sum = (n) => n ? sum(n - 1) + 1 : 0\nwalk(100000)\nconsole.log(calls - sum(99995))",
  ],
  [
    "recursion through a callback",
    CANNOT_TELL,
    "const f = (n) => n ? [n - 1].map(f)[0] : 6;\nconsole.log(f(50000));",
  ],
  ["a module of Node's", CANNOT_TELL, "require('util');\nconsole.log(6);"],
  ["an endless loop", "TLE", "for (;;);"],
  ["endless printing", "OLE", "for (;;) try { console.log('x'.repeat(100000)); } catch {}"],
]);

test("a right program that the browser may spoil gives no verdict on another", async () => {
  await visitor.open("#/other");
  await visitor.page.getByLabel("The spec.").fill("N:1..2");
  await visitor.drop("right.c", c("", 'printf("%s%d", "", 6LL);'), 0);
  await visitor.drop("my.js", "console.log(6)", 1);
  await visitor.press("Judge");
  assert.equal((await visitor.result()).verdict, CANNOT_TELL);
});

test("errors mark their line", async () => {
  for (const [name, source, verdict, line] of [
    ["a.py", "n = 1\nif n\n    pass", "CE", "if n"],
    ["a.py", "def f():\n    return [][0]\nf()", "RE", "    return [][0]"],
    ["a.js", "let n = 1;\nn.a.b;\nn++;", "RE", "n.a.b;"],
    ["a.js", "let n = 1;\nlet = = 2;\nn++;", "CE", "let = = 2;"],
    ["a.c", c("", "int n;\nreturn m;"), "CE", "return m;"],
    [
      "a.c",
      c("int a[3];", 'int n; scanf("%d", &n);\nprintf("%d", a[n]);'),
      "WA",
      'printf("%d", a[n]);',
    ],
  ]) {
    assert.equal((await runOnce(name, source)).verdict, verdict);
    assert.equal(await markedLine(), line);
  }
});

test("no state passes from one case to the next", async () => {
  const right = (answer) => `import bisect\nn, k = int(input()), int(input())\n${answer}`;
  const programs = {
    "a.py": right(
      "import os, sys\nassert not hasattr(bisect, 'seen') and not os.path.exists('/tmp/seen') and not os.path.exists('seen')\nbisect.seen = open('/tmp/seen', 'w'), open('seen', 'w')\nprint(0)",
    ),
    "a.js":
      "if (globalThis.seen || [].seen) throw 1;\nglobalThis.seen = Array.prototype.seen = 1;\nconsole.log(0);",
    "a.c": c("int seen;", 'if (seen++) abort(); puts("0");'),
  };
  // A wrong answer is run again several times, and a run that ended otherwise would be reported.
  for (const [name, source] of Object.entries(programs)) {
    const result = await runOnce(name, source);
    assert.equal(result.verdict, "WA");
    assert.doesNotMatch(result.text, /in the same way on every run/);
  }
  assert.match(
    (await runOnce("a.js", "console.log(Math.random() + 9)")).text,
    /in the same way on every run/,
  );
});

test("output stays text", async () => {
  const markup = "<img src=x onerror=alert(1)></pre><h2>";
  const result = await runOnce(
    "a.py",
    `import sys\nprint(${JSON.stringify(markup)})\nprint(${JSON.stringify(markup)}, file=sys.stderr)`,
  );
  assert.ok(result.text.includes(markup));
  assert.equal(await visitor.page.locator("#result img").count(), 0);
});

test("a program reaches neither the network nor storage", async () => {
  let asked = 0;
  server.on("request", (request) => (asked += request.url.includes("from-a-program")));
  const result = await runOnce(
    "a.js",
    `
    const address = ${JSON.stringify(`${url}from-a-program`)};
    const attempts = [
      () => fetch(address, { mode: "no-cors" }), () => import(address), () => importScripts(address),
      () => indexedDB.open("a"), () => caches.open("a"), () => navigator.storage.getDirectory()];
    const keepAlive = setTimeout(() => {}, 4000);
    Promise.allSettled(attempts.map(async (attempt) => attempt())).then((all) => {
      console.log(all.filter(({ status }) => status === "rejected").length);
      clearTimeout(keepAlive);
    });`,
  );
  assert.equal(result.verdict, "AC", result.text);
  assert.equal(asked, 0);
  // The browser logs each refusal.
  assert.deepEqual(
    visitor.trouble.splice(0).filter((line) => !/Content Security Policy/.test(line)),
    [],
  );
});

test("Stop ends a search, and the next one works", async () => {
  await visitor.open("#/kth");
  await visitor.drop("a.py", "while True: pass");
  await visitor.press("Judge");
  await visitor.page.waitForTimeout(1500);
  await visitor.press("Stop");
  assert.match((await visitor.result()).text, /You stopped/);
  assert.equal(await visitor.page.locator("iframe").count(), 0);
  assert.equal((await runOnce("a.py", "print(6)")).verdict, "AC");
});
