import { readdirSync, readFileSync } from 'node:fs';
import test from 'ava';
import { createProgram } from './program.ts';

const root = new URL('../../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const program = await createProgram();
const flagsIn = (text: string) =>
  [...text.matchAll(/(?<![\w-])--[a-z][a-z-]*/g)].map(([flag]) => flag);

/** Each `gortex ...` in a page's code, with the command that it names, if that exists. */
function usesIn(page: string) {
  const code = page.match(/```[^]*?```|`[^`]+`/g)?.join('\n') ?? '';
  return [...code.matchAll(/(?:^|`|\$ )gortex ([a-z]+)(?: ([a-z-]+))?([^`#\n]*)/gm)].map(
    ([text, name, next]) => {
      const named = program.commands.find((each) => each.name() === name);
      const isGroup = named?.commands.length && next && !next.startsWith('-');
      return {
        text,
        name,
        command: isGroup ? named.commands.find((each) => each.name() === next) : named,
      };
    },
  );
}

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

test('the help of every command has an example of it', (t) => {
  const { commands } = program;
  const lacking = commands.filter(
    (command) => !new RegExp(`Examples:[^]*gortex ${command.name()}\\b`).test(helpOf(command)),
  );
  t.true(commands.length > 20);
  t.deepEqual(
    lacking.map((command) => command.name()),
    [],
  );
});

test('the reference has every command, with all its options but those of the tools', (t) => {
  const page = read('docs/cli.md');
  const serving = flagsIn(page.slice(page.indexOf('## Serving options')));
  const uses = usesIn(page);
  for (const command of program.commands.flatMap((each) =>
    each.commands.length > 0 ? each.commands : each,
  )) {
    const text = uses.flatMap((use) => (use.command === command ? use.text : [])).join(' ');
    t.not(text, '', command.name());
    if (command.helpGroup() === 'Queries:') continue;
    const listed = ['--json', ...flagsIn(text), ...(text.includes('[SERVING]') ? serving : [])];
    const flags: string[] = command.options.map(({ long }) => long);
    t.deepEqual([...new Set(listed)].sort(), [...new Set(['--json', ...flags])].sort(), text);
  }
});

test('the manual uses no command or option that does not exist', (t) => {
  const pages = readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md'));
  const uses = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((path) =>
    usesIn(read(path)),
  );
  const wrong = uses.filter(({ text, name, command }) => {
    const known = command?.options.map(({ long }) => long);
    return name !== 'help' && !(known && flagsIn(text).every((flag) => known.includes(flag)));
  });
  t.true(uses.length > 100);
  t.deepEqual(
    wrong.map(({ text }) => text),
    [],
  );
});
