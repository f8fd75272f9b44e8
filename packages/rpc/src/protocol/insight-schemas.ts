import * as z from 'zod';
import { count, flag, text, texts } from './record-schemas.ts';

export const commit = z.object({
  commit: text,
  author: text,
  authoredMs: count,
  subject: text,
  added: count,
  removed: count,
  sortKey: text,
});

export const tallies = z.array(z.object({ name: text, commits: count }));

export const fileChange = z.object({
  path: text,
  isNew: flag,
  lines: z.array(count),
  removedNames: texts,
  removedMembers: texts,
});

export const module = z.object({ path: text, fileCount: count, uses: texts });

export const cycle = z.object({ paths: texts, size: count });
