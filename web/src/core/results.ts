// What the commands print as JSON, as far as the page reads it. docs/commands.md and judging.md have all.
import { monun } from "./client";

export interface Listed {
  name: string;
  title: string;
  origin: string;
  summary: string;
}

export interface GridFormat {
  width_first: boolean;
  spaced: boolean;
  symbols: {
    symbol: string;
    role: "open" | "closed" | "source" | "start" | "goal";
    meaning: string;
  }[];
}

export interface Lesson extends Listed {
  statement: string;
  input: string;
  output: string;
  limits: string;
  example_input: string;
  example_output: string;
  hints: string[];
  solution: string;
  grid: GridFormat | null;
}

export interface Judgement {
  verdict: string;
  diagnosis: { message: string; line: number | null } | null;
  counterexample: { input: string; stderr: string } | null;
  sanitizer: { line: number; message: string } | null;
  compiler_messages: string | null;
  flaky: boolean;
  suggestion: { line: number; after: string } | null;
}

async function ask<Answer>(...args: string[]): Promise<Answer> {
  const reply = await monun({ args: [...args, "--json"], files: {} });
  if (reply.status !== 0) throw new Error(reply.errors);
  return JSON.parse(reply.output) as Answer;
}

export const listProblems = (): Promise<Listed[]> => ask("list");
export const showProblem = (name: string): Promise<Lesson> => ask("show", name);
