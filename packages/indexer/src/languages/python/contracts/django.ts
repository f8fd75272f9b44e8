import {
  annotationsOn,
  comesFrom,
  elementsOf,
  methodsOf,
  namesIn,
  sourcesOf,
  type Code,
  type Rule,
  type Value,
} from '../../../contracts/shapes/index.ts';
import { Op } from '../../../facts/expression.ts';
import type { Definition } from '../../../resolver/definition.ts';
import { viewSetRoutes } from './view-sets.ts';
import { viewOf, viewRoutes } from './views.ts';

const urls = /^django\.(conf\.)?urls\./;
const restFramework = /^rest_framework(_nested)?\./;
const patternNames = 'path re_path url';

/** Each pattern counts as a router, mounted under the pattern that includes it. */
export const rule: Rule = {
  framework: 'django',
  mounts: [
    {
      from: urls,
      names: namesIn(patternNames),
      read: (call) => ({
        parent: call,
        prefix: call.argument(0, 'route'),
        child: includedBy(call),
      }),
    },
  ],
  calls: [
    {
      from: urls,
      names: namesIn(patternNames),
      read(call, routers) {
        const target = call.argument(1, 'view');
        if (!target || sourcesOf(target).some(isInclusion)) return undefined;
        const view = viewOf(target);
        const paths = routers.paths(call, call.argument(0, 'route')).map(withoutAnchors);
        return viewRoutes(view, allowedMethods(view, call.code), paths, call.code);
      },
    },
    {
      from: restFramework,
      names: ['register'],
      read(call, routers) {
        const paths = routers.paths(call.receiver, call.argument(0, 'prefix')).map(withoutAnchors);
        const viewSet = viewOf(call.argument(1, 'viewset'));
        return viewSet && viewSetRoutes(viewSet, paths, call.code);
      },
    },
  ],
};

function isInclusion(source: Value): boolean {
  return source.name === 'urls' || (source.name === 'include' && comesFrom(source.callee, urls));
}

function includedBy(pattern: Value): Value[] {
  return inclusionsOf(pattern).flatMap((each) =>
    each.op === Op.Text ? patternsOfModule(each) : each,
  );
}

/** Patterns, routers and the names of modules. */
function inclusionsOf(pattern: Value): Value[] {
  return sourcesOf(pattern.argument(1, 'view'))
    .filter(isInclusion)
    .flatMap((inclusion) => (inclusion.isCall ? elementsOf(inclusion.argument(0)) : inclusion))
    .flatMap((each) => (each.name === 'urls' && each.receiver ? sourcesOf(each.receiver) : each));
}

/** Those that no other pattern of the module includes. Its `urlpatterns` may be built in any way. */
function patternsOfModule({ name, file, code }: Value): Value[] {
  const type = file.program.lookup.resolve(name, file.root);
  if (type.kind !== 'module') return [];
  const files = type.module.scopes.map((scope) => scope.file);
  const isInModule = (call: Value) => files.includes(call.file);
  const inModule = (list: string) =>
    namesIn(list).flatMap((each) => code.callsNamed(each).filter(isInModule));
  const patterns = inModule(patternNames);
  const nested = new Set(patterns.flatMap(inclusionsOf).map(({ key }) => key));
  return [...patterns, ...inModule('DefaultRouter SimpleRouter')].filter(
    ({ key }) => !nested.has(key),
  );
}

function withoutAnchors(path: string): string {
  return path.replace(/(?<=^|\/)\^|(\/\?)?\$$|\/\?$|\\(?=[.-])/g, '');
}

function allowedMethods(view: Definition | undefined, code: Code): string[] {
  const names = 'api_view require_http_methods require_GET require_POST';
  const [limit] = view ? annotationsOn(view, code, ['django', 'rest_framework'], names) : [];
  if (!limit) return methodsOf(undefined);
  return methodsOf(
    limit.argument(0, 'http_method_names'),
    limit.name === 'require_POST' ? 'POST' : 'GET',
  );
}
