// Lists what redaction replaces in each corpus, and what the scan costs.
import { parseArgs } from 'node:util';
import { discoverFiles } from '../../../packages/indexer/src/discovery/discover-files.ts';
import { readSettingsFile } from '../../../packages/indexer/src/discovery/read-settings-file.ts';
import { redactSecrets } from '../../../packages/indexer/src/secrets/redact-secrets.ts';
import { corporaOption, getCorpus } from '../corpora.ts';
import { markdownTable } from '../markdown-table.ts';

async function measure(folder: string): Promise<string[]> {
  const { root, files } = await discoverFiles(folder);
  const sources = files.map(({ path }) => ({ path, text: readSettingsFile(root + path) ?? '' }));
  const start = process.cpuUsage();
  const results = sources.map(({ path, text }) => redactSecrets(text, path));
  const cpuMs = process.cpuUsage(start).user / 1000;
  const hits = sources.flatMap(({ path, text }, index) =>
    results[index]!.redactions.map(({ type, start: at }) => {
      return `${path} ${type} ${JSON.stringify(text.slice(Math.max(0, at - 40), at + 30))}`;
    }),
  );
  for (const hit of hits) console.error(hit);
  const megabytes = files.reduce((sum, { size }) => sum + size, 0) / 1e6;
  return [
    `${files.length}`,
    megabytes.toFixed(1),
    `${hits.length}`,
    (cpuMs / megabytes).toFixed(1),
  ];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpora: corporaOption },
});
const rows = [['corpus', 'files', 'MB', 'values replaced', 'CPU ms/MB']];
for (const name of positionals) {
  for (const folder of getCorpus(name, values.corpora))
    rows.push([name, ...(await measure(folder))]);
}
console.log(markdownTable(rows));
