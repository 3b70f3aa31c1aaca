// Builds C and C++ as nearly like the judge's gcc as clang can, and says where it cannot.
import { assets } from "./assets";
import { commands, Exit } from "@yowasp/clang";
import { decode, Limit } from "../programs/run";
import type { Bytes } from "../programs/run";
import { NATIVE_STACK_BYTES } from "../programs/setup";
import type { Built, BuildOrder, Remedies, ToCompiler } from "./protocol";
import { doubtOf, hasWrongFormat } from "./doubts";
import allHeaders from "./stdc++.h";
import { widenLongs } from "./widen";

const FLAGS = [
  "-DONLINE_JUDGE",
  "-DBOJ",
  "-isystem",
  "gcc",
  "-Wno-everything",
  "-Wformat",
  "-fno-color-diagnostics",
  // What gcc lets pass, by design or by luck.
  "-fno-strict-return",
  "-fno-finite-loops",
  "-ftrivial-auto-var-init=zero",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
  "-lc-printscan-long-double",
  `-Wl,--stack-first,-z,stack-size=${NATIVE_STACK_BYTES},--export=__stack_pointer,--strip-all`,
  // The sandbox provides sbrk, the sanitizer's handlers and the start of a throw.
  "-Wl,--wrap=sbrk,--import-undefined",
];
const SANITIZER_FLAGS = [
  "-O0",
  "-fno-sanitize-link-runtime",
  "-fsanitize=array-bounds,null,signed-integer-overflow,unsigned-integer-overflow,integer-divide-by-zero,return",
];
const PROVIDED = /^(__wrap_sbrk|__ubsan_handle_\w+|__cxa_\w+)$/;

/** gcc's headers include more than libc++'s do. */
const LACKS_HEADER =
  /error: (use of undeclared identifier|no (member|template) named|unknown type name|implicit instantiation of undefined template) '(std::)?(basic_|__gcd|__lg|mem|str|sort|stable_sort|reverse|fill|m(ax|in)|swap|abs|(lower|upper)_bound|find|count|unique|accumulate|greater|less|function|tuple|tie|make_|pair|(next|prev)_permutation|sqrt|pow|floor|ceil|log|is(digit|alpha|upper|lower)|to(upper|lower)|printf|scanf|puts|getchar|u?int\d+_t|numeric_limits|U?(INT|L?LONG)_M)/;

/** Errors that gcc with libstdc++ may well not have. */
const MAY_BE_RIGHT = new RegExp(
  [
    "variable-sized object",
    "variable length array",
    "is ambiguous",
    "as different kind of symbol",
    "'(ext|bits|sys|tr1|tr2|boost)/.*' file not found",
    "'\\w*(intrin|thread)\\w*(\\.h)?' file not found",
    "function definition is not allowed here",
    "'_\\w+'",
    "_unlocked'",
    "^/usr/.*error:",
    "^wasm-ld:",
    "not supported on this target",
    "too large",
    "conflicting types",
    "should (not )?return a value",
    "type specifier is required",
    "constant expression",
  ].join("|"),
  "m",
);

/** Visual Studio's own names, which the judge lacks just as surely. */
const MICROSOFT =
  /(undeclared identifier|unknown type name|undefined reference to) '?(([fs]?(scan|print)f|gets|strn?(cpy|cat)|strtok|memcpy|f(re)?open)_s|_?(getch|itoa|str(rev|upr|lwr|icmp))|__int64|__max|__min|_countof|_TCHAR)\b/;

// The C library here lacks it.
const GETS = `
#include <stdio.h>
char *gets(char *line) {
  if (!fgets(line, 1 << 30, stdin)) return 0;
  line[__builtin_strcspn(line, "\\n")] = 0;
  return line;
}`;

interface Compiled {
  code: Bytes | undefined;
  messages: string;
}

interface Attempt extends Compiled {
  remedies: Remedies;
}

