import test from 'ava';
import { createRepo } from '../support/folders.ts';
import { TestHome } from '../support/home.ts';

const filler = (count: number) =>
  Array.from({ length: count }, (_, index) => `        total += ledger.entry_${index}`).join('\n');

const guard = `class Guard:
    def admit(self, request, ledger):
        total = 0
${filler(150)}
        if not same_ticket(request.ticket, self.issued):
            raise Denied("forged ticket")
${filler(150)}
        return total

def same_ticket(given, issued):
    """Compare two tickets."""
    return given == issued
`;
const quota = `def step(job):
    if job.size > 10:
        raise ValueError("disk allowance exhausted")
`;
const sorters = Array.from(
  { length: 9 },
  (_, index) => `def sort_parcels_${index}(a):\n    return a\n`,
);

const home = new TestHome();
let agent;

test.before(async () => {
  const folder = createRepo('site', {
    'gate/guard.py': guard.replaceAll('\n', '\r\n'),
    'gate/jobs.py': quota,
    'gate/post.py': sorters.join('\n'),
  });
  await home.succeed([
    'track',
    folder,
    createRepo('yard', { 'park.py': 'def park():\n    pass\n' }),
  ]);
  agent = await home.agent();
});
test.after.always(() => home.close());

test('a long function is cut down to the lines that matter, with its calls', async (t) => {
  const text = await agent.text('explore', { task: 'where is a forged ticket denied?' });
  t.regex(
    text,
    /^site\/gate\/guard.py::Guard.admit \(method, lines 2-306\)\nCalls same_ticket \(line 154\)\n2\tdef admit/m,
  );
  t.regex(text, /^154\t {4}if not same_ticket.*:\n155\t {8}raise Denied\("forged ticket"\)$/m);
  t.regex(text, /^… \d+-\d+ cut$/m);
  t.regex(text, /^310\t {4}return given == issued$/m);
  t.notRegex(text, /sort_parcels/);
});

test('every line of a symbol is either shown or marked as cut, within the budget', async (t) => {
  for (const tokens of [200, 600, 2300]) {
    const args = { task: 'forged ticket', max_tokens: tokens };
    t.true(Buffer.byteLength(await agent.text('explore', args)) <= tokens * 3.5);
    for (const row of (await agent.json('explore', args)).results) {
      const cut = row.cut.reduce((sum, [first, last]) => sum + last - first + 1, 0);
      t.is(row.source.split('\n').length + cut, row.end_line - row.start_line + 1);
    }
  }
});

test('a message that only a string holds is found', async (t) => {
  const { results } = await agent.json('explore', { task: 'why "disk allowance exhausted"?' });
  t.like(results, [{ id: 'site/gate/jobs.py::step' }]);
});

test('a symbol that the task names comes first', async (t) => {
  const { results } = await agent.json('explore', { task: 'does sort_parcels_7 need a ticket?' });
  t.is(results[0].name, 'sort_parcels_7');
});

test('an id in the task is followed out of the repo that is searched', async (t) => {
  const task = 'does `yard/park.py::park` need a ticket?';
  t.is((await agent.json('explore', { task, repo: 'site' })).results[0].name, 'park');
});

test('the cursor goes on to the symbols that were not shown', async (t) => {
  const args = { task: 'sorting parcels', limit: 5 };
  const first = await agent.json('explore', args);
  const second = await agent.json('explore', { ...args, cursor: first.cursor });
  t.is(new Set([...first.results, ...second.results].map(({ id }) => id)).size, 9);
  t.is(second.cursor, undefined);
  t.regex(await agent.text('explore', args), /^Not shown:\nsite\/gate\/post.py::sort_parcels_/m);
});

test('a typo gets a suggestion that is labelled and is no result', async (t) => {
  t.regex(
    await agent.text('search_symbols', { query: 'same_tikcet' }),
    /^no symbols like "same_tikcet"\nDid you mean:\nsite\/gate\/guard.py::same_ticket /,
  );
  t.like(await agent.json('explore', { task: 'Gaurd' }), {
    total: 0,
    suggestions: [{ name: 'Guard' }],
  });
  t.like(await agent.call('explore', { task: ' ' }), { isError: true });
});
