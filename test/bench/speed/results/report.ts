import { markdownTable } from '../../markdown-table.ts';
import { formatRatio, judge, ratio, type Row } from './row.ts';
import type { Results, Section } from './saved-results.ts';

const figures = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** A part's rows as Markdown, with each ratio beside its target. */
export function formatSection({ title, rows }: Section): string {
  const columns = [...new Set(rows.flatMap(columnsOf))];
  const hasNotes = rows.some(({ note }) => note);
  const table = markdownTable([
    ['', '', ...columns, ...(hasNotes ? [''] : [])],
    ...rows.map((row) => [
      row.subject,
      row.measure,
      ...columns.map((column) => formatCell(row, column)),
      ...(hasNotes ? [row.note ?? ''] : []),
    ]),
  ]);
  return `## ${title}\n\n${table}\n`;
}

export function formatSummary({ machine, sections }: Results): string {
  const outcomes = Object.values(sections)
    .flatMap(({ rows }) => rows)
    .flatMap((row) => columnsOf(row).map((column) => judge(row, column)?.outcome));
  const counts = ['met', 'missed', 'not run'].map(
    (outcome) => `${outcomes.filter((each) => each === outcome).length} ${outcome}`,
  );
  return `Targets: ${counts.join(', ')}. A ratio is how many times better gortex is.\n${machine}.`;
}

function columnsOf({ values, targets }: Row): string[] {
  return Object.keys({ ...values, ...targets });
}

function formatCell(row: Row, column: string): string {
  const value = row.values[column];
  const verdict = judge(row, column);
  if (value === undefined) return verdict?.outcome ?? '';
  const times = column === 'gortex' ? undefined : ratio(row, column);
  if (times === undefined) return figures.format(value);
  const target = verdict ? `, target ${formatRatio(verdict.target)} ${verdict.outcome}` : '';
  return `${figures.format(value)} (${formatRatio(times)}${target})`;
}
