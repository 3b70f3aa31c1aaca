// Shows the report that the core wrote, and finds the line that it blames.
import type { Judgement } from "../core/results";
import { _ } from "../messages";
import { decode } from "../programs/run";
import type { Outcome } from "../programs/run";
import { copyButton, h } from "./dom";

const MOST_SHOWN_BYTES = 20000;

export function banner(kind: string, badge: string, words: string): HTMLElement {
  return h("h2", { class: `verdict ${kind}` }, h("b", {}, badge), " ", words);
}

/** The core has escaped all that came from a program or a person. */
export function reportElements(page: string, judgement: Judgement): Element[] {
  const { body } = new DOMParser().parseFromString(page, "text/html");
  for (const heading of body.querySelectorAll("h1, h2")) {
    const isVerdict = heading.tagName === "H1";
    heading.replaceWith(
      h(
        isVerdict ? "h2" : "h3",
        { class: isVerdict && `verdict ${heading.className}` },
        ...heading.childNodes,
      ),
    );
  }
  const input = judgement.counterexample?.input;
  if (input) body.querySelector(".input h3")?.append(copyButton(_("Copy the input"), () => input));
  for (const listing of body.querySelectorAll("pre")) listing.tabIndex = 0;
  return [...body.children];
}

const streamElements = (title: string, bytes: Uint8Array): Element[] => [
  h("h3", {}, title),
  h(
    "pre",
    { tabindex: "0" },
    decode(bytes.subarray(0, MOST_SHOWN_BYTES)),
    bytes.length > MOST_SHOWN_BYTES && "\n…",
  ),
];

export const errorElements = ({ errors }: Outcome): Element[] =>
  errors.length > 0 ? streamElements(_("Standard error"), errors) : [];

export const outputElements = (ran: Outcome): Element[] => [
  ...streamElements(_("Your output"), ran.output),
  ...errorElements(ran),
];

interface Fault {
  line: number;
  message: string;
}

/** A compiler names the place first, and a traceback last. */
export function faultIn(file: string, messages: string): Fault | undefined {
  const name = file.replace(".", "\\.");
  const compiled = new RegExp(`${name}:(\\d+):\\d+: (?:fatal )?error: (.*)`).exec(messages);
  const traced = [...messages.matchAll(new RegExp(`${name}(?:", line |:)(\\d+)`, "g"))].at(-1);
  const line = Number((compiled ?? traced)?.[1]);
  return line
    ? { line, message: compiled?.[2] ?? messages.trimEnd().split("\n").at(-1) ?? "" }
    : undefined;
}

/** The line to mark: the edit's, the cause's, or else the one that a tool names. */
export function blamedLine(file: string, judgement: Judgement): Fault | undefined {
  const { suggestion, diagnosis, sanitizer, compiler_messages, counterexample } = judgement;
  if (suggestion)
    return { line: suggestion.line, message: _("An edit here works. See the result.") };
  if (diagnosis?.line && diagnosis.line !== sanitizer?.line)
    return { line: diagnosis.line, message: diagnosis.message };
  return sanitizer ?? faultIn(file, compiler_messages ?? counterexample?.stderr ?? "");
}
