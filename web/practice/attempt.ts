import type { Mark, Marks, Question } from "asmlens";

/** What a student has done about one question. */
export interface Attempt {
  /** One string for each blank. */
  answer: string[];
  /** The last answer that was marked. */
  checked: { answer: string[]; marks: Marks } | null;
  /** Indexes of places. */
  revealed: number[];
}

/** Something that can be marked and revealed: a cell of the diagram, a blank, or a cell that is a blank. */
export interface Place {
  index: number;
  name: string;
  cell: number | null;
  blank: number | null;
}

export const freshAttempt = ({ blanks }: Question): Attempt => ({
  answer: blanks.map(() => ""),
  checked: null,
  revealed: [],
});

/** In the order in which they are revealed. */
export function placesOf({ kind, diagram, blanks }: Question): Place[] {
  const cells = kind === "decode" ? diagram.flatMap(({ cells }) => cells) : [];
  return [
    ...cells.map(({ name }, cell) => ({ name, cell, blank: null })),
    ...blanks.map(({ name, cell }, blank) => ({ name, cell, blank })),
  ].map((place, index) => ({ ...place, index }));
}

/** A blank that has been edited since it was marked has no mark. */
export function markOf({ answer, checked }: Attempt, { index, blank }: Place): Mark | undefined {
  return blank !== null && answer[blank] !== checked?.answer[blank] ? undefined : checked?.marks.marks[index];
}

export const isSolved = ({ checked }: Attempt): boolean =>
  checked !== null && checked.marks.score === checked.marks.outOf;

/** The first place that is neither right nor revealed. */
export const nextToReveal = (question: Question, attempt: Attempt): Place | undefined =>
  isSolved(attempt)
    ? undefined
    : placesOf(question).find((place) => !attempt.revealed.includes(place.index) && !markOf(attempt, place)?.right);
