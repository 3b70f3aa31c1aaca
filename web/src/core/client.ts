// The monun command, for the rest of the page.
import { site } from "../site";
import { locale } from "../messages";
import type { Command, Outcome } from "../programs/run";
import type { FromCore, Progress, Reply, Request, ToCore } from "./protocol";

interface Hooks {
  signal?: AbortSignal;
  run?: (command: Command) => Promise<Outcome>;
  removed?: (folder: string) => void;
  progress?: (progress: Progress) => void;
}

let compiled: Promise<WebAssembly.Module> | undefined;
const idle: Worker[] = [];

// A plain host may not know the type that compileStreaming insists on.
async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch(site.core)).arrayBuffer());
}

/** Rejects with the signal's reason once that aborts. */
export async function monun(request: Request, hooks: Hooks = {}): Promise<Reply> {
  const module = await (compiled ??= compile());
  hooks.signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(site.coreWorker);
  const send = (message: ToCore): void => worker.postMessage(message);
  const settled = new AbortController();
  try {
    const reply = await new Promise<Reply>((resolve, reject) => {
      hooks.signal?.addEventListener("abort", () => reject(hooks.signal?.reason as Error), {
        signal: settled.signal,
      });
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<FromCore>) => {
        if ("run" in data) hooks.run?.(data.run).then((ran) => send({ ran }), reject);
        else if ("removed" in data) hooks.removed?.(data.removed);
        else if ("progress" in data) hooks.progress?.(data.progress);
        else if ("done" in data) resolve(data.done);
        else reject(new Error(data.broke));
      };
      send({ job: { ...request, args: ["--lang", locale(), ...request.args], module } });
    });
    idle.push(worker);
    return reply;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    settled.abort();
  }
}
