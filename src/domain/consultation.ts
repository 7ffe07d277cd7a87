import { MINUTE } from './time';

export const consultationStatuses = [
  /** The gateway has not answered yet. The time stays reserved until it does. */
  'confirming',
  /** A video call that is still to come, or is under way. Shown as Upcoming. */
  'scheduled',
  /** It waits for the doctor's decision: a review, or a call that has ended. */
  'pending',
  'completed',
  /** The doctor could not finish it. Shown as InComplete. */
  'incomplete',
  'cancelled',
  /** The client and the doctor never met. */
  'lapsed',
  /** Its doctor dropped out, and no other was free. */
  'noDoctor',
] as const;

export type ConsultationStatus = (typeof consultationStatuses)[number];

/** In a `review` the doctor reads the client's forms and note, with no call and no set time. */
export const consultationModes = ['video', 'review'] as const;
export type ConsultationMode = (typeof consultationModes)[number];

/** `screened` is approved as a medical screening: for other services, and not for the one asked about. */
export const decisionOutcomes = ['approved', 'screened', 'denied'] as const;
export type DecisionOutcome = (typeof decisionOutcomes)[number];

export const JOIN_EARLY = 10 * MINUTE;

/** Its fee has been paid and it has not been held, so another time costs nothing. */
export const isRebookable = (status: ConsultationStatus): boolean =>
  status === 'incomplete' || status === 'lapsed' || status === 'noDoctor';
