import { anyMethod } from '@gortex/core-graph';
import {
  actionOf,
  handlerOf,
  httpMethods,
  inheritedOrigins,
  provides,
  routeIds,
  sourcesOf,
  withBases,
  type Code,
  type Finding,
  type Values,
} from '../../../contracts/shapes/index.ts';
import type { Definition } from '../../../resolver/definition.ts';

/** A function, or the class behind `View.as_view()`. */
export function viewOf(values: Values): Definition | undefined {
  const made = sourcesOf(values, ({ isCall }) => isCall).find(({ name }) => name === 'as_view');
  return handlerOf(made?.receiver ?? values);
}

/** The HTTP methods of Django REST framework's generic views, by the words of their names. */
const genericActions: Readonly<
  Record<string, readonly (readonly [verb: string, action: string])[]>
> = {
  List: [['get', 'list']],
  Create: [['post', 'create']],
  Retrieve: [['get', 'retrieve']],
  Update: [
    ['put', 'update'],
    ['patch', 'partial_update'],
  ],
  Destroy: [['delete', 'destroy']],
};

/** A class serves each HTTP method by its own method of that name. Any other view serves `methods`. */
export function viewRoutes(
  view: Definition | undefined,
  methods: readonly string[],
  paths: readonly string[],
  code: Code,
): Finding[] {
  const handlers = view?.isType ? [...handlersOf(view, code)] : [];
  return handlers.length > 0
    ? handlers.map(([verb, handler]) => provides(routeIds([verb], paths), handler))
    : [provides(routeIds(methods, paths), view)];
}

function handlersOf(view: Definition, code: Code): Map<string, Definition | undefined> {
  const bases = inheritedOrigins(view, { code });
  const generic = bases
    .flatMap(
      (origin) =>
        /^rest_framework\.generics\.(\w+)APIView$/.exec(origin)?.[1]?.split(/(?=[A-Z])/) ?? [],
    )
    .flatMap((word) => genericActions[word] ?? [])
    .map(([verb, action]) => [verb, actionOf(view, action)] as const);
  const own = withBases(view)
    .toReversed()
    .flatMap(({ members }) =>
      httpMethods.flatMap((verb) =>
        (members?.get(verb) ?? []).map((method) => [verb, method] as const),
      ),
    );
  // Django's own generic views, such as ListView, serve methods that the class does not show.
  const isOpen = bases.some((origin) =>
    /^django\.(views|contrib)\b(?!.*\.View$|.*Mixin$)/.test(origin),
  );
  return new Map([...(isOpen ? [[anyMethod, view] as const] : []), ...generic, ...own]);
}
