import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import {
  commitAll,
  createFolder,
  createRepo,
  git,
  TestHome,
  writeFiles,
} from '../support/index.ts';

const token = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'}`;
const store = `export interface Store {
  save(key: string): void;
}

export class Disk implements Store {
  constructor() {
    tidy('');
  }
  save(key: string): void {
    tidy(key);
  }
  wipe(): void {}
}

export class Memory implements Store {
  save(key: string): void {}
}

export function tidy(key: string): string {
  return key.trim();
}

export function legacy(): void {}
`;

const library = createRepo('library', {
  'package.json': '{"name": "@acme/library", "main": "src/store.ts"}',
  '.github/CODEOWNERS': '* @core\r\n/test/ @quality\r\n',
  '.gortexignore': 'private/\n',
  'private/plan.ts': 'export function takeover() {}\n',
  'src/store.ts': store,
  'api/openapi.yaml': 'openapi: 3.0.0\npaths:\n  /orders:\n    post:\n      summary: Order\n',
  'src/old.py': 'def retired():\n    pass\n',
  'src/job.py': 'from .old import retired\n\ndef nightly():\n    retired()\n',
  'src/other.ts': 'export function unrelated(thing) {\n  thing.wipe();\n}\n',
  'src/server.ts': `import express from 'express';
import { Disk, type Store } from './store.ts';

export function keep(store: Store) {
  store.save('order');
}
export function reset(disk: Disk) {
  disk.wipe();
}
function postOrder() {
  keep(new Disk());
}
express().post('/orders', postOrder);
`,
  'test/store.test.ts': "import { tidy } from '../src/store.ts';\ntidy(' a');\n",
});
const web = createRepo('web', {
  'package.json': '{"name": "web", "dependencies": {"@acme/library": "*"}}',
  CODEOWNERS: '*.ts @frontend\n',
  'page.ts': `import { legacy } from '@acme/library';

export function submit() {
  return fetch('/orders', { method: 'POST' });
}
export function boot() {
  legacy();
}
`,
});

const home = new TestHome();
let agent;
const edit = (from, to) =>
  writeFiles(library, {
    'src/store.ts': readFileSync(join(library, 'src/store.ts'), 'utf8').replace(from, to),
  });
const names = ({ results }) => results.map(({ repo, name, depth }) => `${depth} ${repo}:${name}`);

test.before(async () => {
  commitAll(library);
  edit('key.trim()', 'key.trim().toLowerCase()');
  writeFiles(library, {
    'private/plan.ts': 'export function takeover(now) {}\n',
    'notes.md': 'x\n',
  });
  git(library, 'add', '--all');
  git(
    library,
    'commit',
    '--author=second <b@example.com>',
    '-m',
    `Lower keys for plan.ts with ${token}`,
  );
  await home.succeed(['track', library, web]);
  agent = await home.agent();
});
test.after.always(() => home.close());

test.serial('impact goes by depth through dispatch, constructors and contracts', async (t) => {
  const impact = await agent.json('get_impact', { id: 'tidy' });
  t.deepEqual(names(impact), [
    '1 library:constructor',
    '1 library:save',
    '1 library:store.test.ts',
    '2 library:keep',
    '2 library:postOrder',
    '3 library:server.ts',
    '3 web:submit',
  ]);
  t.like(impact, {
    contracts: [{ contract: 'http:POST /orders', consumers: ['web'] }],
    tests: [{ repo: 'library', path: 'test/store.test.ts' }],
    owners: [{ owner: '@core', files: 2 }, { owner: '@frontend' }, { owner: '@quality' }],
  });
  const text = await agent.text('get_impact', { id: 'tidy' });
  t.regex(text, /server.ts:5 keep -\[dispatch via Store.save]-> Disk.save -> tidy$/m);
  t.regex(
    text,
    /^Depth 3, web\n.*submit -\[http:POST \/orders]-> library:postOrder -> Disk.constructor -> tidy$/m,
  );
});

test.serial('a path crosses services, and has a direction', async (t) => {
  const { results } = await agent.json('find_path', { from: 'submit', to: 'Memory.save' });
  t.deepEqual(
    results.map(({ name }) => name),
    ['submit', 'postOrder', 'keep', 'save'],
  );
  t.regex(await agent.text('find_path', { from: 'tidy', to: 'submit' }), /^no path from/m);
  const short = await agent.json('find_path', { from: 'submit', to: 'Memory.save', depth: 2 });
  t.like(short, { total: 0, coverage: { complete: false } });
});

