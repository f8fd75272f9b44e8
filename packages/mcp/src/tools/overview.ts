import { defineTool } from '../definition/tool.ts';
import { askedScope } from '../lookup/scopes.ts';
import { organisationReport } from '../overview/organisation-report.ts';
import { repoReport } from '../overview/repo-report.ts';

export const overview = defineTool({
  name: 'overview',
  verb: 'overview',
  description:
    'Repos and their dependencies; with repo, its entry points, most used symbols, cycles and modules.',
  parameters: { repo: { type: 'string', positional: true, help: 'the repo to look inside' } },
  examples: ['', 'shop', '--workspace store'],
  defaultLimit: 100,

  async run(_args, call) {
    const scope = await askedScope(call);
    return (scope.repos.length > 0 ? repoReport : organisationReport)(scope, call);
  },
});
