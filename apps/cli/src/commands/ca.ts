import { absolutePath, openHome } from '@gortex/daemon/client';
import {
  initAuthority,
  issueCertificate,
  listCertificates,
  type Role,
  roles,
} from '@gortex/rpc/certificates';
import { type Command, Option } from 'commander';
import { addExamples } from '../display/examples.ts';
import { type JsonOption, jsonOption, printResult } from '../display/print.ts';
import { table } from '../display/table.ts';
import { collect } from '../collect.ts';

interface IssueFlags extends JsonOption {
  readonly out: string;
  readonly role: Role;
  readonly group?: string[];
  readonly host?: string[];
}

export function register(program: Command): void {
  const ca = program
    .command('ca')
    .description('Make the certificates that daemons and proxies trust');
  ca.command('init')
    .description('Make a certificate authority in $GORTEX_HOME/ca')
    .option(...jsonOption)
    .action(init);
  const issueCommand = ca
    .command('issue')
    .description('Write a TLS folder for a daemon or a proxy, valid for a year')
    .argument('<name>', 'a DNS name: the NAME of NAME@HOST:PORT')
    .requiredOption('--out <dir>', 'the folder to write')
    .addOption(new Option('--role <role>', 'what it is for').choices(roles).default('daemon'))
    .option('--group <group>', 'a group it belongs to (repeatable)', collect)
    .option('--host <host>', 'a further DNS name or IP address (repeatable)', collect)
    .option(...jsonOption)
    .action(issue);
  ca.command('list')
    .description('List the certificates that were issued')
    .option(...jsonOption)
    .action(list);

  const examples = [
    'ca issue alpha --out ./alpha-tls',
    'ca issue gateway --role proxy --out ~/.gortex/tls',
  ];
  addExamples(issueCommand, examples);
  addExamples(ca, ['ca init', ...examples]);
}

async function init(options: JsonOption): Promise<void> {
  const folder = openHome().ca;
  const { serial, notAfter } = await initAuthority(folder);
  printResult(options, { folder, serial, notAfter }, [
    `Made a CA in ${folder}, valid until ${day(notAfter)}`,
  ]);
}

async function issue(name: string, flags: IssueFlags): Promise<void> {
  const out = absolutePath(flags.out);
  const options = { name, out, role: flags.role, groups: flags.group, hosts: flags.host };
  const identity = await issueCertificate(openHome().ca, options);
  printResult(flags, { ...identity, folder: out }, [
    `Wrote ${out} for the ${flags.role} ${identity.name}, valid until ${day(identity.notAfter)}`,
  ]);
}

async function list(options: JsonOption): Promise<void> {
  const certificates = await listCertificates(openHome().ca);
  const rows = certificates.map(({ name, role = '-', groups, notAfter, serial }) => [
    name,
    role,
    groups.join(',') || '-',
    day(notAfter),
    serial,
  ]);
  printResult(
    options,
    { certificates },
    table(['NAME', 'ROLE', 'GROUPS', 'EXPIRES', 'SERIAL'], rows),
  );
}

function day(date: Date): string {
  return date.toISOString().slice(0, 10);
}
