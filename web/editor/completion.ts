import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Form, Symbol as Label, Vocabulary } from "asmlens";
import { startOfText, tokenizer, tokensOf, WORD } from "../model/tokens";

export interface Words {
  vocabulary: Vocabulary | undefined;
  symbols: Label[];
  forms(): Promise<Form[]>;
}

const WORD_SO_FAR = new RegExp(`(${WORD.source}|[%$.]\\d*)$`, "u");
const ONLY_LABELS = /(^|;)(\s*[\p{L}\d_.$]+:)*\s*$/u;

/** One entry for each way to write a mnemonic's operands. */
function mnemonics(forms: Form[]): Completion[] {
  return Array.from(Map.groupBy(forms, ({ syntax }) => syntax).values(), ([form]): Completion[] =>
    form ? [{ label: form.mnemonic, detail: form.syntax.replace(/^\S+\s*/, ""), info: form.summary }] : [],
  ).flat();
}

async function complete(context: CompletionContext, words: Words): Promise<CompletionResult | null> {
  const word = context.matchBefore(WORD_SO_FAR);
  if (!words.vocabulary || (!word && !context.explicit)) return null;
  const lineStart = context.state.doc.lineAt(context.pos).from;
  const token = tokensOf(context.state.sliceDoc(lineStart, context.pos), tokenizer(words.vocabulary), startOfText()).at(
    -1,
  );
  if (["comment", "string", "number"].includes(token?.kind ?? "")) return null;
  const from = word?.from ?? context.pos;
  const { directives, registers } = words.vocabulary;
  const options = ONLY_LABELS.test(context.state.sliceDoc(lineStart, from))
    ? [...mnemonics(await words.forms()), ...directives.map((label) => ({ label, detail: "directive", boost: -1 }))]
    : [
        ...registers.map((label) => ({ label, detail: "register" })),
        ...words.symbols.flatMap(({ name, section, line }) =>
          section ? [{ label: name, detail: `line ${line}` }] : [],
        ),
      ];
  return { from, options, validFor: new RegExp(`^${WORD_SO_FAR.source}`, "u") };
}

function acceptBest(view: EditorView): boolean {
  return (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) && acceptCompletion(view);
}

/** Nothing is selected at first, so that Enter after `ret` starts a new line. Tab takes the best. */
export const completion = (words: () => Words): Extension => [
  autocompletion({
    override: [(context) => complete(context, words())],
    selectOnOpen: false,
    icons: false,
    // Seven are in view, and the list is drawn anew at each key.
    maxRenderedOptions: 16,
    interactionDelay: 0,
  }),
  keymap.of([{ key: "Tab", run: acceptBest }]),
];
