// Runs a program that clang built. Each case gets a new instance, and so a new memory.
import {
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { crashed, encode, End, Limit, Signal, stopped } from "../programs/run";
import type { Order, Outcome } from "../programs/run";
import { NATIVE_STACK_BYTES } from "../programs/setup";
import type { NativeProgram } from "../programs/setup";
import { canSwitchStacks, DeepProgram } from "./native-deep";
import { Heap } from "./native-heap";
import { Sanitizer } from "./native-sanitizer";
import { describeThrow } from "./native-throw";
import { Capture, isStackOverflow, serve, Stop } from "./serve";

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start: () => void;
}

/** A regular file, so that the C library buffers as it does on the judge. */
class Sink extends OpenFile {
  constructor(private readonly take: (bytes: Uint8Array) => void) {
    super(new File([]));
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    this.take(data);
    return { ret: 0, nwritten: data.length };
  }
}

function endingOf(
  error: unknown,
  exports: Exports,
  program: NativeProgram,
  order: Order,
): Partial<Outcome> {
  if (error instanceof Stop) return error.ending;
  if (error instanceof WASIProcExit) return { exitStatus: error.code & 255 };
  if (isStackOverflow(error)) return { ...crashed(Signal.badAddress), limit: Limit.stack };
  const message = error instanceof WebAssembly.RuntimeError ? error.message : "";
  if ((exports.__stack_pointer.value as number) >>> 0 > NATIVE_STACK_BYTES) {
    return order.memoryBytes <= NATIVE_STACK_BYTES
      ? { ...stopped(End.overMemory), stackOverflow: true, memoryBytes: order.memoryBytes }
      : { ...crashed(Signal.badAddress), limit: Limit.stack };
  }
  if (/by zero|unrepresentable|integer overflow/.test(message)) return crashed(Signal.arithmetic);
  // Where libc++ would throw, it aborts.
  if (message.includes("unreachable"))
    return { ...crashed(Signal.abort), limit: program.catches ? Limit.exceptions : Limit.none };
  return { ...crashed(Signal.badAddress), limit: message ? Limit.none : Limit.feature };
}

async function runCase(
  module: WebAssembly.Module,
  deep: DeepProgram | undefined,
  name: string,
  program: NativeProgram,
  order: Order,
): Promise<Outcome> {
  const capture = new Capture();
  const input = new File(order.input);
  const root = new PreopenDirectory("/", new Map([["dev", new Directory([["stdin", input]])]]));
  const streams = [
    new OpenFile(input),
    new Sink((bytes) => capture.write(bytes)),
    new Sink((bytes) => capture.complain(bytes)),
  ];
  const wasi = new WASI(["program", ...order.args], [], [...streams, root], { debug: false });
  const memory = (): WebAssembly.Memory => wasi.inst.exports.memory;
  const heap = new Heap(memory, order.memoryBytes);
  const sanitizer = new Sanitizer(memory, name, capture);
  const throwing = (): never => {
    throw new Stop({
      ...crashed(Signal.abort),
      limit: program.catches ? Limit.exceptions : Limit.none,
    });
  };
  const provided: WebAssembly.ModuleImports = {
    __wrap_sbrk: heap.grow,
    __cxa_allocate_exception: heap.grow,
    __cxa_throw(thrown: number, type: number) {
      // The core takes these words for a fault of the program, which may have meant to catch it.
      if (!program.catches) capture.complain(encode(describeThrow(memory(), thrown, type)));
      throwing();
    },
  };
  const env = new Proxy(provided, {
    get: (known, wanted: string) => known[wanted] ?? sanitizer.handler(wanted) ?? throwing,
  });
  let exports: Exports;
  try {
    exports = (
      await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport, env })
    ).exports as Exports;
  } catch {
    return capture.finish({ ...crashed(Signal.kill), limit: Limit.memory });
  }
  wasi.inst = { exports };
  let ending: Partial<Outcome> = {};
  try {
    await (deep ? deep.start(exports, order.memoryBytes) : exports._start());
  } catch (error) {
    ending = endingOf(error, exports, program, order);
  }
  const ran = heap.account(capture.finish(ending));
  const doubt = sanitizer.sawNarrowSize ? Limit.narrowTypes : program.doubt;
  return { ...ran, limit: ran.limit || doubt };
}

serve(async ({ name, native: program, isDeep }) => {
  if (!program) throw new Error("no program");
  const deep = isDeep && canSwitchStacks ? new DeepProgram(program.code) : undefined;
  const module = await WebAssembly.compile(deep?.code ?? program.code);
  return {
    syntaxError: "",
    run: (order, answer) => void runCase(module, deep, name, program, order).then(answer),
  };
});
