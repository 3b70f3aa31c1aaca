// Keeps clang in a worker. It only reads the program, so it needs no sandbox.
import { _ } from "../messages";
import type { Built, BuildOrder, ToCompiler } from "../clang/protocol";
import { loadPack } from "./packs";
import type { Watcher } from "./packs";
import type { Bytes } from "./run";

const MOST_MILLISECONDS = 180000;
const MOST_KEPT_BUILDS = 8;

let compiler: { worker: Worker; script: Bytes } | undefined;
const builds = new Map<string, Built>();

async function open(watcher: Watcher): Promise<{ worker: Worker; script: Bytes }> {
  const { compiler: code, worker: script, ...assets } = await loadPack("clang", watcher);
  const url = URL.createObjectURL(new Blob([code ?? ""], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.postMessage(
    { assets } satisfies ToCompiler,
    Object.values(assets).map((bytes) => bytes.buffer),
  );
  return { worker, script: script ?? new Uint8Array() };
}

function ask(worker: Worker, order: BuildOrder, signal: AbortSignal): Promise<Built> {
  const settled = new AbortController();
  const late = AbortSignal.timeout(MOST_MILLISECONDS);
  return new Promise<Built>((resolve, reject) => {
    const broke = (detail: string): void =>
      reject(new Error(`${_("The compiler could not finish in this browser.")} ${detail}`));
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason as Error), {
      signal: settled.signal,
    });
    late.addEventListener("abort", () => broke(""), { signal: settled.signal });
    worker.onerror = (event) => broke(event.message);
    worker.onmessage = ({ data }: MessageEvent<Built | string>) =>
      typeof data === "string" ? broke(data) : resolve(data);
    worker.postMessage({ order } satisfies ToCompiler);
  }).finally(() => settled.abort());
}

/** Also gives the script of the worker that runs what was built. */
export async function compile(
  order: BuildOrder,
  watcher: Watcher,
): Promise<{ built: Built; script: Bytes }> {
  const { worker, script } = (compiler ??= await open(watcher));
  const key = JSON.stringify(order);
  try {
    const built = builds.get(key) ?? (await ask(worker, order, watcher.signal));
    // Edited copies are many, and would push out the programs that are judged again.
    if (order.remedies) return { built, script };
    if (builds.size >= MOST_KEPT_BUILDS) builds.delete([...builds.keys()][0] ?? "");
    builds.set(key, built);
    return { built, script };
  } catch (error) {
    worker.terminate();
    compiler = undefined;
    throw error;
  }
}
