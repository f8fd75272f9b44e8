import { existsSync, readFileSync } from 'node:fs';
import test from 'ava';

const page = new URL('../../SECURITY.md', import.meta.url);
const text = readFileSync(page, 'utf8');

test('each decision in SECURITY.md names tests, and they exist', (t) => {
  const links = new Map(
    [...text.matchAll(/^\[(.+)\]: (.+)$/gm)].map(([, name, path]) => [name, path]),
  );
  for (const path of links.values()) t.true(existsSync(new URL(path, page)), path);

  const section = text.split(/^## /m).find((part) => part.startsWith('Decisions'));
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2);
  t.true(rows.length > 0);
  for (const row of rows) {
    const names = row
      .split('|')
      .at(-2)
      .match(/[\w-]+/g);
    t.true(
      names?.every((name) => links.has(name)),
      row,
    );
  }
});
