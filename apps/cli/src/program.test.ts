import test from 'ava';
import { createProgram } from './program.ts';

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
  return text;
}

test('the help of every command has an example of it', async (t) => {
  const { commands } = await createProgram();
  const lacking = commands.filter(
    (command) => !new RegExp(`Examples:[^]*gortex ${command.name()}\\b`).test(helpOf(command)),
  );
  t.true(commands.length > 20);
  t.deepEqual(
    lacking.map((command) => command.name()),
    [],
  );
});
