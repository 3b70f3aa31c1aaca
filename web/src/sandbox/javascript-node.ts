// As much of Node.js as a judge's programs use. Asking for anything else is noted as a lack.
import { decode, encode } from "../programs/run";
import type { Bytes } from "../programs/run";

export interface Surroundings {
  args: string[];
  input: Bytes;
  write(descriptor: number, bytes: Uint8Array): void;
  exit(status: number): never;
  /** Runs it in a later turn, and keeps the program alive until then. */
  later: (task: () => void, milliseconds?: number) => number;
  cancel: (timer: number) => void;
  noteLack(): void;
}

type Listener = (...values: unknown[]) => void;

class Buffer extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return decode(this.subarray(start, end));
  }
}

class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isSpent = false;
    return this.on(event, (...values) => {
      if (!isSpent) listener(...values);
      isSpent = true;
    });
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener(...values);
  }
}

/** As in Node, the lines that were already read still come after close(). */
class Lines extends Emitter {
  private readonly lines: string[];
  private isClosed = false;
  private asker: Listener | undefined;

  constructor(private readonly around: Surroundings) {
    super();
    this.lines = decode(around.input).split("\n");
    if (this.lines.at(-1) === "") this.lines.pop();
    around.later(() => {
      for (const line of this.lines) {
        const asker = this.asker;
        this.asker = undefined;
        if (asker) asker(line);
        else this.emit("line", line);
      }
      around.later(() => this.close());
    });
  }

  question(prompt: string, asker: Listener): void {
    this.around.write(1, encode(prompt));
    this.asker = asker;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* await Promise.resolve(this.lines);
  }
}

function show(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return value.length > 0 ? `[ ${value.map(show).join(", ")} ]` : "[]";
  return Object.is(value, -0) ? "-0" : String(value);
}

function format(...values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    const rest = values.slice(1);
    const filled = values[0].replace(/%[sdif%]/g, (mark) =>
      mark === "%%"
        ? "%"
        : rest.length === 0
          ? mark
          : show(mark === "%i" ? Math.trunc(Number(rest.shift())) : rest.shift()),
    );
    return [filled, ...rest.map(show)].join(" ");
  }
  return values.map(show).join(" ");
}

export function nodeGlobals(around: Surroundings): Record<string, unknown> {
  const partial = <Shape extends object>(known: Shape): Shape =>
    new Proxy(known, {
      get(target, key, receiver) {
        if (!(key in target)) around.noteLack();
        return Reflect.get(target, key, receiver) as unknown;
      },
    });
  const write = (descriptor: number, data: unknown): true => {
    around.write(descriptor, data instanceof Uint8Array ? data : encode(String(data)));
    return true;
  };
  const read = (encoding: unknown): string | Buffer =>
    encoding ? decode(around.input) : new Buffer(around.input);
  let encoding: unknown;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    resume: () => stdin,
    setEncoding: (name: unknown) => ((encoding = name), stdin),
  });
  around.later(() => {
    stdin.emit("data", read(encoding));
    stdin.emit("end");
  });
  const stream = (fd: number): object => partial({ fd, write: (data: unknown) => write(fd, data) });
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "main.js", ...around.args],
    env: {},
    stdin: partial(stdin),
    stdout: stream(1),
    stderr: stream(2),
    exit: (status = 0) => around.exit(status),
    nextTick: (task: () => void) => queueMicrotask(task),
  });
  const isInput = (path: unknown): boolean => path === 0 || /^\.?\/?dev\/stdin$/.test(String(path));
  const isOutput = (path: unknown): boolean => path === 1 || path === "/dev/stdout";
  let hasWrittenFile = false;
  const mustBeInput = (path: unknown): void => {
    if (isInput(path)) return;
    // No file is kept, so this one may well be there on the judge.
    if (hasWrittenFile) around.noteLack();
    throw new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
  };
  const writeFile = (path: unknown, data: unknown): void => {
    if (isOutput(path)) write(1, data);
    else hasWrittenFile = true;
  };
  const modules: Record<string, object> = {
    process,
    fs: {
      existsSync: isInput,
      writeFileSync: writeFile,
      appendFileSync: writeFile,
      createReadStream: (path: unknown) => (mustBeInput(path), process.stdin),
      writeSync: write,
      readFileSync(path: unknown, options?: unknown): string | Buffer {
        mustBeInput(path);
        return read(options);
      },
    },
    readline: { createInterface: () => partial(new Lines(around)) },
    path: { join: (...parts: string[]) => parts.join("/") },
    os: { EOL: "\n" },
  };
  const print =
    (descriptor: number) =>
    (...values: unknown[]): void =>
      void write(descriptor, `${format(...values)}\n`);
  return {
    require(name: string): object {
      const module = modules[name.replace(/^node:/, "")];
      if (module) return partial(module);
      around.noteLack();
      throw new Error(`Cannot find module '${name}'`);
    },
    process: partial(process),
    Buffer: partial(Buffer),
    global: globalThis,
    module: { exports: {} },
    exports: {},
    __dirname: "/",
    __filename: "/main.js",
    console: partial({ log: print(1), info: print(1), error: print(2), warn: print(2) }),
    setTimeout: around.later,
    setImmediate: around.later,
    clearTimeout: around.cancel,
  };
}
