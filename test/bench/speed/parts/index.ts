import type { Part } from '../part.ts';
import { cold } from './cold.ts';
import { saves } from './saves.ts';
import { text } from './text.ts';

/** In the order in which they run. `cold` comes first, since the others use its indexes. */
export const parts: Record<string, Part> = {
  cold,
  text,
  saves,
};
