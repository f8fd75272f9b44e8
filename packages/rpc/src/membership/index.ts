// Nothing here loads gRPC unless there is a CA to ask.

export { Membership, type MembershipOptions } from './membership.ts';
