import { ATTRIBUTES } from "./order";

const MARK = /^(?:language-|highlight-)?asmlens-(.+)/;

/**
 * The classes `asmlens-syntax-intel` and `asmlens-readonly` are attributes, as is `data-asmlens-isa="toy.isa"`.
 * Any other class, such as `asmlens-x86-64`, is the target.
 */
function markedAttributes(block: Element): [string, string][] {
  const spelled = ATTRIBUTES.flatMap((name): [string, string][] => {
    const value = block.getAttribute(`data-asmlens-${name}`);
    return value === null ? [] : [[name, value]];
  });
  const marks = [...block.classList].flatMap((name): [string, string][] => {
    const mark = MARK.exec(name)?.[1];
    if (!mark) return [];
    const attribute = ATTRIBUTES.find((attribute) => mark === attribute || mark.startsWith(`${attribute}-`));
    return [attribute ? [attribute, mark.slice(attribute.length + 1)] : ["target", mark]];
  });
  return [...marks, ...spelled];
}

/** A class has no room for a list, so it is repeated. */
function setAll(element: Element, attributes: [string, string][]): void {
  for (const [name, entries] of Map.groupBy(attributes, ([name]) => name)) {
    element.setAttribute(name, entries.map(([, value]) => value).join(" "));
  }
}

/** Puts each marked code block, and each that `blocks` selects, inside an element, which shows it until it is ready. */
export function upgradeBlocks({
  blocks,
  attributes = {},
}: {
  blocks?: string;
  attributes?: Record<string, string>;
} = {}): void {
  const marked = [
    ...document.querySelectorAll('[class*="asmlens-"], [data-asmlens-description], [data-asmlens-isa]'),
  ].filter((one) => markedAttributes(one).length > 0);
  for (const found of new Set([...marked, ...(blocks ? document.querySelectorAll(blocks) : [])])) {
    const block = found.closest("pre") ?? found;
    if (block.closest("asm-lens") || !block.matches("pre, :has(pre)")) continue;
    const element = document.createElement("asm-lens");
    setAll(element, Object.entries(attributes));
    setAll(element, markedAttributes(found));
    block.replaceWith(element);
    element.append(block);
  }
}
