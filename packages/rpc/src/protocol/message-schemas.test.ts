import { readdirSync, readFileSync } from 'node:fs';
import {
  bindingStates,
  contractRoles,
  directions,
  gapReasons,
  readerMethods,
  repoStates,
  siteKinds,
  symbolKinds,
} from '@gortex/core-graph';
import test from 'ava';
import { graphService, methodDefinition } from './graph-service.ts';
import { messageSchemas } from './message-schemas.ts';

/** A value of the schema in which no field has its protobuf default. */
function sampleOf(schema) {
  const { type, shape, element, innerType } = schema.def;
  if (type === 'object') {
    return Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, sampleOf(field)]));
  }
  if (type === 'array') return [sampleOf(element)];
  if (type === 'enum') return schema.options.at(-1);
  if (type === 'pipe') return sampleOf(schema.def.in);
  return innerType
    ? sampleOf(innerType)
    : { string: 'naïve\0名前😀', number: 7, boolean: true }[type];
}

for (const method of readerMethods) {
  test(`${method} crosses the wire whole, and with no field to spare`, (t) => {
    const wire = methodDefinition(method);
    const request = sampleOf(messageSchemas[method].request);
    const answer = sampleOf(messageSchemas[method].answer);
    t.deepEqual(wire.requestDeserialize(wire.requestSerialize(request)), request);
    t.deepEqual(wire.responseDeserialize(wire.responseSerialize(answer)), answer);
  });
}

test('the service has the queries of the reader, a way to send several, and nothing else', (t) => {
  const pathsOf = (methods) => methods.map(({ path }) => path).sort();
  const expected = [...readerMethods, 'searchMany'].map(methodDefinition);
  t.deepEqual(pathsOf(Object.values(graphService)), pathsOf(expected));
});

test('the specification lists every word that a field may hold', (t) => {
  const folder = new URL('../../proto/gortex/v1/', import.meta.url);
  const specification = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('');
  const words = [
    bindingStates,
    contractRoles,
    directions,
    gapReasons,
    repoStates,
    siteKinds,
    symbolKinds,
  ].flat();
  t.deepEqual(
    words.filter((word) => !specification.includes(`"${word}"`)),
    [],
  );
});
