// The buttons that judge a program, and the panel that shows progress and then the verdict.
import { monun } from "../core/client";
import type { Progress, Reply } from "../core/protocol";
import type { Judgement } from "../core/results";
import { writeLink } from "../keep/link";
import type { Slot } from "../keep/store";
import { _ } from "../messages";
import { decode, outcome } from "../programs/run";
import { Tools } from "../programs/tools";
import { button, choice, copyButton, h, messageOf, textBox } from "./dom";
import type { Child } from "./dom";
import type { ProgramEditor } from "./editor";
import { fileName, needsCommand } from "./languages";
import {
  banner,
  blamedLine,
  errorElements,
  faultIn,
  outputElements,
  reportElements,
} from "./report";

/** The arguments and files that say which problem it is, or a sentence on what is missing. */
export type Target = { args: string[]; files: Record<string, string> } | string;

export interface Bench {
  problem: string;
  slot: Slot;
  editor: ProgramEditor;
  reference?: ProgramEditor;
  exampleInput?: string;
  target(): Target;
  screen: AbortSignal;
}

interface Scope {
  /** The one input to run, in place of every case. */
  input?: string;
  suggests?: boolean;
}

const USAGE_STATUS = 2;

export class Judging {
  readonly controls: HTMLElement;
  readonly panel = h("section", {
    class: "card report",
    id: "result",
    tabindex: "-1",
    "aria-label": _("Result"),
  });
  private readonly announcer = h("p", { class: "unseen", role: "status" });
  private readonly starters: HTMLButtonElement[];
  private readonly stopper = button(_("Stop"), () => this.work?.abort());
  private effort: "" | "--quick" | "--thorough" = "";
  private work: AbortController | undefined;

  constructor(
    private readonly bench: Bench,
    ...waiting: Child[]
  ) {
    const { slot, problem } = bench;
    const input = textBox(
      { rows: "5", "aria-label": _("Your own input") },
      slot.draft.input || (bench.exampleInput ?? ""),
      (text) => {
        slot.draft.input = text;
        slot.save();
      },
    );
    const judge = button(_("Judge"), () => this.start(), "primary");
    const run = button(_("Run"), () => this.start({ input: input.value }));
    this.starters = [judge, run];
    const efforts = {
      "--quick": _("Quick search"),
      "": _("Usual search"),
      "--thorough": _("Thorough search"),
    };
    this.controls = h(
      "div",
      { class: "controls" },
      h(
        "div",
        { class: "row" },
        judge,
        this.stopper,
        choice(_("How much to try"), efforts, this.effort, (effort) => {
          this.effort = effort;
        }),
        h("span", { class: "gap" }),
        copyButton(_("Copy a link"), () => writeLink({ problem, draft: slot.draft })),
      ),
      h(
        "details",
        {},
        h("summary", {}, _("Run it on your own input")),
        input,
        h("div", { class: "row" }, run),
      ),
      this.announcer,
    );
    this.show(h("div", { class: "waiting" }, ...waiting));
    this.setBusy(false);
    bench.screen.addEventListener("abort", () => this.work?.abort());
    addEventListener(
      "keydown",
      (event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void this.start();
      },
      { signal: bench.screen },
    );
  }

  private setBusy(isBusy: boolean): void {
    for (const starter of this.starters) starter.ariaDisabled = String(isBusy);
    if (document.activeElement === this.stopper) this.starters[0]?.focus();
    this.stopper.hidden = !isBusy;
    this.panel.ariaBusy = String(isBusy);
  }

  private show(...content: Element[]): void {
    this.panel.replaceChildren(...content);
    this.announcer.textContent = this.panel.querySelector(".verdict")?.textContent ?? "";
  }

  private showProgress(): (progress: Progress) => void {
    const bar = h("progress", { "aria-labelledby": "progress-label" });
    const words = h("p", { id: "progress-label" }, _("Starting"));
    this.show(h("div", { class: "progress" }, words, bar));
    // An example starts before its screen is in the page.
    requestAnimationFrame(() => this.panel.scrollIntoView({ block: "nearest" }));
    return ({ label, done, total }) => {
      words.textContent = label;
      if (total > 0) bar.value = done / total;
      else bar.removeAttribute("value");
    };
  }

