import {
  annotationsOn,
  filterActions,
  inheritedOrigins,
  joinPaths,
  memberPath,
  methodsOf,
  provides,
  resourceRoutes,
  routeIds,
  textsOf,
  type Actions,
  type Code,
  type Finding,
} from '../../../contracts/shapes/index.ts';
import type { Definition } from '../../../resolver/definition.ts';

const actions: Actions = {
  list: ['GET', ''],
  create: ['POST', ''],
  retrieve: ['GET', memberPath],
  update: ['PUT', memberPath],
  partial_update: ['PATCH', memberPath],
  destroy: ['DELETE', memberPath],
};

const actionsByBase: Readonly<Record<string, readonly string[]>> = {
  ModelViewSet: Object.keys(actions),
  ReadOnlyModelViewSet: ['list', 'retrieve'],
  ListModelMixin: ['list'],
  CreateModelMixin: ['create'],
  RetrieveModelMixin: ['retrieve'],
  UpdateModelMixin: ['update', 'partial_update'],
  DestroyModelMixin: ['destroy'],
};

/** The routes that a router of Django REST framework makes for a view set. */
export function viewSetRoutes(
  viewSet: Definition,
  paths: readonly string[],
  code: Code,
): Finding[] {
  const inherited = inheritedOrigins(viewSet, { code }).flatMap(
    (origin) => actionsByBase[origin.slice(origin.lastIndexOf('.') + 1)] ?? [],
  );
  const members = viewSet.members ?? new Map<string, Definition[]>();
  const present = filterActions(actions, (name) => members.has(name) || inherited.includes(name));
  const extra = [...members.values()].flat().flatMap((method) => extraAction(method, paths, code));
  return [...resourceRoutes(present, paths, viewSet), ...extra];
}

function extraAction(method: Definition, paths: readonly string[], code: Code): Finding[] {
  return annotationsOn(method, code, 'rest_framework', 'action').map((action) => {
    const isDetail = action.keyword('detail')?.held?.name === 'True';
    const [name = method.name] = textsOf(action.keyword('url_path'));
    const full = joinPaths(paths, [isDetail ? memberPath : ''], [name]);
    return provides(routeIds(methodsOf(action.keyword('methods'), 'GET'), full), method);
  });
}
