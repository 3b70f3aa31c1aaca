// One run of a program, as the core, the page and the sandbox tell each other of it.

/** As `enum run_end` in src/host/run.h. */
export const End = { exited: 0, signalled: 1, overTime: 2, overMemory: 4, overOutput: 5 } as const;

/** As `enum browser_limit` in src/host/wasm/page.h. */
export const Limit = {
  none: 0,
  stack: 1,
  memory: 2,
  exceptions: 3,
  feature: 4,
  narrowTypes: 5,
  compiler: 6,
  format: 7,
  voidMain: 8,
} as const;

export const Signal = { abort: 6, arithmetic: 8, kill: 9, badAddress: 11 } as const;

export const MEGABYTE = 1 << 20;

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Order {
  args: string[];
  input: Bytes;
  seconds: number;
  memoryBytes: number;
}

export interface Outcome {
  end: number;
  exitStatus: number;
  signal: number;
  limit: number;
  stackOverflow: boolean;
  seconds: number;
  memoryBytes: number;
  output: Bytes;
  errors: Bytes;
}

export interface Command extends Omit<Order, "args"> {
  words: string[];
  /** The file that the last word names, where the first is a tool. */
  source: string;
}

export function outcome(parts: Partial<Outcome> = {}): Outcome {
  return {
    end: End.exited,
    exitStatus: 0,
    signal: 0,
    limit: Limit.none,
    stackOverflow: false,
    seconds: 0,
    memoryBytes: 0,
    output: new Uint8Array(),
    errors: new Uint8Array(),
    ...parts,
  };
}

export const stopped = (end: number): Partial<Outcome> => ({ end, signal: Signal.kill });
export const crashed = (signal: number): Partial<Outcome> => ({ end: End.signalled, signal });

export const encode = (text: string): Bytes => new TextEncoder().encode(text);
export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** A tool's refusal of a source. */
export function refusal(messages: string, limit: number = Limit.none): Outcome {
  return outcome({ exitStatus: 1, errors: encode(messages), limit });
}
