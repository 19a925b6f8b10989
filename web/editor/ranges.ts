import {
  type EditorState,
  RangeSet,
  type RangeValue,
  type StateEffectType,
  StateField,
  type Text,
} from "@codemirror/state";
import type { Edit } from "asmlens";

/** The place in the document of a span that the engine reports. */
export function locate(doc: Text, { line, column, endColumn }: Omit<Edit, "text">): { from: number; to: number } {
  const { from, length } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const at = (column: number) => from + Math.min(Math.max(column - 1, 0), length);
  return { from: at(column), to: at(Math.max(column, endColumn)) };
}

export const cursorLine = (state: EditorState): number => state.doc.lineAt(state.selection.main.head).number;

/**
 * Ranges that are built anew from each answer of the engine. Between answers they follow the edits,
 * so nothing blinks while the engine works.
 */
export function answeredRanges<Answer, Value extends RangeValue>(
  answered: StateEffectType<Answer>,
  build: (answer: Answer, doc: Text, shown: RangeSet<Value>) => RangeSet<Value>,
): StateField<RangeSet<Value>> {
  return StateField.define<RangeSet<Value>>({
    create: () => RangeSet.empty,
    update(ranges, { changes, effects, newDoc }) {
      const moved = ranges.map(changes);
      const effect = effects.findLast((effect) => effect.is(answered));
      return effect ? build(effect.value, newDoc, moved) : moved;
    },
  });
}
