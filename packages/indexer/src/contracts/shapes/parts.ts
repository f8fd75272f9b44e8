import { Op } from '../../facts/expression.ts';
import {
  listValues,
  parameterOf,
  propertyOf,
  sourcesOf,
  type Value,
  type Values,
} from '../index.ts';

/** Where a call has one of its parts, such as its path or its handler. */
export type Part = (call: Value) => Values;

export const result: Part = (call) => call;
export const receiver: Part = (call) => call.receiver;
export const allArguments: Part = (call) => call.arguments;
export const absent: Part = () => undefined;

export function argument(index: number, ...keywords: string[]): Part {
  return (call) => call.argument(index, ...keywords);
}

export function keyword(...keywords: string[]): Part {
  return (call) => call.keyword(...keywords);
}

/** An entry of the object that is given as an argument. */
export function option(index: number, ...names: string[]): Part {
  return (call) => propertyOf(call.argument(index), ...names);
}

/** An argument that is either the value itself or an object with it as an entry. */
export function argumentOrOption(index: number, ...names: string[]): Part {
  return (call) =>
    sourcesOf(call.argument(index)).flatMap((source) =>
      source.op === Op.Record ? propertyOf(source, ...names) : source,
    );
}

/** The first parameter of the function that is given as an argument. */
export function callbackParameter(index: number): Part {
  return (call) => parameterOf(call.argument(index));
}

/** The first of these that the call has. */
export function firstOf(...parts: Part[]): Part {
  return (call) => {
    for (const part of parts) {
      const values = part(call);
      if (isGiven(values)) return values;
    }
    return undefined;
  };
}

export function isGiven(values: Values): boolean {
  return listValues(values).length > 0;
}
