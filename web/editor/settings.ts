import { invertedEffects } from "@codemirror/commands";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";
import type { Settings } from "../model/snippet";

export const setSettings = StateEffect.define<Settings>();

/** Marks a change that swaps one source for another, and the undoing of it. It is no edit. */
export const swapSource = StateEffect.define<null>();

export const swapsSource = ({ transactions }: ViewUpdate): boolean =>
  transactions.some(({ effects }) => effects.some((effect) => effect.is(swapSource)));

/** The settings live in the editor's state, so that one history undoes them together with the text. */
export const settingsField = StateField.define<Settings>({
  create() {
    throw new Error("the editor needs `undoableSettings`");
  },
  update: (settings, { effects }) => effects.findLast((effect) => effect.is(setSettings))?.value ?? settings,
});

export const undoableSettings = (initial: Settings): Extension => [
  settingsField.init(() => initial),
  invertedEffects.of(({ effects, startState }) => [
    ...(effects.some((effect) => effect.is(setSettings)) ? [setSettings.of(startState.field(settingsField))] : []),
    ...effects.filter((effect) => effect.is(swapSource)),
  ]),
];
