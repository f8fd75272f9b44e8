import { anyMethod, dynamicId, pathParameter, restOfPath } from '@gortex/core-graph';
import { thirdPartyHost } from './third-parties.ts';
import { combineTexts, hole } from './values/texts.ts';

// Every contract id is made here, from texts that may have holes.

export const httpMethods = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options'] as const;

const knownMethod = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE|CONNECT)$/;
/** `:id`, `{id}`, `<int:id>`, `[id]`, `(\d+)`, `*rest`, and what could not be worked out. */
const variableSegment = new RegExp(`^:|\\W:|[{<[(*${hole}]`);
/** What brackets hold may be a pattern with slashes of its own. */
const bracketed = /\{[^{}]*\}|\([^()]*\)|<[^<>]*>/g;
const schemeAndHost = new RegExp(`^([a-z${hole}][a-z\\d+.-]*:)?//[^/]*`, 'i');
/** A base address that could not be worked out, or one written without its scheme. */
const bareHost = new RegExp(`^(${hole}+(:[^/]*)?|[\\w.${hole}-]+:[\\d${hole}]+(?=/|$))`);
const appendedQuery = new RegExp(`(?<=[\\p{L}\\d])${hole}+$`, 'u');
/** `*rest`, `{**rest}`, `{rest...}`, `[...rest]`, `{rest:path}`, `<path:rest>`, `:rest*`, `(.*)`. */
const catchAll =
  /(^|\/)(\{?\*[\w*]*\}?|\{\w+(\.\.\.|:path|:\.[*+])\}|\[+\.\.\.\w+\]+|<path:\w+>|:\w+[*+]|(:\w+)?\((\?P?<\w+>)?\.[*+]\))\/?$/;
/** `:id?` and `{id?}`. */
const optionalEnd = /(^|\/)(:\w+\?|\{[\w:]+\?\})\/?$/;

/** Routes that a server provides. A method that is none, such as `all`, stands for any. */
export function routeIds(methods: readonly string[], paths: readonly string[]): string[] {
  return combineTexts([methods, paths.flatMap(withoutOptional)], ([method, path]) => {
    if (path!.includes(hole)) return dynamicId('http');
    const rest = catchAll.test(path!) ? [restOfPath] : [];
    return httpId(method!, [...segmentsOf(path!.replace(catchAll, '')), ...rest]);
  });
}

/** A path, and the shorter ones that its optional parameters allow. */
function withoutOptional(path: string): string[] {
  return optionalEnd.test(path)
    ? [path, ...withoutOptional(path.replace(optionalEnd, ''))]
    : [path];
}

/** Requests that a client makes. An id has no query or fragment, and only a third party's host. */
export function requestIds(methods: readonly string[], urls: readonly string[]): string[] {
  return combineTexts([methods, urls.filter(isHttpUrl)], ([method, url]) => {
    const path = (url!.replace(schemeAndHost, '').split(/[?#]/)[0] ?? '')
      .replace(bareHost, '')
      .replace(appendedQuery, '');
    const segments = segmentsOf(path);
    const host = thirdPartyHost(url!);
    if (host) return httpId(method!, ['', ...segmentsOf(host), ...segments]);
    const isKnown = !url!.includes(hole) || segments.some((each) => each !== pathParameter);
    return isKnown && url !== '' ? httpId(method!, segments) : dynamicId('http');
  });
}

/** Each address under each base address, unless it is absolute by itself. */
export function underBase(bases: readonly string[], urls: readonly string[]): string[] {
  return combineTexts([bases.length > 0 ? bases : [''], urls], ([base, url]) =>
    base === '' || schemeAndHost.test(url!) ? url! : `${base}/${url}`,
  );
}

export function topicIds(names: readonly string[]): string[] {
  return names.map((name) => namedId('topic', name));
}

/** `type` is `Query`, `Mutation` or `Subscription`. */
export function graphqlId(type: string, field: string): string {
  return namedId('graphql', `${type}.${field}`);
}

function namedId(kind: 'topic' | 'graphql', name: string): string {
  return name === '' || name.includes(hole) ? dynamicId(kind) : `${kind}:${name}`;
}

function isHttpUrl(url: string): boolean {
  return !/^(data|blob|file|about|mailto):/i.test(url);
}

function httpId(method: string, segments: readonly string[]): string {
  const upper = method.toUpperCase();
  return `http:${knownMethod.test(upper) ? upper : anyMethod} /${segments.join('/')}`;
}

function segmentsOf(path: string): string[] {
  return path
    .replace(bracketed, hole)
    .replace(bracketed, hole)
    .split('/')
    .filter((segment) => segment !== '' && segment !== '.')
    .map((segment) => (variableSegment.test(segment) ? pathParameter : segment));
}
