import type { Trail } from '../vocabulary.ts';
import type { SymbolSummary } from './symbol.ts';

/**
 * - `bound`: the trail leads to `symbols`.
 * - `open`: it goes on as `rest`, into packages that the reader does not hold.
 * - `unknown`: its package is provided, but some step leads nowhere.
 * - `conflict`: several repos claim its package.
 * - `assumed`: a walk went ahead as if it led to `symbols`, which its merge has yet to check.
 */
export const bindingStates = ['bound', 'open', 'unknown', 'conflict', 'assumed'] as const;
export type BindingState = (typeof bindingStates)[number];

/** What a trail evaluates to. */
export interface Binding {
  readonly trail: Trail;
  readonly state: BindingState;
  readonly symbols: readonly SymbolSummary[];
  /** Alternatives in order of priority: the first that binds is the result. */
  readonly rest: readonly Trail[];
}

/** A symbol that a walk has reached. A walk starts from visits of depth 0. */
export interface Visit {
  readonly symbol: SymbolSummary;
  readonly depth: number;
  readonly dispatch: boolean;
  /** Only its calls count, as when a class is visited for the sake of one constructor. */
  readonly callsOnly: boolean;
  /** Other names under which the symbol is exported. */
  readonly aliases: readonly string[];
}

/** A trail that a walk has reached: whatever it evaluates to is visited. */
export interface TrailVisit {
  readonly trail: Trail;
  readonly depth: number;
  readonly dispatch: boolean;
}

/** The packages through which other repos can reach the symbols of one repo. */
export interface Gate {
  readonly repoId: string;
  readonly packages: readonly string[];
}

/** What one part of the graph tells the rest during a walk. Tools fill in only the first visits. */
export interface Frontier {
  readonly visits: readonly Visit[];
  readonly trails: readonly TrailVisit[];
  /** In a request, trails that are settled. In an answer, what the walk took the others to be. */
  readonly bindings: readonly Binding[];
}

export const emptyFrontier: Frontier = { visits: [], trails: [], bindings: [] };

export function trailIdentity(trail: Trail): string {
  return `${trail.package}\0${trail.steps.join('\0')}`;
}