  private showNoVerdict(reason: string, isBrowsers = false): void {
    this.show(
      banner("undecided", "?", isBrowsers ? _("Cannot tell here") : _("No verdict")),
      ...reason.split(/\n(?=.*error:)/, 1).map((start) => h("p", {}, start)),
      ...[/\n(.*error:[^]*)/.exec(reason)?.[1]].flatMap((rest) =>
        rest ? [h("pre", { tabindex: "0" }, rest)] : [],
      ),
    );
  }

  private showReply(reply: Reply, tools: Tools, name: string, scope: Scope): void {
    const { editor, reference } = this.bench;
    if (reply.status >= USAGE_STATUS) {
      this.showNoVerdict(reply.errors, tools.hasMetLimit);
      const last = tools.latest.get(name);
      const cutOff = last?.limit ? last : outcome();
      this.panel.append(...errorElements(cutOff));
      editor.mark(faultIn(name, reply.errors + decode(cutOff.errors)));
      reference?.mark(faultIn(fileName("right", reference.program), reply.errors));
      return;
    }
    const judgement = JSON.parse(reply.output) as Judgement;
    // The core sets aside an input on which it cannot trust the right program, and goes on.
    if (judgement.verdict === "AC" && tools.hasDoubtedFailure)
      return this.showNoVerdict(
        _(
          "The two programs differed, but the right one may work otherwise in a browser: it relies on 64-bit sizes, or has a format that does not suit its value. The monun command can tell.",
        ),
        true,
      );
    const ran = scope.input !== undefined && judgement.verdict === "AC" && tools.latest.get(name);
    this.show(...reportElements(reply.file, judgement), ...(ran ? outputElements(ran) : []));
    if (judgement.counterexample && !judgement.flaky && !scope.suggests) this.offerEdit(scope);
    editor.mark(blamedLine(name, judgement));
  }

  private offerEdit(scope: Scope): void {
    const suggest = button(_("Suggest an edit"), () => {
      // The button is about to go, and the focus with it.
      this.panel.focus();
      void this.start({ ...scope, suggests: true });
    });
    const remark = _(
      "Stuck? This judges again and searches for about a minute. Your program stays as it is.",
    );
    this.panel.querySelector(".input")?.before(h("p", { class: "offer" }, suggest, remark));
  }

  private async judge(
    target: Exclude<Target, string>,
    scope: Scope,
    signal: AbortSignal,
  ): Promise<void> {
    const { program } = this.bench.editor;
    const name = fileName("main", program);
    const progress = this.showProgress();
    const tools = new Tools({ signal, progress }, name);
    const { input, suggests } = scope;
    const options = [
      ...(input === undefined ? [this.effort] : ["--case", "input"]),
      suggests ? "--suggest" : "",
    ].filter(Boolean);
    try {
      const reply = await monun(
        {
          args: ["judge", ...target.args, name, ...options, "--json", "--report", "report.html"],
          files: { ...target.files, [name]: program.source, input: input ?? "" },
          wanted: "report.html",
        },
        { signal, progress, run: tools.run, removed: tools.removed },
      );
      this.showReply(reply, tools, name, scope);
    } finally {
      tools.close();
    }
  }

  private findTarget(): Target {
    const { editor, reference } = this.bench;
    if (needsCommand(editor.program) || (reference && needsCommand(reference.program))) {
      return _(
        "Java and Rust do not run in a browser. They need the monun command, on Linux or WSL.",
      );
    }
    return editor.program.source.trim()
      ? this.bench.target()
      : _("Type or paste your program first.");
  }

  async start(scope: Scope = {}): Promise<void> {
    if (this.work) return;
    const { signal } = (this.work = new AbortController());
    const target = this.findTarget();
    const earlier = [...this.panel.children];
    this.bench.editor.mark();
    this.bench.reference?.mark();
    this.setBusy(true);
    try {
      if (typeof target === "string") this.showNoVerdict(target);
      else await this.judge(target, scope, signal);
    } catch (error) {
      if (signal.aborted && scope.suggests) this.show(...earlier);
      else this.showNoVerdict(signal.aborted ? _("You stopped the search.") : messageOf(error));
    }
    this.work = undefined;
    this.setBusy(false);
    // On a narrow screen the result is below the buttons.
    if (this.panel.getBoundingClientRect().top > innerHeight / 2)
      this.panel.scrollIntoView({ block: "start" });
  }
}
