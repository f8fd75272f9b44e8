import {
  handlerOf,
  httpMethods,
  provides,
  routeIds,
  sourcesOf,
  type Finding,
  type Values,
} from '../../../contracts/shapes/index.ts';
import type { Definition } from '../../../resolver/definition.ts';

/** A function, or the class behind `View.as_view()`. */
export function viewOf(values: Values): Definition | undefined {
  const made = sourcesOf(values, ({ isCall }) => isCall).find(({ name }) => name === 'as_view');
  return handlerOf(made?.receiver ?? values);
}

/** A class serves each HTTP method by its own method of that name. Any other view serves `methods`. */
export function viewRoutes(
  view: Definition | undefined,
  methods: readonly string[],
  paths: readonly string[],
): Finding[] {
  const members = view?.isType ? view.members : undefined;
  const own = httpMethods.flatMap((verb) =>
    (members?.get(verb) ?? []).map((method) => provides(routeIds([verb], paths), method)),
  );
  return own.length > 0 ? own : [provides(routeIds(methods, paths), view)];
}
