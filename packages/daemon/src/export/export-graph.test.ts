import { createCallContext, everywhere } from '@gortex/core-graph';
import { createTestRepo, mergeOf } from '@gortex/core-graph/testing';
import test from 'ava';
import { exportGraph } from './export-graph.ts';

const path = String.raw`a"b'<i>&amp;\u0027%%|]` + '\n\x1b.ts';
const files = {
  [path]: { symbols: { pay: { call: ['log', 'log'] }, log: {}, unused: {} } },
};
const reader = mergeOf([createTestRepo({ name: 'shop', files })]);

async function lines(format) {
  const context = createCallContext();
  let text = '';
  const source = { reader, scope: everywhere, context, pathsOf: () => [path] };
  for await (const piece of exportGraph(format, source)) text += piece.text;
  return text.trimEnd().split('\n');
}

const expected = {
  graphml: [
    String.raw`<data key="label">shop/a"b'&#60;i&#62;&#38;amp;\u0027%%|]\u000a\u001b.ts::unused</data>`,
    '<edge source="n0" target="n1"><data key="use">call</data>',
  ],
  dot: [
    String.raw`tooltip="shop/a\"b'<i>&amp;amp;\\u0027%%|]\\u000a\\u001b.ts::unused"];`,
    'n0 -> n1 [label="call"];',
  ],
  mermaid: [
    'n2["shop/a#34;b#39;#60;i#62;#38;amp#59;#92;u0027#37;#37;#124;#93;#92;u000a#92;u001b.ts#58;#58;unused"]',
    'n0 -->|call| n1',
  ],
  cypher: [
    String.raw`{id: 'shop/a"b\'<i>&amp;\\' + 'u0027%%|]\\' + 'u000a\\' + 'u001b.ts::unused'}`,
    'MERGE (a)-[e:CALL]->(b)',
  ],
};

for (const [format, parts] of Object.entries(expected)) {
  test(`${format} has an unused symbol and a repeated call once each, with text escaped`, async (t) => {
    const written = await lines(format);
    for (const part of parts) t.is(written.filter((line) => line.includes(part)).length, 1, part);
  });
}
