import type { Part } from '../part.ts';
import { cold } from './cold.ts';
import { floor } from './floor.ts';
import { linux } from './linux.ts';
import { load } from './load.ts';
import { many } from './many.ts';
import { proxy } from './proxy.ts';
import { restart } from './restart.ts';
import { saves } from './saves.ts';
import { start } from './start.ts';
import { text } from './text.ts';
import { tools } from './tools.ts';
import { warm } from './warm.ts';

/** In the order in which they run. `cold` comes first, since the others use its indexes. */
export const parts: Record<string, Part> = {
  cold,
  floor,
  restart,
  warm,
  text,
  start,
  tools,
  saves,
  proxy,
  load,
  many,
  linux,
};
