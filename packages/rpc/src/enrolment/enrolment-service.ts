import * as z from 'zod/mini';
import { loadService } from '../protocol/load-service.ts';

export const enrolmentService = loadService('enrolment.proto', 'gortex.v1.EnrolmentService');

const fleetState = z.object({
  daemons: z.array(z.string()),
  revocations: z.object({ list: z.string(), signature: z.string() }),
});

/** A message field may be absent on the wire, so replies are checked. Requests have only scalars. */
export const responseSchemas = {
  Join: z.object({ certificate: z.string(), fleet: fleetState }),
  Renew: z.object({ certificate: z.string() }),
  Poll: z.object({ fleet: fleetState }),
};

export interface EnrolmentRequests {
  Join: { readonly secret: Buffer; readonly publicKey: Buffer };
  Renew: object;
  Poll: { readonly address: string };
}

export type EnrolmentMethod = keyof EnrolmentRequests;
export type EnrolmentResponse<Method extends EnrolmentMethod> = z.infer<
  (typeof responseSchemas)[Method]
>;
export type FleetState = z.infer<typeof fleetState>;
