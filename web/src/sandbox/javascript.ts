// Runs JavaScript. Nothing can undo what a program does to its globals, so a worker serves one case.
import { encode, Limit } from "../programs/run";
import type { Order, Outcome } from "../programs/run";
import { deepCalls } from "./javascript-deep";
import { nodeGlobals } from "./javascript-node";
import { DEEP, respell } from "./javascript-source";
import { Capture, isStackOverflow, serve, Stop } from "./serve";

const { setTimeout, clearTimeout } = globalThis;

function describe(error: unknown, name: string): string {
  const line =
    error instanceof Error ? new RegExp(`${name}:(\\d+)`).exec(error.stack ?? "")?.[1] : undefined;
  return `${line ? `${name}:${line}\n` : ""}${String(error)}\n`;
}

function run(code: string, name: string, order: Order, answer: (ran: Outcome) => void): void {
  const capture = new Capture();
  const timers = new Set<number>();
  let limit: number = Limit.none;
  let hasEnded = false;
  const end = (ending: Partial<Outcome>): void => {
    if (!hasEnded) answer(capture.finish({ limit, ...ending }));
    hasEnded = true;
  };
  const fail = (error: unknown): void => {
    capture.complain(encode(describe(error, name)));
    if (isStackOverflow(error)) limit = Limit.stack;
    if (/allocation failed|out of memory/.test(String(error))) limit = Limit.memory;
    end({ exitStatus: 1 });
  };
  const later = (task: () => void, milliseconds = 0): number => {
    const timer = Number(
      setTimeout(() => {
        timers.delete(timer);
        try {
          task();
        } catch (error) {
          fail(error);
        }
        // Two turns, so that promises settle and a rejection is heard of first.
        setTimeout(() => setTimeout(() => timers.size > 0 || end({})));
      }, milliseconds),
    );
    timers.add(timer);
    return timer;
  };
  const stop = (ending: Partial<Outcome>): never => {
    end(ending);
    throw new Stop(ending);
  };
  Object.assign(
    globalThis,
    { [DEEP]: deepCalls },
    nodeGlobals({
      args: order.args,
      input: order.input,
      later,
      cancel: (timer) =>
        void (timers.delete(timer) && (clearTimeout(timer), later(() => undefined))),
      exit: (status) => stop({ exitStatus: status & 255 }),
      noteLack: () => {
        limit = Limit.feature;
      },
      write(descriptor, bytes) {
        try {
          capture[descriptor === 2 ? "complain" : "write"](bytes);
        } catch (error) {
          stop(error instanceof Stop ? error.ending : { exitStatus: 1, limit: Limit.memory });
        }
      },
    }),
  );
  addEventListener("error", (event) => (event.preventDefault(), fail(event.error)));
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), fail(event.reason)));
  const main = (0, eval)(
    `(async function () { ${code}\n})\n//# sourceURL=${name}`,
  ) as () => Promise<void>;
  main().catch(fail);
}

/** Edited copies of a program come as strings, and may recurse as deep as their original. */
function respellFunctionBodies(): void {
  globalThis.Function = new Proxy(Function, {
    construct: (target, parts: string[]) =>
      new target(...parts.slice(0, -1), respell(parts.at(-1) ?? "", true)),
  });
}

serve(({ name: path, source, isDeep }) => {
  if (isDeep) respellFunctionBodies();
  const name = path.split("/").at(-1) ?? "";
  try {
    const code = respell(source, isDeep);
    return { syntaxError: "", run: (order, answer) => run(code, name, order, answer) };
  } catch (error) {
    const place = (error as { loc?: { line: number } }).loc;
    if (!place) throw error;
    return { syntaxError: `${name}:${place.line}\n${String(error)}\n`, run: () => undefined };
  }
});
