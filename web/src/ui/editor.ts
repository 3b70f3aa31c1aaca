// A program in CodeMirror, with its language.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LANGUAGES } from "../keep/draft";
import type { Language, Program } from "../keep/draft";
import { _ } from "../messages";
import { choice, fileButton, h, onFileDrop } from "./dom";
import { languageOfFile, languageOfSource, needsCommand } from "./languages";
import { notify } from "./notice";

const MOST_FILE_BYTES = 4 << 20;

const syntaxOf = (language: Language): Extension =>
  language === "python" ? python() : language === "javascript" ? javascript() : cpp();

/** Korean editions of Windows save in UTF-16, or in CP949, which browsers call EUC-KR. */
function decodeFile(bytes: Uint8Array): { text: string; encoding: string } {
  const mark = bytes.subarray(0, 2).join();
  const marked = mark === "255,254" ? "UTF-16LE" : mark === "254,255" ? "UTF-16BE" : undefined;
  for (const encoding of marked ? [marked] : ["UTF-8", "EUC-KR"]) {
    try {
      return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
    } catch {
      // It is not in this one.
    }
  }
  return { text: new TextDecoder().decode(bytes), encoding: "UTF-8" };
}

export async function readTextFile(file: File): Promise<string | undefined> {
  if (file.size > MOST_FILE_BYTES) {
    notify(_("%s is larger than 4 MB, so it was not opened.", file.name));
    return undefined;
  }
  const { text, encoding } = decodeFile(new Uint8Array(await file.arrayBuffer()));
  if (encoding !== "UTF-8")
    notify(
      _(
        "%s was read as %s. Save a program as UTF-8 before you submit its file.",
        file.name,
        encoding,
      ),
    );
  return text;
}

function isWholePaste(update: ViewUpdate): boolean {
  let kept = update.startState.doc.length;
  update.changes.iterChangedRanges((from, to) => {
    kept -= to - from;
  });
  return kept === 0 && update.transactions.some((each) => each.isUserEvent("input.paste"));
}

export class ProgramEditor {
  readonly element: HTMLElement;
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private readonly languages: HTMLSelectElement;
  private readonly needsCommand = h("p", { class: "notice", role: "status" });

  constructor(
    title: string,
    readonly program: Program,
    private readonly changed: () => void,
    screen: AbortSignal,
  ) {
    this.languages = choice(_("Language of: %s", title), LANGUAGES, program.language, (language) =>
      this.choose(language),
    );
    this.view = new EditorView({
      doc: program.source,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        this.syntax.of(syntaxOf(program.language)),
        // The screen listens for this key itself.
        keymap.of([
          { key: "Mod-Enter", run: () => true },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        placeholder(_("Type, paste or drop a program here.")),
        EditorView.contentAttributes.of({ "aria-label": title }),
        EditorView.updateListener.of((update) => update.docChanged && this.takeChange(update)),
      ],
    });
    screen.addEventListener("abort", () => this.view.destroy());
    const open = (file: File): Promise<void> => this.open(file);
    this.element = h(
      "section",
      { class: "card editor" },
      h("header", {}, h("h2", {}, title), this.languages, fileButton(open)),
      this.needsCommand,
      this.view.dom,
      h("p", { class: "keys" }, _("Ctrl+Enter judges. Esc and then Tab leaves the editor.")),
    );
    onFileDrop(this.element, open);
    this.showLanguage();
  }

  private showLanguage(): void {
    this.languages.value = this.program.language;
    this.needsCommand.hidden = !needsCommand(this.program);
    this.needsCommand.textContent = _(
      "%s does not run in a browser. It needs the monun command, on Linux or WSL.",
      LANGUAGES[this.program.language],
    );
  }

  private choose(language: Language): void {
    this.program.language = language;
    this.view.dispatch({ effects: this.syntax.reconfigure(syntaxOf(language)) });
    this.showLanguage();
    this.changed();
  }

  private takeChange(update: ViewUpdate): void {
    this.program.source = update.state.doc.toString();
    this.changed();
    const language = isWholePaste(update) && languageOfSource(this.program.source);
    if (language) this.choose(language);
  }

  private async open(file: File): Promise<void> {
    const source = await readTextFile(file);
    if (source === undefined) return;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source } });
    this.choose(languageOfFile(file.name) ?? languageOfSource(source) ?? this.program.language);
  }

  /** With no fault, takes the mark away. */
  mark(fault?: { line: number; message: string }): void {
    const { state } = this.view;
    const line = fault && state.doc.line(Math.min(Math.max(fault.line, 1), state.doc.lines));
    const from = line ? line.to - line.text.trimStart().length : 0;
    this.view.dispatch(
      setDiagnostics(
        state,
        line ? [{ from, to: line.to, severity: "error", message: fault.message }] : [],
      ),
    );
    if (line)
      this.view.scrollDOM.scrollTop =
        this.view.lineBlockAt(from).top - this.view.scrollDOM.clientHeight / 2;
  }
}
