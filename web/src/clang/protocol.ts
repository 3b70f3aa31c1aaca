// The messages between the page and the worker that holds clang.
import type { Bytes } from "../programs/run";
import type { NativeProgram } from "../programs/setup";

/** What a source needed in order to build as it would on the judge. */
export interface Remedies {
  /** Its `long` could not be widened. */
  isNarrow: boolean;
  hasAllHeaders: boolean;
}

export interface BuildOrder {
  tool: "clang" | "clang++";
  name: string;
  source: string;
  standard: string | undefined;
  sanitizes: boolean;
  /** Quick to build, and slow to run. */
  isDraft: boolean;
  /** For an edited copy: those of its original, which saves the builds that find them. */
  remedies: Remedies | undefined;
}

export interface Built {
  program?: NativeProgram;
  remedies?: Remedies;
  messages: string;
  limit: number;
}

export type ToCompiler = { assets: Record<string, Bytes> } | { order: BuildOrder };
