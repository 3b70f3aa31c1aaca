// Runs Python in Pyodide. After each case, its memory is put back as it was before the first.
import { assets } from "./python-globals";
import { loadPyodide } from "pyodide";
import type { PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { crashed, decode, Limit, Signal } from "../programs/run";
import type { Bytes, Outcome } from "../programs/run";
import harness from "./harness.py";
import { Capture, isStackOverflow, serve, Stop } from "./serve";
import type { Prepared } from "./serve";

/** The parts of Emscripten that are used. They are private to Pyodide, whose version is locked. */
interface Emscripten {
  HEAPU8: Bytes;
  ExitStatus: new () => { status: number };
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _emscripten_stack_get_end(): number;
  _sbrk(bytes: number): number;
  _PyRun_SimpleString(text: number): number;
  FS: {
    streams: unknown[];
    makedev(major: number, minor: number): number;
    registerDevice(device: number, operations: object): void;
    mkdev(path: string, device: number): void;
    open(path: string, mode: string): void;
    readdir(path: string): string[];
    readFile(path: string): Bytes;
    writeFile(path: string, content: Bytes | string): void;
    stat(path: string): { mode: number };
    isDir(mode: number): boolean;
    unlink(path: string): void;
    rmdir(path: string): void;
    chdir(path: string): void;
    analyzePath(path: string): { exists: boolean };
  };
}

const HOME = "/home/pyodide";
const LIMIT_FILE = "/limit";

let capture = new Capture();
let mostMemoryBytes = Infinity;

// A refusal reaches the program as a MemoryError.
// eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this`
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages: number): number {
  if (this.buffer.byteLength + pages * 65536 > mostMemoryBytes)
    throw new RangeError("over the limit");
  return grow.call(this, pages);
};

async function boot(): Promise<{ pyodide: PyodideAPI; snapshot?: Bytes }> {
  const earlier = assets["snapshot"];
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: decode(assets["pyodide-lock.json"] ?? new Uint8Array()),
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONWARNINGS: "ignore" },
    ...(earlier ? { _loadSnapshot: earlier } : { _makeSnapshot: true }),
  });
  return earlier ? { pyodide } : { pyodide, snapshot: pyodide.makeMemorySnapshot() as Bytes };
}

function addDevices({ FS }: Emscripten): void {
  const devices = {
    stdout: (bytes: Uint8Array) => capture.write(bytes),
    stderr: (bytes: Uint8Array) => capture.complain(bytes),
  };
  Object.entries(devices).forEach(([name, take], minor) => {
    const device = FS.makedev(99, minor);
    FS.registerDevice(device, {
      write(_stream: unknown, bytes: Int8Array, start: number, length: number): number {
        take(new Uint8Array(bytes.buffer, start, length));
        return length;
      },
    });
    FS.unlink(`/dev/${name}`);
    FS.mkdev(`/dev/${name}`, device);
  });
  FS.unlink("/dev/stdin");
}

/** Lists every file and folder, the deepest first. */
function listFiles(FS: Emscripten["FS"], folder = ""): string[] {
  return FS.readdir(folder || "/")
    .filter((name) => !/^(\.\.?|proc)$/.test(name))
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      return FS.isDir(FS.stat(path).mode) ? [...listFiles(FS, path), path] : [path];
    });
}

function runner(module: Emscripten): Prepared["run"] {
  const { FS } = module;
  const stack = module.stackSave();
  // Half of the memory is stack and heap that are not in use, and need no copy.
  const data = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
  const heap = module.HEAPU8.slice(stack, module._sbrk(0));
  const ownBytes = module.HEAPU8.length;
  const ownFiles = new Set(listFiles(FS));
  const restore = (): void => {
    module.HEAPU8.set(data);
    module.HEAPU8.set(heap, stack);
    module.stackRestore(stack);
    FS.chdir(HOME);
    for (const path of listFiles(FS).filter((each) => !ownFiles.has(each))) {
      FS[FS.isDir(FS.stat(path).mode) ? "rmdir" : "unlink"](path);
    }
  };
  return (order, answer) => {
    FS.streams.length = 0;
    FS.writeFile("/dev/stdin", order.input);
    FS.open("/dev/stdin", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
    mostMemoryBytes = ownBytes + order.memoryBytes;
    capture = new Capture();
    let ending: Partial<Outcome> = { exitStatus: 1 };
    try {
      module._PyRun_SimpleString(
        module.stringToNewUTF8(`harness.run(${JSON.stringify(order.args)})`),
      );
    } catch (error) {
      ending =
        error instanceof Stop
          ? error.ending
          : error instanceof module.ExitStatus
            ? { exitStatus: error.status & 255 }
            : {
                ...crashed(Signal.badAddress),
                limit: isStackOverflow(error) ? Limit.stack : Limit.feature,
              };
    }
    const limit = FS.analyzePath(LIMIT_FILE).exists
      ? Number(decode(FS.readFile(LIMIT_FILE)))
      : Limit.none;
    answer(capture.finish({ limit, memoryBytes: module.HEAPU8.length, ...ending }));
    // Meanwhile the core checks this answer, and makes the next case.
    restore();
  };
}

serve(async (setup) => {
  Object.assign(assets, setup.assets);
  const { pyodide, ...started } = await boot();
  const module = (pyodide as unknown as { _module: Emscripten })._module;
  const name = setup.name.split("/").at(-1) ?? "";
  module.FS.writeFile(`${HOME}/${name}`, setup.source);
  module.FS.writeFile(`${HOME}/harness.py`, harness);
  const syntaxError = pyodide.runPython(
    `import harness; harness.prepare(${JSON.stringify(name)})`,
  ) as string;
  addDevices(module);
  return { ...started, syntaxError, run: runner(module) };
});
