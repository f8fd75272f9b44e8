import { isListShape } from '@gortex/core-graph';
import type { ExecutionContext } from 'ava';
import { resolveSources } from './resolve-sources.ts';
import { stripMarkers } from './strip-markers.ts';

const placeOf = ({ path, line, column }) => `${path}:${line}:${column}`;

/**
 * Checks a repo whose source has markers, each just before a name.
 *
 * - `«save»` labels the definition of that name.
 * - `«call save»` says that the name is a site of that kind with exactly that target. Other kinds
 *   work alike, and several targets may follow.
 * - As a target, `?` is an unresolved site, `-` is no edge at all, and `py:flask/Flask/()/run` is
 *   a trail: the package, then the steps but for the call's arguments.
 */
export async function check(t: ExecutionContext, marked: Record<string, string>) {
  const fixture = stripMarkers(marked);
  const markers = fixture.markers.map((each) => ({
    place: placeOf(each),
    words: each.content.split(' '),
  }));
  const repo = await resolveSources(fixture.sources);

  const labels = new Map(
    markers.filter(({ words }) => words.length === 1).map(({ place, words }) => [place, words[0]]),
  );
  const symbols = [...repo.symbols.values()].filter(({ qualifiedName }) => qualifiedName !== '');
  const defined = new Set(symbols.map(placeOf));
  const describe = (target) => {
    if (target === undefined) return '?';
    if (typeof target === 'object')
      return [target.package, ...target.steps.filter((step) => !isListShape(step))].join('/');
    const symbol = repo.symbols.get(target)!;
    return symbol.qualifiedName === ''
      ? symbol.path
      : (labels.get(placeOf(symbol)) ?? placeOf(symbol));
  };
  const sites = [...repo.graphs].flatMap(([path, graph]) =>
    graph.sites.map((site) => ({ ...site, place: placeOf({ path, ...site }) })),
  );

  const expected = markers.map(({ place, words: [first, ...targets] }) =>
    [place, first, ...targets.sort()].join(' '),
  );
  const actual = markers.map(({ place, words: [first, ...targets] }) => {
    if (targets.length === 0) return `${place} ${defined.has(place) ? first : 'is not a symbol'}`;
    const found = sites.filter((site) => site.place === place && site.kind === first);
    return `${place} ${first} ${
      found
        .map(({ target }) => describe(target))
        .sort()
        .join(' ') || '-'
    }`;
  });
  t.true(markers.length > 0, 'the fixture has markers');
  t.deepEqual(actual, expected);
  t.deepEqual(
    repo.files.filter(({ facts }) => facts?.problem).map(({ path }) => path),
    [],
  );
  return repo;
}
