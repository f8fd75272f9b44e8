import { symbolId } from '@gortex/core-graph';
import type { Note } from '../definition/notebook.ts';

export function subjectOf(note: Note): string {
  return note.path === '' ? note.repo : symbolId(note);
}

export function noteFields(note: Note) {
  const { id, created, text, repo, path } = note;
  return { note: id, created, text, id: subjectOf(note), repo, path };
}

/** Later lines are indented, so that a note cannot pose as source or as another row. */
export function noteLines({ id, created, text }: Note, subject = ''): string[] {
  const [first, ...others] = text.split(/\r?\n/);
  return [
    `Note ${id} (${created.slice(0, 10)})${subject && ` on ${subject}`}: ${first}`,
    ...others.map((line) => `  ${line}`),
  ];
}
