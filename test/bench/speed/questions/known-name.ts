import type { Workspace } from '../../contenders/workspace.ts';
import { sampleNames } from './sample-names.ts';

const maxTries = 10;

/** Whether the tool's command line gives a place for the name. */
export async function finds(workspace: Workspace, name: string): Promise<boolean> {
  return /\.\w+:\d+/.test(await workspace.run(workspace.contender.search(name)));
}

/** The first sampled name that every tool finds, since giving up is quick. */
export async function knownName(workspaces: readonly Workspace[], seed: number): Promise<string> {
  for (const name of sampleNames(workspaces[0].folder, maxTries, seed)) {
    const found = await Promise.all(workspaces.map((workspace) => finds(workspace, name)));
    if (found.every(Boolean)) return name;
  }
  throw new Error(`None of ${maxTries} names was found by every tool`);
}
