import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Explained } from "asmlens";
import { html, render } from "lit";
import type { Subject } from "../engine/answers";
import { counted } from "../model/numbers";
import { element } from "../panels/dom";
import { prose } from "../panels/prose";

const MOST_SHOWN = 8;

const summary = ({ text, summary, bytes }: Explained) =>
  html`<div><code>${text}</code> <span class="quiet">${counted(bytes.length, "byte")}</span><br />${prose(summary)}</div>`;

/** Over a mnemonic or a macro's name: what the line became, and what that does. */
export const hover = (explain: (line: number) => Promise<Subject | undefined>): Extension =>
  hoverTooltip(
    async (view, position) => {
      const line = view.state.doc.lineAt(position);
      const [upToEnd = "", mnemonic = ""] = /^(?:\s*[\w.$]+:)*\s*(\S+)/.exec(line.text) ?? [];
      const end = line.from + upToEnd.length;
      const start = end - mnemonic.length;
      if (position < start || position > end) return null;
      const instructions = (await explain(line.number))?.instructions.slice(0, MOST_SHOWN) ?? [];
      if (instructions.length === 0) return null;
      const dom = element("div", "cm-summaries");
      render(instructions.map(summary), dom);
      return { pos: start, end, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
