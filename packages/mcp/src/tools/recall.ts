import { type Coverage, fullCoverage, isNarrowed } from '@gortex/core-graph';
import type { Note } from '../definition/notebook.ts';
import { defineTool, type ToolCall } from '../definition/tool.ts';
import { askedScope } from '../lookup/scopes.ts';
import { lookUpSymbol, withSymbol } from '../lookup/with-symbol.ts';
import { noteFields, noteLines, subjectOf } from '../reports/note-rows.ts';
import { countOf } from '../reports/phrases.ts';
import type { Report } from '../reports/report.ts';

export const recall = defineTool({
  name: 'recall',
  verb: 'recall',
  description: 'Notes kept with remember, by their words or by symbol.',
  parameters: {
    query: { type: 'string', positional: true, help: 'words that a note or its subject must hold' },
    id: { type: 'string', help: 'only the notes on this symbol or repo' },
  },
  examples: ['retry', '--id Cart.total', '--repo shop'],
  defaultLimit: 20,
  daemonOnly: true,

  async run({ query = '', id }, call) {
    const notebook = call.notebook!;
    const notes = await inScope(await notebook.all(), call);
    if (id === undefined) return noteReport(notes, query, fullCoverage, call);
    // The notes on a symbol that is gone, or whose repo is untracked, are found by the id they had.
    const exact = notes.filter((note) =>
      [note.repo, subjectOf(note), note.qualifiedName].includes(id),
    );
    const isLive = (await lookUpSymbol(call, id)).matches.total > 0;
    const isRepo = notes.some(({ repo }) => repo === id);
    if (isRepo || (!isLive && exact.length > 0))
      return noteReport(exact, query, fullCoverage, call);
    return withSymbol(call, { id }, async ({ symbol, coverage }) =>
      noteReport(await notebook.about(symbol), query, coverage, call),
    );
  },
});

async function inScope(notes: readonly Note[], call: ToolCall): Promise<readonly Note[]> {
  const { repo } = call.where;
  // A repo that was untracked is in no catalog.
  if (notes.some((note) => note.repo === repo)) return notes.filter((note) => note.repo === repo);
  const scope = await askedScope(call);
  if (!isNarrowed(scope)) return notes;
  const { repos } = await call.reader.catalog({ scope }, call.context);
  return notes.filter((note) => repos.some(({ repoId }) => repoId === note.repoId));
}

function noteReport(
  notes: readonly Note[],
  query: string,
  coverage: Coverage,
  { page }: ToolCall,
): Report {
  const fold = (text: string) => text.normalize('NFC').toLowerCase();
  const words = fold(query).split(/\s+/);
  const matching = notes.filter((note) => {
    const text = fold(`${subjectOf(note)}\n${note.text}`);
    return words.every((word) => text.includes(word));
  });
  const positionOf = ({ created, id }: Note) => `${created} ${id}`;
  const rest = matching.filter((note) => page.after === '' || positionOf(note) < page.after);
  const rows = rest.slice(0, page.limit);
  return {
    coverage: { ...coverage, sources: [] },
    entries: rows.map((note) => ({ repoId: note.repoId, position: positionOf(note) })),
    more: rest.length > rows.length,
    text: (count) => [
      countOf(matching.length, 'note'),
      ...rows.slice(0, count).flatMap((note) => noteLines(note, subjectOf(note))),
    ],
    json: (count) => ({ results: rows.slice(0, count).map(noteFields), total: matching.length }),
  };
}
