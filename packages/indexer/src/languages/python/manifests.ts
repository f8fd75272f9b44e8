import { parse } from 'smol-toml';
import type { RepoView } from '../language.ts';
import { baseNameOf, folderOf } from '../repo-paths.ts';

export interface Manifests {
  /** The version of the project in each folder that has a manifest. */
  readonly projects: ReadonlyMap<string, string | undefined>;
  /** The versions asked for, by the name that each dependency is most likely imported as. */
  readonly dependencies: ReadonlyMap<string, string | undefined>;
}

interface PyProject {
  project?: { version?: unknown; dependencies?: unknown };
  tool?: { poetry?: { version?: unknown; dependencies?: Record<string, unknown> } };
}

export function readManifests(repo: RepoView): Manifests {
  const projects = new Map<string, string | undefined>();
  const dependencies = new Map<string, string | undefined>();
  const require = (requirement: unknown) => {
    const [, name, range] =
      /^\s*([A-Za-z][\w.-]*)(?:\[.*?\])?\s*([^;#]*)/.exec(String(requirement)) ?? [];
    if (name) dependencies.set(name.toLowerCase().replaceAll('-', '_'), range?.trim() || undefined);
  };

  for (const path of repo.paths) {
    const name = baseNameOf(path);
    const folder = folderOf(path);
    if (/^requirements.*\.txt$/.test(name)) {
      repo.readText(path)?.split('\n').forEach(require);
    } else if (name === 'setup.py' || name === 'setup.cfg') {
      const version = /\bversion\s*=\s*["']?(\d[\w.+-]*)/.exec(repo.readText(path) ?? '')?.[1];
      projects.set(folder, projects.get(folder) ?? version);
    } else if (name === 'pyproject.toml') {
      const { project, tool } = readPyProject(repo.readText(path) ?? '');
      const version = project?.version ?? tool?.poetry?.version;
      projects.set(folder, typeof version === 'string' ? version : undefined);
      if (Array.isArray(project?.dependencies)) project.dependencies.forEach(require);
      for (const [dependency, range] of Object.entries(tool?.poetry?.dependencies ?? {})) {
        require(`${dependency} ${typeof range === 'string' ? range : ''}`);
      }
    }
  }
  return { projects, dependencies };
}

function readPyProject(text: string): PyProject {
  try {
    return parse(text);
  } catch {
    // A broken manifest still marks its folder as a project.
    return {};
  }
}