async function runCompiler(order: BuildOrder, source: string, extra: string[]): Promise<Compiled> {
  const flags = [
    ...FLAGS,
    ...(order.standard ? [order.standard] : []),
    ...(order.sanitizes ? SANITIZER_FLAGS : [order.isDraft ? "-O0" : "-O2"]),
    // The core drops each edit that an error blames, so it wants all the errors at once.
    ...(order.remedies ? ["-ferror-limit=0"] : []),
  ];
  // A copy in a folder of the core's keeps only its last name here.
  const name = order.name.split("/").at(-1) ?? "";
  const said: Bytes[] = [];
  const hear = (bytes: Uint8Array | null): void => void (bytes && said.push(bytes.slice()));
  let code: Bytes | undefined;
  try {
    const files = await commands[order.tool](
      [...flags, ...extra, name, "-o", "program"],
      { [name]: source, gcc: { bits: { "stdc++.h": allHeaders } } },
      { stdout: hear, stderr: hear, decodeASCII: false, fetchProgress: () => undefined },
    );
    code = (files?.["program"] as Bytes).slice();
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { code, messages: decode(new Uint8Array(await new Blob(said).arrayBuffer())) };
}

async function compileWith(order: BuildOrder, remedies: Remedies): Promise<Attempt> {
  const source = remedies.isNarrow ? order.source : widenLongs(order.source);
  const needsGets =
    order.tool === "clang" && /\bgets\s*\(/.test(source) && !/\bgets\s*\(\s*char\b/.test(source);
  const extra = remedies.hasAllHeaders ? ["-include", "bits/stdc++.h"] : [];
  return { ...(await runCompiler(order, needsGets ? source + GETS : source, extra)), remedies };
}

async function compileLeniently(order: BuildOrder, isNarrow: boolean): Promise<Attempt> {
  const made = await compileWith(order, { isNarrow, hasAllHeaders: false });
  const mayLackHeader =
    !made.code &&
    order.tool === "clang++" &&
    LACKS_HEADER.test(made.messages) &&
    !order.source.includes("bits/stdc++.h");
  const again = mayLackHeader ? await compileWith(order, { isNarrow, hasAllHeaders: true }) : made;
  return again.code ? again : made;
}

async function findRemedies(order: BuildOrder): Promise<Attempt> {
  const wide = await compileLeniently(order, false);
  const mayNeedNarrow = !wide.code || hasWrongFormat(wide.messages);
  return mayNeedNarrow && widenLongs(order.source) !== order.source
    ? compileLeniently(order, true)
    : wide;
}

async function build(order: BuildOrder): Promise<Built> {
  const { code, messages, remedies } = await (order.remedies
    ? compileWith(order, order.remedies)
    : findRemedies(order));
  if (!code) {
    const errors = messages.split("\n").filter((line) => line.includes("error:"));
    const mayBeRight = MAY_BE_RIGHT.test(errors.join("\n")) && !MICROSOFT.test(messages);
    return { messages, limit: mayBeRight ? Limit.compiler : Limit.none };
  }
  const missing = WebAssembly.Module.imports(await WebAssembly.compile(code)).filter(
    ({ module, name }) => module === "env" && !PROVIDED.test(name),
  );
  if (missing.length > 0) {
    const lacks = missing.map(({ name }) => `undefined reference to ${name}\n`).join("");
    return { messages: lacks, limit: MICROSOFT.test(lacks) ? Limit.none : Limit.feature };
  }
  const doubt =
    doubtOf(order.source, messages) || (remedies.isNarrow ? Limit.narrowTypes : Limit.none);
  return {
    program: { code, doubt, catches: /\bcatch\s*\(/.test(order.source) },
    remedies,
    messages: "",
    limit: Limit.none,
  };
}

onmessage = ({ data }: MessageEvent<ToCompiler>) => {
  if ("assets" in data)
    for (const [name, bytes] of Object.entries(data.assets)) assets.set(name, bytes);
  else
    build(data.order).then(
      (built) => postMessage(built),
      (error: unknown) => postMessage(String(error)),
    );
};
