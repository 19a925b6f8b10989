import type { Explained, Field } from "asmlens";

const KINDS = ["operand", "field", "byte"] as const;

/** What the pointer or the focus is on. An element offers itself with `data-operand`, `data-field` or `data-byte`. */
export interface Spot {
  kind: (typeof KINDS)[number];
  index: number;
}

export function spotUnder(event: Event): Spot | null {
  for (const element of event.composedPath()) {
    if (!(element instanceof HTMLElement)) continue;
    const kind = KINDS.find((kind) => kind in element.dataset);
    if (kind) return { kind, index: Number(element.dataset[kind]) };
  }
  return null;
}

/** All that lights up together with a spot, by index. */
export interface Lit {
  operands: Set<number>;
  fields: Set<number>;
  bytes: Set<number>;
}

const bytesOf = (field: Field): number[] => field.positions.map((position) => position >> 3);

export function litBy(spot: Spot | null, instruction: Explained): Lit {
  const touches = (field: Field, index: number) =>
    spot && { operand: field.operands, field: [index], byte: bytesOf(field) }[spot.kind].includes(spot.index);
  const fields = instruction.fields.filter(touches);
  return {
    fields: new Set(fields.map((field) => instruction.fields.indexOf(field))),
    operands: new Set(spot?.kind === "operand" ? [spot.index] : fields.flatMap(({ operands }) => operands)),
    bytes: new Set(spot?.kind === "byte" ? [spot.index] : fields.flatMap(bytesOf)),
  };
}

const HUES = 6;

export const hueOf = (operand: number): string => `hue-${operand % HUES}`;

export function hueOfField({ operands: [operand], origin }: Field): string {
  if (operand !== undefined) return hueOf(operand);
  return origin === "opcode" ? "hue-opcode" : "hue-syntax";
}
