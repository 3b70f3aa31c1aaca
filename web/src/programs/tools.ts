// Carries out the commands of src/languages/toolchains_browser.c, for one judgement.
import { _ } from "../messages";
import type { PackName } from "../site";
import type { Remedies } from "../clang/protocol";
import { compile } from "./compiler";
import { loadPack } from "./packs";
import type { Watcher } from "./packs";
import { Limit, outcome, refusal } from "./run";
import type { Bytes, Command, Outcome } from "./run";
import { Runner } from "./runner";
import type { Runtime } from "./runner";

const packs = new Map<PackName, Record<string, Bytes>>();

/** What src/languages/editing/batch.c writes: edited copies of the learner's program. */
const isEdited = (word: string): boolean => /^\/run-\d+\/edited\./.test(word);

export class Tools {
  /** By the word that names the program: a source, or what a compiler wrote. */
  private readonly runners = new Map<string, Runner>();

  /** The latest run of each program, by the name of its source. */
  readonly latest = new Map<string, Outcome>();
  /** Whether any build or run has met a limit of the browser. */
  hasMetLimit = false;
  /** Whether a run that was to confirm a failure has met one. */
  hasDoubtedFailure = false;
  private readonly sources = new Map<string, string>();
  /** What each source needed in order to build. */
  private readonly remedies = new Map<string, Remedies>();

  constructor(
    private readonly watcher: Watcher,
    private readonly learnersSource: string,
  ) {}

  private adopt(word: string, name: string, runner: Runner): Runner {
    this.runners.get(word)?.close();
    this.runners.set(word, runner);
    this.sources.set(word, name);
    return runner;
  }

  private async checkSyntax(
    language: "python" | "javascript",
    name: string,
    source: string,
  ): Promise<Outcome> {
    const assets = packs.get(language) ?? (await loadPack(language, this.watcher));
    packs.set(language, assets);
    this.watcher.signal.throwIfAborted();
    const runtime: Runtime = {
      script: assets["worker"] ?? new Uint8Array(),
      assets,
      isReusable: language === "python",
      hasDeepMode: language === "javascript",
    };
    const error = await this.adopt(name, name, new Runner(runtime, { name, source })).start();
    return error ? refusal(error) : outcome();
  }

  private async build(
    tool: "clang" | "clang++",
    words: string[],
    name: string,
    source: string,
  ): Promise<Outcome> {
    const order = {
      tool,
      name,
      source,
      standard: words.find((word) => word.startsWith("-std=")),
      sanitizes: words.some((word) => word.startsWith("-fsanitize=")),
      isDraft: words.includes("-O0"),
      remedies: isEdited(name) ? this.remedies.get(this.learnersSource) : undefined,
    };
    const { built, script } = await compile(order, this.watcher);
    if (!built.program) return refusal(built.messages, built.limit);
    if (built.remedies && !order.sanitizes) this.remedies.set(name, built.remedies);
    const runtime = { script, assets: {}, isReusable: true, hasDeepMode: true };
    this.adopt(
      words[words.indexOf("-o") + 1] ?? "",
      name,
      new Runner(runtime, { name, source: "", native: built.program }),
    );
    return outcome();
  }

  private async carryOut({ words, source, ...order }: Command): Promise<Outcome> {
    const tool = words[0]?.replace("/bin/", "") ?? "";
    const last = words.at(-1) ?? "";
    if (tool === "clang" || tool === "clang++") return this.build(tool, words, last, source);
    if (words[1] === "--check")
      return this.checkSyntax(tool === "python" ? tool : "javascript", last, source);
    const at = words.findIndex((word) => this.runners.has(word));
    const word = words[at] ?? "";
    const runner = this.runners.get(word);
    if (!runner) throw new Error(`nothing was built for: ${words.join(" ")}`);
    // The core tells of progress only after a run, and the first may be long.
    if (this.latest.size === 0) this.watcher.progress({ label: _("Running"), done: 0, total: 0 });
    const ran = await runner.run({ ...order, args: words.slice(at + 1) });
    const name = this.sources.get(word) ?? word;
    if (isEdited(name)) return ran;
    // A later build of the same source is the sanitized one.
    if ([...this.sources].find(([, each]) => each === name)?.[0] === word)
      this.latest.set(name, ran);
    else this.hasDoubtedFailure ||= ran.limit === Limit.narrowTypes || ran.limit === Limit.format;
    return ran;
  }

  /** An edit that the browser cannot build or run is one that does not work, and casts no doubt. */
  private async tryEdited(command: Command): Promise<Outcome> {
    try {
      return { ...(await this.carryOut(command)), limit: Limit.none };
    } catch (error) {
      this.watcher.signal.throwIfAborted();
      return refusal(String(error));
    }
  }

  readonly run = async (command: Command): Promise<Outcome> => {
    if (command.words.some((word) => isEdited(this.sources.get(word) ?? word)))
      return this.tryEdited(command);
    const ran = await this.carryOut(command);
    this.hasMetLimit ||= ran.limit !== Limit.none;
    return ran;
  };

  /** Ends the programs of a folder that the core has done with. */
  readonly removed = (folder: string): void => {
    for (const [word, name] of this.sources) {
      if (![word, name].some((path) => path.startsWith(`${folder}/`))) continue;
      this.runners.get(word)?.close();
      this.runners.delete(word);
      this.sources.delete(word);
    }
  };

  close(): void {
    for (const runner of this.runners.values()) runner.close();
  }
}
