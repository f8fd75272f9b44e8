import type { Definition } from '../../resolver/definition.ts';
import { joinPaths, routeIds, textsOf, type Finding, type Values } from '../index.ts';
import { isGiven } from './parts.ts';

/** The conventional actions of a resource, each with its methods and its path beneath it. */
export type Actions = Readonly<Record<string, readonly [methods: string, path: string]>>;

export const memberPath = '{id}';

/** The routes of a resource. Each goes to its action's method, or else to the controller. */
export function resourceRoutes(
  actions: Actions,
  paths: readonly string[],
  controller: Definition | undefined,
): Finding[] {
  return Object.entries(actions).map(([action, [methods, path]]) => ({
    role: 'provider',
    ids: routeIds(methods.split(' '), joinPaths(paths, [path])),
    handler: actionOf(controller, action),
  }));
}

export function actionOf(controller: Definition | undefined, name: string): Definition | undefined {
  return controller?.members?.get(name)?.[0] ?? controller;
}

export function chosenActions(actions: Actions, only: Values, except: Values): Actions {
  const [kept, dropped] = [textsOf(only), textsOf(except)];
  return filterActions(
    actions,
    (name) => (!isGiven(only) || kept.includes(name)) && !dropped.includes(name),
  );
}

export function filterActions(actions: Actions, keeps: (name: string) => boolean): Actions {
  return Object.fromEntries(Object.entries(actions).filter(([name]) => keeps(name)));
}
