import type { X509Certificate } from 'node:crypto';
import { GortexError } from '@gortex/core-graph';
import { RecordFolder } from '../certificates/record-folder.ts';
import {
  type RevocationList,
  type SignedRevocations,
  verifyRevocations,
} from '../certificates/revocation-list.ts';
import type { FleetState } from '../enrolment/enrolment-service.ts';

/** A list whose only news is its date is not worth a write to disk at every poll. */
const refreshMs = 60_000;

/** What a host last heard from one CA. It outlasts restarts, and all processes of a home share it. */
export class FleetRecords {
  readonly #authority: X509Certificate;
  readonly #key: string;
  readonly #revocations: RecordFolder<SignedRevocations>;
  readonly #daemons: RecordFolder<readonly string[]>;

  constructor(folder: string, authority: X509Certificate) {
    this.#authority = authority;
    this.#key = authority.fingerprint256.replaceAll(':', '').slice(0, 32);
    this.#revocations = new RecordFolder(folder, 'revocations');
    this.#daemons = new RecordFolder(folder, 'daemons');
  }

  get paths(): string[] {
    return [this.#revocations.pathOf(this.#key), this.#daemons.pathOf(this.#key)];
  }

  /** Throws for a list that was altered, since going on without it would let the revoked back in. */
  revocations(): RevocationList | undefined {
    const signed = this.#revocations.get(this.#key);
    if (signed === undefined) return undefined;
    const list = signed && verifyRevocations(signed, this.#authority);
    if (list) return list;
    const message = `${this.#revocations.pathOf(this.#key)} is not signed by the CA; remove it, and the CA will send it again`;
    throw new GortexError('invalid', message);
  }

  daemons(): readonly string[] {
    return this.#daemons.get(this.#key) ?? [];
  }

  keep({ revocations, daemons }: FleetState): void {
    this.keepRevocations(revocations);
    if (daemons.join() !== this.daemons().join()) this.#daemons.set(this.#key, daemons);
  }

  verify(signed: SignedRevocations): RevocationList {
    const list = verifyRevocations(signed, this.#authority);
    if (list) return list;
    throw new GortexError('refused', 'a revocation list was not signed by the CA, and is ignored');
  }

  keepRevocations(signed: SignedRevocations): RevocationList {
    const list = this.verify(signed);
    const held = this.#revocationsIfIntact();
    if (held && list.number < held.number) {
      const message = `the CA's revocation list ${list.number} is older than this host's ${held.number}, which stays; repeat the revocations that the CA has lost`;
      throw new GortexError('conflict', message);
    }
    if (!held || list.number > held.number || list.issuedMs >= held.issuedMs + refreshMs) {
      this.#revocations.set(this.#key, signed);
    }
    return list;
  }

  #revocationsIfIntact(): RevocationList | undefined {
    try {
      return this.revocations();
    } catch {
      return undefined;
    }
  }
}
