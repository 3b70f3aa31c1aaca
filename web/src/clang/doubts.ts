// What can make a program that is right on the judge fail here, as far as its source and clang show.
import { Limit } from "../programs/run";

const WRONG_FORMAT = /warning: format specifies type (.*) but the argument has type (.*)\n(.*)/g;

const isWide = (type: string): boolean => /long long|double/.test(type);

/** On the judge every value takes 8 bytes. Here one of another size shifts all after it. */
export function hasWrongFormat(messages: string): boolean {
  return [...messages.matchAll(WRONG_FORMAT)].some(([, wanted = "", given = "", line = ""]) => {
    const isAlone = isWide(given) && line.split("%").length === 2;
    return isWide(wanted) !== isWide(given) && !isAlone;
  });
}

/** There npos becomes -1, and here 2^32 - 1. */
function widensNotFound(source: string): boolean {
  const wide = /#\s*define\s+int\b/.test(source)
    ? /^(int|long|ll|LL|int64_t)$/
    : /^(long|ll|LL|int64_t)$/;
  return [...source.matchAll(/\b(\w+)\s+\w+\s*=[^;=]*\.r?find\w*\s*\(/g)].some(([, type = ""]) =>
    wide.test(type),
  );
}

/** WebAssembly traps on a call that does not match its function, as that of `main(n)` does not. */
const callsLoosely = (source: string, messages: string): boolean =>
  messages.includes("signature mismatch") || /\bmain\s*\((?!\s*(void\s*)?\))[^,)]+\)/.test(source);

export function doubtOf(source: string, messages: string): number {
  if (/^\s*void\s+main\s*\(/m.test(source)) return Limit.voidMain;
  if (hasWrongFormat(messages)) return Limit.format;
  if (widensNotFound(source)) return Limit.narrowTypes;
  return callsLoosely(source, messages) ? Limit.compiler : Limit.none;
}
