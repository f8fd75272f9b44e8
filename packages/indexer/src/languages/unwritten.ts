import { unknownType } from '../resolver/make-type.ts';
import { Module } from '../resolver/module.ts';
import type { Language } from './language.ts';

/** Holds the place of a language that has no extractor yet. */
export const language: Language = {
  extract: () => Promise.resolve(),
  createModuleLookup: () => ({
    resolve: () => unknownType,
    globals: new Module([]),
    packages: () => [],
    entries: () => [],
  }),
};
