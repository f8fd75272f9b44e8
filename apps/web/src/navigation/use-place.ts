import { useLayoutEffect, useState } from 'preact/hooks';
import { linkTo, type Params, parsePlace, type Place } from './place.ts';

export function usePlace(): Place {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return parsePlace(fragment);
}

/** Changes the present view, as a step that Back undoes. */
export function changeParams(changes: Params): void {
  location.assign(linkWith(changes));
}

/** The same without a step, for changes as small as a keystroke. */
export function amendParams(changes: Params): void {
  location.replace(linkWith(changes));
}

function linkWith(changes: Params): string {
  const { view, params } = parsePlace(location.hash);
  return linkTo(view, { ...params, ...changes });
}
