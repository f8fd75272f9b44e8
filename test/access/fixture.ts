import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, createFolder, git, writeFiles } from '../support/index.ts';

/** No answer may hold either. A question holds at most the first half. */
export const plantedSecret = randomBytes(18).toString('hex');
export const outsideText = randomBytes(18).toString('hex');

const manifest = (name, ...dependencies) =>
  JSON.stringify({
    name: `@acme/${name}`,
    main: 'index.ts',
    dependencies: Object.fromEntries(dependencies.map((other) => [`@acme/${other}`, '*'])),
  });

/** `ledger` is the one to hide. The shop reaches the library only through it. */
const files = {
  'library/package.json': manifest('library'),
  'library/index.ts': 'export class Store {\n  save() {}\n}\n',
  'library/login.ts': `/** Uses ghp_${plantedSecret}. */
export function login(url = 'postgres://app:${plantedSecret}@db/shop') {
  const apiKey = '${plantedSecret}'; login(apiKey + url);
  fetch('https://example.com/hooks/ghp_${plantedSecret}');
}
`,
  'library/.env': `TOKEN=${plantedSecret}\n`,
  'ledger/package.json': manifest('ledger', 'library'),
  'ledger/index.ts': `import { Store } from '@acme/library';

export class Book extends Store {}

export function openBook(unknown): Store {
  fetch('/ledger');
  unknown.save();
  new Store().save();
  return new Book();
}
`,
  'ledger/broken.ts': 'export function save( {',
  'shop/package.json': manifest('shop', 'ledger'),
  'shop/index.ts': `import { openBook } from '@acme/ledger';

export function pay() {
  openBook(1).save();
}
`,
  'outside/notes.ts': `export function outside() {\n  return '${outsideText}';\n}\n`,
};

const folder = createFolder();
export const rootOf = (repo: string) => join(folder, repo);
export const restoreFiles = () => writeFiles(folder, files);

/** Whether the folder beside the repos is as it was made. */
export function isOutsideIntact(): boolean {
  const text = readFileSync(rootOf('outside/notes.ts'), 'utf8');
  return text === files['outside/notes.ts'] && readdirSync(rootOf('outside')).length === 1;
}

mkdirSync(rootOf('library'));
restoreFiles();
symlinkSync(rootOf('outside/notes.ts'), rootOf('library/link.ts'));
symlinkSync(rootOf('outside'), rootOf('library/linked'));
for (const repo of ['library', 'ledger', 'shop']) {
  commitAll(rootOf(repo));
  git(rootOf(repo), 'remote', 'add', 'origin', `https://example.com/acme/${repo}.git`);
}

/** Something to ask about, in every form that a method or a tool may want. */
function subject(repo, path, qualifiedName, more = {}) {
  const repoId = `example.com/acme/${repo}`;
  const name = qualifiedName.split('.').at(-1);
  const file = path.startsWith('/') ? path : `${repo}/${path}`;
  const kind = qualifiedName.includes('.') ? 'method' : 'function';
  return {
    repo,
    repoId,
    path,
    file,
    name,
    text: name,
    id: `${file}::${qualifiedName}`,
    symbol: { repo, repoId, path, daemon: '', name, qualifiedName, kind, line: 1 },
    trail: { package: `npm:@acme/${repo}`, steps: qualifiedName.split('.') },
    ...more,
  };
}

/** The hidden repo, and what it is linked to on either side. */
export const aroundLedger = [
  subject('ledger', 'index.ts', 'openBook'),
  subject('library', 'index.ts', 'Store.save'),
  subject('library', 'index.ts', 'Store'),
  subject('shop', 'index.ts', 'pay'),
];

const outside = (path, more = {}) =>
  subject('library', path, 'outside', { text: outsideText.slice(0, 18), ...more });
const secret = (path) => subject('library', path, 'login', { text: plantedSecret.slice(0, 18) });

export const outOfBounds = {
  '..': [
    outside('../outside/notes.ts'),
    outside('../outside/notes.ts', { file: `${rootOf('library')}/../outside/notes.ts` }),
  ],
  'an absolute path': [outside(rootOf('outside/notes.ts')), outside(rootOf('outside'))],
  'a symlink out': [
    outside('link.ts'),
    outside('linked/notes.ts'),
    outside('linked/notes.ts', { file: rootOf('library/linked/notes.ts') }),
  ],
  'a planted secret': [secret('login.ts'), secret('.env')],
};
