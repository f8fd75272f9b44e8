import { isMap, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { httpMethods, routeIds } from '../contract-ids.ts';
import type { SchemaFinding, SchemaRule } from '../rule.ts';

/** OpenAPI 3 and Swagger 2, in YAML or JSON. */
export const rule: SchemaRule = {
  framework: 'openapi',
  *read(text): Iterable<SchemaFinding> {
    const lineCounter = new LineCounter();
    // The check for repeated keys is quadratic.
    const document = parseDocument(text, { lineCounter, uniqueKeys: false });
    if (!document.has('openapi') && !document.has('swagger')) return;
    const base = basePath(document);
    for (const path of entriesOf(document.get('paths'))) {
      for (const { name, offset } of path.name.startsWith('/') ? entriesOf(path.value) : []) {
        if (!httpMethods.some((method) => method === name)) continue;
        const { line } = lineCounter.linePos(offset);
        for (const id of routeIds([name], [base + path.name]))
          yield { role: 'declaration', id, line };
      }
    }
  },
};

function entriesOf(node: unknown) {
  return (isMap(node) ? node.items : []).flatMap(({ key, value }) =>
    isScalar(key) ? { name: String(key.value), offset: key.range?.[0] ?? 0, value } : [],
  );
}

/** The path of the first server, with the defaults of its variables. */
function basePath(document: Document): string {
  const textAt = (...path: (string | number)[]) => {
    const value = document.getIn(path);
    return typeof value === 'string' ? value : undefined;
  };
  const url = textAt('servers', 0, 'url') ?? textAt('basePath') ?? '';
  return url
    .replace(
      /\{(\w+)\}/g,
      (whole, name: string) => textAt('servers', 0, 'variables', name, 'default') ?? whole,
    )
    .replace(/^([^/]*\/\/)?[^/]*/, '');
}
