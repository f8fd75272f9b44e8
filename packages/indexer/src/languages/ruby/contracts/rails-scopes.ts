import { joinPaths, memberPath, textsOf, type Value } from '../../../contracts/shapes/index.ts';
import { positional } from './blocks.ts';

/** What the blocks around a route say of it. */
export interface Scope {
  readonly path: string;
  /** The folder of its controller. */
  readonly folder: string;
  readonly controller?: string;
  /** Directly inside `resources`, the paths of the collection and of one member. */
  readonly resource?: { readonly collection: string; readonly member: string };
}

export const scopeNames = 'namespace scope resources resource member collection controller';

export function keywordText(call: Value, name: string): string | undefined {
  return textsOf(call.keyword(name))[0];
}

export function enterScope(outer: Scope, call: Value): Scope {
  const [name = ''] = textsOf(positional(call)[0]);
  const path = `${outer.path}/${keywordText(call, 'path') ?? name}`;
  const module = keywordText(call, 'module');
  switch (call.name) {
    case 'namespace':
      return { path, folder: within(outer.folder, module ?? name) };
    case 'scope': {
      const controller = keywordText(call, 'controller') ?? outer.controller;
      return { ...outer, path, folder: within(outer.folder, module), controller };
    }
    case 'controller':
      return { ...outer, controller: name };
    case 'member':
    case 'collection':
      return { ...outer, path: outer.resource?.[call.name] ?? outer.path };
    default:
      return enterResource(outer, call, name);
  }
}

export function enterResource(outer: Scope, call: Value, name: string): Required<Scope> {
  const isSingular = call.name === 'resource';
  const collection = `${outer.path}/${keywordText(call, 'path') ?? name}`;
  const member = isSingular ? collection : `${collection}/${memberPath}`;
  return {
    path: member,
    folder: within(outer.folder, keywordText(call, 'module')),
    controller: keywordText(call, 'controller') ?? (isSingular ? `${name}s` : name),
    resource: { collection, member },
  };
}

export function within(folder: string, name = ''): string {
  return joinPaths([folder], [name])[0]!;
}
