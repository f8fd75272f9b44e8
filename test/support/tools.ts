import { spawnSync } from 'node:child_process';

export function canRun(name: string, ...args: string[]): boolean {
  return spawnSync(name, [...args, '--help']).status === 0;
}

/** `test`, which without the tool is skipped visibly. Where `.ci/run` installs tools, it fails. */
export function testWith(test, name: string, tool: unknown) {
  if (tool) return test;
  if (!process.env.GORTEX_REQUIRE_TOOLS) {
    return (title: string, body) => test.skip(`${title} (needs ${name})`, body);
  }
  return (title: string) => test(title, (t) => t.fail(`${name} is missing; see .ci/install-tools`));
}
