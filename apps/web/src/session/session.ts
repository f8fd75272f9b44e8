import { useLayoutEffect, useState } from 'preact/hooks';
import { keep, recall } from './browser-storage.ts';

export interface Session {
  /** Empty while signed out. */
  readonly token: string;
  /** Whether it was the server that ended the last session. */
  readonly hasExpired: boolean;
}

const storageKey = 'gortex-token';
const listeners = new Set<(session: Session) => void>();

// Session storage belongs to one tab and ends with it, and saves signing in after each reload.
let session: Session = { token: recall('sessionStorage', storageKey), hasExpired: false };

export function currentToken(): string {
  return session.token;
}

export function startSession(token: string): void {
  publish({ token, hasExpired: false });
}

export function endSession({ hasExpired }: Pick<Session, 'hasExpired'>): void {
  publish({ token: '', hasExpired });
}

export function useSession(): Session {
  const [current, setCurrent] = useState(session);
  useLayoutEffect(() => {
    listeners.add(setCurrent);
    return () => listeners.delete(setCurrent);
  }, []);
  return current;
}

function publish(next: Session): void {
  session = next;
  keep('sessionStorage', storageKey, next.token);
  for (const listener of listeners) listener(next);
}
