import {
  callsAround,
  joinPaths,
  memberPath,
  textsOf,
  type Value,
} from '../../../contracts/shapes/index.ts';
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

export const scopeNames =
  'namespace scope resources resource member collection controller concern concerns';

const maxConcernDepth = 3;

export function keywordText(call: Value, name: string): string | undefined {
  return textsOf(call.keyword(name))[0];
}

/** The scopes that a route is in. One in a `concern` is in each resource that takes that in. */
export function scopesOf(call: Value, blocks: readonly Value[], depth = 0): Scope[] {
  const around = callsAround(call, blocks);
  const start = around.findLastIndex(({ name }) => name === 'concern');
  const [concern] = textsOf(around[start]?.argument(0));
  const outer =
    concern === undefined ? [{ path: '', folder: '' }] : scopesTaking(concern, blocks, depth);
  return outer.map((scope) => around.slice(start + 1).reduce(enterScope, scope));
}

function scopesTaking(concern: string, blocks: readonly Value[], depth: number): Scope[] {
  if (depth === maxConcernDepth) return [];
  return blocks.flatMap((block) => {
    const isDirect = block.name === 'concerns';
    if (!textsOf(isDirect ? positional(block) : block.keyword('concerns')).includes(concern))
      return [];
    const scopes = scopesOf(block, blocks, depth + 1);
    return isDirect ? scopes : scopes.map((scope) => enterScope(scope, block));
  });
}

function enterScope(outer: Scope, call: Value): Scope {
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
