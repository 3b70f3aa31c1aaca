// Runs the monun command, as WebAssembly, on files in memory. src/host/wasm/page.h is the other side.
import {
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import type { Inode } from "@bjorn3/browser_wasi_shim";
import { decode, encode, outcome } from "../programs/run";
import type { Outcome } from "../programs/run";
import type { FromCore, Job, ToCore } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  asyncify_start_unwind(area: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(area: number): void;
  asyncify_stop_rewind(): void;
}

const TOOLS = ["clang", "clang++", "python", "javascript"];

// Asyncify saves the sleeping calls at the far end of the stack, which they never reach.
const SAVED_CALLS = { header: 16, start: 32, end: 1 << 20 };
const PROGRESS_MILLISECONDS = 100;

const tell = (message: FromCore): void => postMessage(message);
let wake: (ran: Outcome) => void = () => undefined;

function read(root: Directory, path: string): string {
  let at: Inode | undefined = root;
  for (const name of path.split("/").filter(Boolean)) {
    at = at instanceof Directory ? at.contents.get(name) : undefined;
  }
  return at instanceof File ? decode(at.data) : "";
}

class Session {
  private exports!: Exports;
  private ran = outcome();
  private sleep?: Promise<Outcome>;
  private shownAt = 0;

  constructor(private readonly root: Directory) {}

  private bytes(start: number, length?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, start >>> 0, length);
  }

  readonly imports = {
    run: (
      command: number,
      commandLength: number,
      input: number,
      inputLength: number,
      seconds: number,
      memoryBytes: number,
      result: number,
    ): void => {
      if (this.sleep) {
        this.sleep = undefined;
        this.exports.asyncify_stop_rewind();
        const ran = this.ran;
        new Float64Array(this.exports.memory.buffer, result >>> 0, 9).set([
          ran.end,
          ran.exitStatus,
          ran.signal,
          ran.limit,
          Number(ran.stackOverflow),
          ran.seconds,
          ran.memoryBytes,
          ran.output.length,
          ran.errors.length,
        ]);
        return;
      }
      const words = decode(this.bytes(command, commandLength - 1)).split("\0");
      const source = read(this.root, words.at(-1) ?? "");
      tell({
        run: { words, source, input: this.bytes(input, inputLength).slice(), seconds, memoryBytes },
      });
      this.sleep = new Promise((resolve) => {
        wake = resolve;
      });
      new Uint32Array(this.exports.memory.buffer, SAVED_CALLS.header, 2).set([
        SAVED_CALLS.start,
        SAVED_CALLS.end,
      ]);
      this.exports.asyncify_start_unwind(SAVED_CALLS.header);
    },
    take_output: (output: number, errors: number): void => {
      this.bytes(output).set(this.ran.output);
      this.bytes(errors).set(this.ran.errors);
    },
    remove_folder: (path: number, length: number): void => {
      const removed = decode(this.bytes(path, length));
      // The core removes only run folders, which are at the top.
      this.root.contents.delete(removed.slice(1));
      tell({ removed });
    },
    show_progress: (label: number, length: number, done: number, total: number): void => {
      if (total === 0 || performance.now() - this.shownAt > PROGRESS_MILLISECONDS) {
        this.shownAt = total === 0 ? 0 : performance.now();
        tell({ progress: { label: decode(this.bytes(label, length)), done, total } });
      }
    },
  };

  async finish(instance: WebAssembly.Instance, wasi: WASI): Promise<number> {
    this.exports = instance.exports as unknown as Exports;
    wasi.inst = { exports: this.exports };
    try {
      for (this.exports._start(); this.sleep; this.exports._start()) {
        this.exports.asyncify_stop_unwind();
        this.ran = await this.sleep;
        this.exports.asyncify_start_rewind(SAVED_CALLS.header);
      }
      return 0;
    } catch (error) {
      if (error instanceof WASIProcExit) return error.code;
      throw error;
    }
  }
}

async function work({ module, args, files, wanted }: Job): Promise<void> {
  const tree = new Map<string, Inode>(
    Object.entries(files).map(([name, text]) => [name, new File(encode(text))]),
  );
  tree.set("bin", new Directory(TOOLS.map((tool) => [tool, new File([])])));
  const root = new PreopenDirectory("/", tree);
  const output = new File([]);
  const errors = new File([]);
  const streams = [new File([]), output, errors].map((file) => new OpenFile(file));
  const wasi = new WASI(["monun", ...args], [], [...streams, root], { debug: false });
  const session = new Session(root.dir);
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    page: session.imports,
  });
  const status = await session.finish(instance, wasi);
  tell({
    done: {
      status,
      output: decode(output.data),
      file: wanted ? read(root.dir, wanted) : "",
      errors: decode(errors.data)
        .replace(/^monun: /, "")
        .trimEnd(),
    },
  });
}

onmessage = ({ data }: MessageEvent<ToCore>) => {
  if ("ran" in data) wake(data.ran);
  else work(data.job).catch((error: unknown) => tell({ broke: String(error) }));
};
