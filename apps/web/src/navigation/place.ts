export type Params = Readonly<Record<string, string | undefined>>;

/** All that a view shows is named here. It lives in the URL's fragment, which no server is sent. */
export interface Place {
  readonly view: string;
  readonly params: Params;
}

export function parsePlace(fragment: string): Place {
  const [, view = '', query] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function linkTo(view: string, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  // Ids are full of slashes and colons, which are legal here and read better as themselves.
  const query = String(new URLSearchParams(given)).replace(/%2F|%3A/g, decodeURIComponent);
  return `#/${view}${query && `?${query}`}`;
}

export function linkToRepo(name: string): string {
  return linkTo('repo', { name });
}

export function linkToLine({ repo, path, line }: { repo: string; path: string; line: number }) {
  return linkTo('file', { path: `${repo}/${path}`, line: String(line) });
}

export function linkToSymbol(id: string): string {
  return linkTo('symbol', { id });
}

/** A line or a page, counting from 1. Anything else in a link means the first. */
export function ordinalOf(param: string | undefined): number {
  return /^[1-9]\d{0,8}$/.test(param ?? '') ? Number(param) : 1;
}
