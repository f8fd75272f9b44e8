import { existsSync, readFileSync } from 'node:fs';
import test from 'ava';
import { readTools } from '../../packages/mcp/src/tools/index.ts';
import { TestHome } from '../support/index.ts';

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

test('help has examples and starts nothing', async (t) => {
  const home = new TestHome();
  t.regex(await home.succeed(['--help']), /^ {2}callers [^]*^ {2}track /m);
  t.regex(await home.succeed(['grep', '--help']), /--ignore-case[^]*Examples:\n {2}gortex grep /);
  t.false(existsSync(home.path));
});

test('the manual names every tool with its verb and arguments', (t) => {
  for (const { name, verb, parameters } of readTools) {
    const row = page('tools')
      .split('\n')
      .find((line) => line.startsWith(`| \`${name}\``));
    for (const word of [verb, ...Object.keys(parameters)])
      t.true(row?.includes(`\`${word}\``), word);
  }
});
