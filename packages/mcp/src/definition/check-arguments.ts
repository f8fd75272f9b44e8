import { GortexError, maxQueryLength } from '@gortex/core-graph';
import type { ArgumentsOf, Parameter, ParameterSet } from './parameters.ts';

const maxSourceLength = 4 * 2 ** 20;

/** Refuses an unknown name or a wrong value, which would otherwise look like an empty answer. */
export function checkArguments<Declared extends ParameterSet>(
  tool: string,
  parameters: Declared,
  input: unknown,
): ArgumentsOf<Declared> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new GortexError('usage', `the arguments of ${tool} must be a JSON object`);
  }
  const unknown = Object.keys(input).find((name) => !Object.hasOwn(parameters, name));
  if (unknown !== undefined) {
    const known = Object.keys(parameters).join(', ');
    throw new GortexError('usage', `${tool} has no argument ${quote(unknown)}; use ${known}`);
  }
  // Models often fill the arguments they do not need with null or an empty string.
  const given = new Map(
    Object.entries(input).filter(
      ([name, value]) => (value ?? '') !== '' || (value === '' && 'verbatim' in parameters[name]!),
    ),
  );
  for (const [name, parameter] of Object.entries(parameters)) {
    const value: unknown = given.get(name);
    if (value === undefined && parameter.required) {
      throw new GortexError('usage', `${tool} needs ${name}: ${parameter.help}`);
    }
    const expected = value === undefined ? undefined : unmetExpectation(parameter, value);
    if (expected)
      throw new GortexError('usage', `${name} must be ${expected}, not ${quote(value)}`);
  }
  return Object.fromEntries(given) as ArgumentsOf<Declared>;
}

function unmetExpectation(parameter: Parameter, value: unknown): string | undefined {
  if (parameter.type === 'boolean') return typeof value === 'boolean' ? undefined : 'true or false';
  if (parameter.type === 'integer') {
    const { minimum, maximum } = parameter;
    const fits = Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum;
    return fits ? undefined : `a whole number from ${minimum} to ${maximum}`;
  }
  if (parameter.type === 'array') {
    const fits = Array.isArray(value) && value.length > 0 && value.length <= parameter.maximum;
    return fits ? undefined : `a list of 1 to ${parameter.maximum} objects`;
  }
  if (parameter.choices) {
    const chosen = parameter.choices.some((choice) => choice === value);
    return chosen ? undefined : `one of ${parameter.choices.join(', ')}`;
  }
  const maxLength = parameter.verbatim ? maxSourceLength : maxQueryLength;
  const fits = typeof value === 'string' && value.length <= maxLength;
  return fits ? undefined : `text of at most ${maxLength} characters`;
}

function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
