// The element as a module of the static site, whose page is beside it.
import { defineElement } from "../element";

export { upgradeBlocks } from "../element";

const here = import.meta.url;
defineElement(new URL("index.html", here));
