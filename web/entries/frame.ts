// The element alone in a page, for hosts that allow an iframe but no script. A link's parameters are its attributes.
import { defineElement } from "../element";
import { AsmLens } from "../element/asm-lens";
import { ATTRIBUTES } from "../element/order";
import { readLink } from "../model/link";
import { valueIn } from "../model/parameters";

defineElement(new URL("index.html", location.href));

async function figure(): Promise<AsmLens> {
  const parameters = await readLink(location.hash);
  const element = new AsmLens();
  for (const [name, value] of parameters) {
    // These two name URLs, and a link must not send its reader's browser elsewhere.
    if (ATTRIBUTES.includes(name) && name !== "playground" && name !== "isa") element.setAttribute(name, value);
  }
  element.source = valueIn(parameters, "code") ?? "";
  return element;
}

async function show(): Promise<void> {
  document.body.replaceChildren(await figure().catch((error: Error) => error.message));
}

addEventListener("hashchange", show);
show();
