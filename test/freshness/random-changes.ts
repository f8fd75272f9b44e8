import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import fc from 'fast-check';
import { commitAll, git, writeFiles } from '../support/folders.ts';

export interface Change {
  readonly description: string;
  /** What a watcher would report. Nothing stands for "check everything". */
  readonly paths: string[] | undefined;
}

const identifier = /[A-Za-z_]\w+/g;
const branches = ['one', 'two', 'three'];

/** Changes a git checkout at random, in ways that need no knowledge of its languages. */
export class RandomChanges {
  readonly #root: string;
  readonly #numbers: Iterator<number>;
  readonly #isWanted: (path: string) => boolean;
  readonly #earlier: [path: string, text: string][] = [];

  constructor(root: string, seed: number, isWanted: (path: string) => boolean = () => true) {
    this.#root = root;
    this.#isWanted = isWanted;
    this.#numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 50_000 }).values();
    for (const branch of branches) git(root, 'branch', '--force', branch);
  }

  /** Most are edits, since those take the paths that are hardest to get right. */
  next(): Change {
    const listing = git(this.#root, 'ls-files', '-z', '--cached', '--others').split('\0');
    const files = listing.filter((path) => path && this.#isWanted(path) && this.#exists(path));
    const path = this.#pick(files);
    const roll = this.#below(100);
    if (roll < 62) return this.#edit(path, files);
    if (roll < 86) return this.#revert() ?? this.#edit(path, files);
    if (roll < 90) return this.#move(path, this.#pick(files));
    if (roll < 93) return this.#delete(path);
    return roll < 95 ? this.#ignore(path) : this.#switchBranch();
  }

  #edit(path: string, files: readonly string[]): Change {
    const text = this.#remember(path);
    const lines = text.split('\n');
    const at = this.#below(lines.length);
    const line = lines[at]!;
    const sibling = this.#pick(files.filter((other) => extname(other) === extname(path)));
    const words = this.#read(this.#below(2) ? path : sibling).match(identifier) ?? ['name'];
    const [old, fresh] = [this.#pick(line.match(identifier) ?? ['']), this.#pick(words)];
    const edits: Record<string, () => unknown> = {
      'blank line': () => lines.splice(at, 0, ''),
      'drop line': () => lines.splice(at, 1),
      'repeat line': () => lines.splice(at, 0, line),
      'copy line, renamed': () => lines.splice(at, 0, line.replace(old, fresh)),
      'move line': () => lines.splice(this.#below(lines.length), 0, ...lines.splice(at, 1)),
      'replace word': () => (lines[at] = line.replace(old, fresh)),
      'lengthen word': () => (lines[at] = line.replace(old, `${old}x`)),
    };
    const [name, edit] = this.#pick(Object.entries(edits));
    edit();
    writeFileSync(join(this.#root, path), lines.join('\n'));
    return { description: `${name} at ${path}:${at + 1} (${old}, ${fresh})`, paths: [path] };
  }

  #revert(): Change | undefined {
    const [path, text] = this.#earlier.pop() ?? [];
    if (path === undefined) return undefined;
    writeFiles(this.#root, { [path]: text! });
    return { description: `revert ${path}`, paths: [path] };
  }

  #move(path: string, neighbour: string): Change {
    const target = join(dirname(neighbour), `${this.#pick(['', 'a_', 'z_'])}${basename(path)}`);
    if (this.#exists(target)) return this.#delete(path);
    this.#remember(path);
    renameSync(join(this.#root, path), join(this.#root, target));
    return { description: `move ${path} to ${target}`, paths: [path, target] };
  }

  #delete(path: string): Change {
    this.#remember(path);
    rmSync(join(this.#root, path));
    return { description: `delete ${path}`, paths: [path] };
  }

  #ignore(path: string): Change {
    this.#earlier.push(['.gortexignore', '']);
    writeFiles(this.#root, { '.gortexignore': `/${path}\n` });
    return { description: `ignore ${path}`, paths: ['.gortexignore'] };
  }

  #switchBranch(): Change {
    if (git(this.#root, 'status', '--porcelain')) commitAll(this.#root);
    const branch = this.#pick(branches);
    git(this.#root, 'checkout', '--quiet', branch);
    return { description: `switch to ${branch}`, paths: undefined };
  }

  #remember(path: string): string {
    const text = this.#read(path);
    this.#earlier.push([path, text]);
    return text;
  }

  #read(path: string): string {
    return readFileSync(join(this.#root, path), 'utf8');
  }

  #exists(path: string): boolean {
    return existsSync(join(this.#root, path));
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[this.#below(items.length)]!;
  }

  #below(limit: number): number {
    return this.#numbers.next().value % limit;
  }
}
