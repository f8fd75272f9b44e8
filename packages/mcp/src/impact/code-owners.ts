import {
  anyRepo,
  type FileRef,
  GortexError,
  type Inquiry,
  type RepoRecord,
} from '@gortex/core-graph';
import ignore from 'ignore';
import { reposInScope } from '../lookup/repos-in-scope.ts';

/** In the order in which GitHub and GitLab look. The first that exists counts. */
const places = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'];
/** The time to match a pattern grows with the length of the path to the power of its stars. */
const maxStars = 4;

interface Rule {
  readonly owners: readonly string[];
  readonly matches: (path: string) => boolean;
}

/** The places still worth trying in each index, since most repos have no such file. */
const placesLeft = new Map<string, readonly string[]>();
const indexesKept = 1000;

/** Gives the owners of each of some files, by their repos' CODEOWNERS. */
export async function readOwners(
  inquiry: Inquiry,
  files: readonly FileRef[],
): Promise<(file: FileRef) => string[]> {
  const scope = anyRepo(inquiry.scope);
  const wanted = new Set(files.map(({ repoId }) => repoId));
  const { repos } = await reposInScope(inquiry, scope);
  const owners = new Map<string, (path: string) => string[]>();
  await Promise.all(
    repos
      .filter(({ repoId }) => wanted.has(repoId))
      .map(async (repo) => {
        const lines = await readLines({ ...inquiry, scope }, repo);
        if (lines.length > 0) owners.set(repo.repoId, parseOwners(lines));
      }),
  );
  return ({ repoId, path }) => owners.get(repoId)?.(path) ?? [];
}

async function readLines(
  { reader, scope, context }: Inquiry,
  { repoId, checkoutId, generation }: RepoRecord,
): Promise<readonly string[]> {
  const index = `${checkoutId} ${generation}`;
  if (placesLeft.size > indexesKept) placesLeft.clear();
  for (const path of placesLeft.get(index) ?? places) {
    try {
      const ranges = [{ repoId, path, startLine: 1, endLine: 0 }];
      return (await reader.readSource({ scope, ranges }, context)).excerpts[0]?.lines ?? [];
    } catch (error) {
      if (!(error instanceof GortexError) || error.code !== 'not_found') throw error;
      placesLeft.set(index, places.slice(places.indexOf(path) + 1));
    }
  }
  return [];
}

/** The last rule that matches wins. Each of GitLab's `[sections]` has a winner of its own. */
export function parseOwners(lines: readonly string[]): (path: string) => string[] {
  const sections: Rule[][] = [[]];
  let defaults: readonly string[] = [];
  for (const line of lines.map((each) => each.replace(/(^|\s)#.*/, '').trim())) {
    const heading = /^\^?\[[^\]]+\](?:\[\d+\])?(?=\s|$)/.exec(line)?.[0];
    const [pattern = '', ...owners] = line.slice(heading?.length).split(/(?<!\\)\s+/);
    if (heading) {
      sections.push([]);
      defaults = owners;
    } else if (pattern && pattern.split(/\*+/).length <= maxStars + 1) {
      sections
        .at(-1)
        ?.push({ owners: owners.length > 0 ? owners : defaults, matches: matcherFor(pattern) });
    }
  }
  return (path) => [
    ...new Set(
      sections.flatMap((rules) => rules.findLast(({ matches }) => matches(path))?.owners ?? []),
    ),
  ];
}

/** As in .gitignore, except that `docs/*` stops at the files directly in the folder. */
function matcherFor(pattern: string): (path: string) => boolean {
  const literal = pattern.includes('[') ? '' : (pattern.split(/[*?/\\]/).findLast(Boolean) ?? '');
  let rules: ignore.Ignore | undefined;
  return (path) => {
    if (!path.includes(literal)) return false;
    rules ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(pattern);
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    return rules.ignores(path) && !(pattern.endsWith('/*') && folder && rules.ignores(folder));
  };
}
