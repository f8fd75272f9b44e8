import { anyMethod, parseRoute, pathParameter, restOfPath } from './contract-id.ts';
import type { Route } from './contract-id.ts';

/** Routes by segment, for finding the one that a server would give a request to. */
export class RouteTree {
  readonly #children = new Map<string, RouteTree>();
  /** Some servers ignore letter case, and their clients rely on it. */
  readonly #childrenInLowerCase = new Map<string, RouteTree>();
  readonly #idsByMethod = new Map<string, string>();

  add(id: string): void {
    const route = parseRoute(id);
    if (!route) return;
    const leaf = route.segments.reduce<RouteTree>((parent, segment) => {
      const child = parent.#children.get(segment) ?? new RouteTree();
      parent.#children.set(segment, child);
      parent.#childrenInLowerCase.set(segment.toLowerCase(), child);
      return child;
    }, this);
    leaf.#idsByMethod.set(route.method, id);
  }

  /** The most specific route. There are several only for a request whose method is not known. */
  find(request: Route, depth = 0, hasFixedSegment = false): string[] {
    const segment = request.segments[depth];
    // A route of nothing but parameters fits anything, which is no evidence.
    if (segment === undefined) return hasFixedSegment || depth === 0 ? this.#idsFor(request) : [];
    if (segment === '') return [];
    const fixed = segment === pathParameter ? undefined : this.#childFor(segment);
    const found = fixed?.find(request, depth + 1, true) ?? [];
    if (found.length > 0) return found;
    const filled = this.#children.get(pathParameter)?.find(request, depth + 1, hasFixedSegment);
    if (filled?.length) return filled;
    const end = request.segments.length;
    return this.#children.get(restOfPath)?.find(request, end, hasFixedSegment) ?? [];
  }

  #childFor(segment: string): RouteTree | undefined {
    return this.#children.get(segment) ?? this.#childrenInLowerCase.get(segment.toLowerCase());
  }

  #idsFor({ method }: Route): string[] {
    if (method === anyMethod) return [...this.#idsByMethod.values()];
    const id = this.#idsByMethod.get(method) ?? this.#idsByMethod.get(anyMethod);
    return id === undefined ? [] : [id];
  }
}
