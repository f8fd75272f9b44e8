import test from 'ava';
import { extractFile } from '../facts/extract-file.ts';
import { fileGraph } from './graph/file-graph.ts';
import { linkRepo } from './link-repo.ts';

test('a fault in resolving one file leaves it its symbols, and the others their edges', async (t) => {
  const sources = {
    'a.ts': "import { x } from './faulty';\nexport function a() { x(); }",
    'b.ts': "import { a } from './a';\nfunction b() { a(); }",
  };
  const facts = await Promise.all(Object.entries(sources).map((source) => extractFile(...source)));
  const { files, programs } = await linkRepo({
    files: Object.keys(sources).map((path, at) => ({ id: at + 1, path, facts: facts[at] })),
    readText: () => undefined,
  });
  const { lookup } = programs[0];
  const resolve = lookup.resolve.bind(lookup);
  lookup.resolve = (specifier, scope) => {
    if (specifier === './faulty') throw new Error('a fault');
    return resolve(specifier, scope);
  };
  const logged = [];
  console.error = (message) => logged.push(message);

  const [a, b] = files.map((file) => fileGraph(file, []));
  const callsIn = ({ sites }) => sites.filter(({ kind }) => kind === 'call');
  t.like(callsIn(a), [{ name: 'x', target: undefined }]);
  t.like(callsIn(b), [{ name: 'a', target: a.symbols.at(-1).key }]);
  t.deepEqual(logged, ['Cannot resolve "a.ts":']);
});
