import { contractRoles, findContracts, isOrphan, type JudgedContract } from '@gortex/core-graph';
import { defineTool } from '../definition/tool.ts';
import { askedScope } from '../lookup/scopes.ts';
import { countKnown } from '../reports/coverage-text.ts';
import { listReport, type Row } from '../reports/list-report.ts';
import { resultFields } from '../reports/symbol-rows.ts';

const remarks: Partial<Record<JudgedContract['status'], string>> = {
  ambiguous: 'ambiguous, so it links nothing',
  unconsumed: 'orphan: no consumer',
  unprovided: 'orphan: no provider',
  dynamic: 'dynamic: the name could not be worked out',
};

export const contracts = defineTool({
  name: 'contracts',
  verb: 'contracts',
  description:
    'Who provides and who calls each gRPC method, HTTP route, topic and GraphQL field, in all repos.',
  parameters: {
    query: { type: 'string', help: 'words of the id, such as Cart/AddItem or GET /users' },
    role: { type: 'string', choices: contractRoles, help: 'only this side' },
    orphans: { type: 'boolean', help: 'only those that lack a provider or a consumer' },
  },
  examples: ['--query ProductCatalogService', '--query http: --role consumer --orphans'],
  defaultLimit: 100,

  async run({ query = '', role, orphans = false }, call) {
    const asked = { ...call.page, scope: await askedScope(call), query, role, orphans };
    const page = await findContracts(call.reader, asked, call.context);
    const noun = `${orphans ? 'orphaned ' : ''}${role ?? 'contract site'}`;
    const title = `${countKnown(page.total, noun, page.coverage)}${query && ` for ${query}`}`;
    return listReport({ ...page, title, rows: page.rows.map(contractRow), byFile: false });
  },
});

function contractRow(record: JudgedContract): Row {
  const { source, contract, role, status, framework, line, column, sortKey } = record;
  const remark = remarks[status];
  const symbol = source.qualifiedName && ` ${source.qualifiedName}`;
  return {
    file: source,
    sortKey,
    heading: remark ? `${contract} (${remark})` : contract,
    text: `  ${role} ${source.repo}/${source.path}:${line}${symbol}`,
    brief: { line, text: `${role}${symbol}` },
    json: {
      ...resultFields(source),
      line,
      column,
      contract,
      role,
      framework,
      status,
      orphan: isOrphan(status),
    },
  };
}
