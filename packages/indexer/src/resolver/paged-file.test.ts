import test from 'ava';
import { extractFile } from '../facts/extract-file.ts';
import { linkRepo } from './link-repo.ts';
import { resolveRepo } from './resolve-repo.ts';

const count = 40;

/** Each file leads to the one before, so that resolving one reads more files than stay loaded. */
function chainedSources(): [path: string, text: string][] {
  return Array.from({ length: count }, (_, at) => {
    const before = (at + count - 1) % count;
    return [
      [
        `n${at}.h`,
        `#include "n${before}.h"\n/** Makes one. */\nstruct n${at} *make${at}(void);
        struct n${at} { struct n${before} *next; int size; };\n#define SIZE${at} ${at}`,
      ],
      [
        `n${at}.c`,
        `#include "n${at}.h"\nstruct n${at} *make${at}(void) {
        make${before}()${'->next'.repeat(count)}->size = SIZE${before}; }`,
      ],
      [
        `m${at}.py`,
        at === 0
          ? 'class C0:\n    def run(self): pass'
          : `from m${before} import C${before}\nclass C${at}(C${before}):\n    def go(self): self.run()`,
      ],
    ];
  })
    .flat()
    .sort(([left], [right]) => (left < right ? -1 : 1));
}

async function graphsOf(files) {
  return [...resolveRepo(await linkRepo({ files, readText: () => undefined })).graphs()];
}

test('paged files give the graphs that resident ones do', async (t) => {
  const files = [];
  for (const [path, text] of chainedSources())
    files.push({ id: files.length + 1, path, facts: await extractFile(path, text) });
  let reloads = 0;
  const paged = files.map((file) => ({ ...file, reload: () => (reloads++, file.facts) }));

  const resident = await graphsOf(files);
  t.deepEqual(await graphsOf(paged), resident);
  t.true(reloads > 2 * files.length);
  const sizes = resident.flatMap(({ sites }) => sites).filter(({ name }) => name === 'size');
  t.is(sizes.filter(({ target }) => target).length, count);
});
