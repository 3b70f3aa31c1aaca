// The messages between the page and the worker that holds the core.
import type { Command, Outcome } from "../programs/run";

export interface Request {
  args: string[];
  files: Record<string, string>;
  /** The name of a file that the command writes. */
  wanted?: string;
}

export interface Job extends Request {
  module: WebAssembly.Module;
}

export interface Reply {
  status: number;
  output: string;
  errors: string;
  file: string;
}

export interface Progress {
  label: string;
  done: number;
  /** 0 when it is not known. */
  total: number;
}

export type ToCore = { job: Job } | { ran: Outcome };
export type FromCore =
  | { run: Command }
  | { removed: string }
  | { progress: Progress }
  | { done: Reply }
  | { broke: string };
