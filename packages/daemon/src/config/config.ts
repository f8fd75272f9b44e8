/** config.yaml, with its defaults filled in and its paths made absolute. */
export interface Config {
  readonly listen: string | undefined;
  readonly tlsDir: string | undefined;
  readonly peers: readonly string[];
  readonly edges: boolean;
  readonly searchCacheMb: number;
  readonly repos: readonly RepoEntry[];
}

export interface RepoEntry {
  /** A real path, by which entries are told apart. */
  readonly root: string;
  readonly name: string;
  readonly workspace: string;
  readonly shared: boolean;
}

export const defaultConfig: Config = {
  listen: undefined,
  tlsDir: undefined,
  peers: [],
  edges: false,
  searchCacheMb: 256,
  repos: [],
};
