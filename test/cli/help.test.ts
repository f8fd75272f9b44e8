import { existsSync, readFileSync } from 'node:fs';
import test from 'ava';
import { readTools } from '../../packages/mcp/src/tools/index.ts';
import { TestHome } from '../support/index.ts';

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

test('help has examples and starts nothing, and the manual names every command', async (t) => {
  const home = new TestHome();
  const help = await home.succeed(['--help']);
  const commands = [...help.matchAll(/^ {2}(?!gortex|help)([a-z]+) /gm)].map(([, name]) => name);
  t.true(commands.includes('track') && commands.includes('callers'));
  for (const command of commands) t.true(page('cli').includes(`\`gortex ${command}`), command);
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
