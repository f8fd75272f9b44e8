export * from './certificates.ts';
export * from './listeners.ts';
export * from './company-pki.ts';
export * from './enrolment.ts';