test.serial('overview gives dependencies by package and by contract', async (t) => {
  const uses = {
    repo: 'library',
    packages: ['npm:@acme/library'],
    contracts: ['http:POST /orders'],
  };
  t.like((await agent.json('overview')).results, [{ used_by: ['web'] }, { depends_on: [uses] }]);
  t.regex(
    await agent.text('overview', { repo: 'library' }),
    /postOrder: http:POST \/orders[^]*tidy \(function, 4 uses\)/,
  );
});

test.serial('history follows a symbol, and hides secrets and excluded files', async (t) => {
  const history = await agent.json('history', { id: 'tidy' });
  t.like(history, {
    churn: { commits: 2, added: 4, removed: 1 },
    results: [
      { author: 'second', subject: 'Lower keys for «excluded» with «redacted:forge-token»' },
    ],
  });
  t.true(history.changes_with.some(({ path }) => path === 'notes.md'));
  t.notRegex(JSON.stringify(history), /private|plan\.ts/);
  t.is((await agent.json('history', { id: 'legacy' })).total, 1);
  t.is((await agent.json('history', { path: 'library/src' })).total, 2);
  for (const path of [
    'library/private',
    'library/private/plan.ts',
    'library/:(top)private',
    'library/--all',
  ]) {
    t.regex((await agent.call('history', { path })).text, /has no indexed file/);
  }
  t.regex(await agent.text('history', { id: 'submit' }), /no git history/);
});

test.serial(
  'deleted and renamed symbols count, by base and by a diff before or after',
  async (t) => {
    edit('  wipe(): void {}\n', '');
    edit('function legacy', 'function modern');
    edit('export interface', '// One\n// Two\n\nexport interface');
    for (const path of ['src/old.py', 'private/plan.ts']) rmSync(join(library, path));
    const diff = `${git(library, 'diff', '--', 'src')}\n`;
    const expected = ['1 library:nightly', '1 library:reset', '1 web:boot'];
    const affected = async (args) => {
      await home.succeed(['sync']);
      const impact = await agent.json('get_impact', { ...args, depth: 1 });
      t.notRegex(JSON.stringify(impact), /takeover|private/);
      const functions = impact.results.filter(({ kind }) => kind !== 'module');
      t.deepEqual(names({ results: functions }), expected);
      t.deepEqual(
        impact.candidates.map(({ name }) => name),
        ['unrelated'],
      );
      return impact;
    };
    t.is((await affected({ base: 'HEAD', repo: 'library' })).removed_total, 3);
    await affected({ diff });
    t.like(await agent.json('history', { id: 'tidy' }), { churn: { commits: 2, added: 4 } });
    git(library, 'checkout', '--', '.');
    t.is((await affected({ diff })).removed_total, 0);
  },
);

test.serial('a changed schema reaches consumers, and source marked binary counts', async (t) => {
  writeFiles(library, {
    'api/openapi.yaml': 'openapi: 3.0.0\npaths:\n  /orders:\n    post:\n      summary: Buy\n',
    '.gitattributes': '*.py -diff\n',
    'src/old.py': 'def retired():\n    return 1\n',
  });
  await home.succeed(['sync']);
  const impact = await agent.json('get_impact', { base: 'HEAD', repo: 'library', depth: 1 });
  t.deepEqual(names(impact), ['1 library:nightly', '1 library:server.ts', '1 web:submit']);
  t.is((await agent.json('history', { path: 'library/src/old.py' })).total, 1);
  git(library, 'checkout', '--', '.');
});

test.serial(
  "neither an argument nor a repo's config makes git run or write anything",
  async (t) => {
    const mark = join(createFolder(), 'ran');
    const commands = [
      'diff.external',
      'diff.own.textconv',
      'diff.own.command',
      'filter.own.clean',
      'core.fsmonitor',
      'core.pager',
      'gpg.program',
    ];
    for (const key of commands) git(library, 'config', key, `touch ${mark}`);
    git(library, 'config', 'log.showSignature', 'true');
    writeFiles(library, { '.gitattributes': '* diff=own filter=own\n' });
    edit('toLowerCase', 'toUpperCase');
    await home.succeed(['sync']);
    const impact = await agent.json('get_impact', { base: 'HEAD', repo: 'library' });
    t.deepEqual(impact.changed, ['library/src/store.ts::tidy']);
    for (const args of [{ id: 'tidy' }, { path: 'library/src/store.ts' }]) {
      t.is((await agent.json('history', args)).total, 2);
    }
    t.true((await agent.call('get_impact', { base: `--output=${mark}`, repo: 'library' })).isError);
    t.false(existsSync(mark));
  },
);
