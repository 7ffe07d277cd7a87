/** `shipped` is self-medication, sent by a pharmacy. `inClinic` is a course of sessions at a facility. */
export const programKinds = ['shipped', 'inClinic'] as const;
export type ProgramKind = (typeof programKinds)[number];

/** Each is its label in camel case, unless a comment gives the label. */
export const programStatuses = [
  /** Staff have booked it, and the client has yet to take the pre-assessment. Or it is with the doctor, or on hold. */
  'pending',
  /** The pre-assessment was failed. */
  'unapproved',
  'pendingConsultation',
  'labTestBooked',
  'labTestInProgress',
  'labTestCompleted',
  'labReportReceived',
  'pendingPaymentApproval',
  'awaitingConsultation',
  'lapsed',
  /** InComplete: the doctor could not finish the consultation, or the latest session was missed. */
  'incomplete',
  /** Approved as a medical screening only, which still allows other services. */
  'validConsultation',
  /** The same, once it allows none. */
  'consultationComplete',
  /** Unapproved by healthcare professional. */
  'unapprovedByProfessional',
  'consultationExpired',
  'approved',
  'pendingMedicationOrder',
  'pendingPayment',
  'pendingMedicationDelivery',
  'medicationDelivered',
  'selfMedicationProgramUpcoming',
  'checkinBooked',
  'checkinApproved',
  'checkinDenied',
  /** HCP Stopped Upgrade Dosage Request. */
  'upgradeStopped',
  'confirmed',
  /** Session {{number}} Upcoming, with the number of the first session that is to come. */
  'sessionUpcoming',
  'sessionCompleted',
  'sessionCancelled',
  'expired',
  'completed',
  'bookingCancelled',
] as const;

export type ProgramStatus = (typeof programStatuses)[number];

/** What a client can be asked to do next. */
export const clientTasks = [
  'preAssess',
  'signForms',
  'bookLab',
  'bookConsultation',
  'rebookConsultation',
  'joinConsultation',
  'checkIn',
  'order',
  'mendPayment',
  'confirmDelivery',
  'bookSession',
  'reorder',
  'reassess',
] as const;

export const nextSteps = [
  ...clientTasks,
  'awaitLab',
  'awaitPayment',
  'awaitConsultation',
  'awaitDecision',
  'awaitReview',
  'awaitPharmacy',
  'awaitSession',
  /** The card will be charged by itself. */
  'awaitRenewal',
  /** It is too early to reorder. */
  'awaitRefill',
  /** One of its forms has ruled the client out. */
  'onHold',
  /** The program has ended. */
  'none',
] as const;

export type NextStep = (typeof nextSteps)[number];

export const programActions = [
  ...clientTasks,
  'requestUpgrade',
  'enableAutoRenewal',
  'disableAutoRenewal',
  'changeCard',
  'cancel',
] as const;

export type ProgramAction = (typeof programActions)[number];

/** Each of these places an order. */
export const orderActions = ['order', 'reorder', 'mendPayment'] as const;

export const programStages = [
  'assessment',
  'forms',
  'labs',
  'consultation',
  'decision',
  'order',
  'delivery',
  'sessions',
  'refills',
  'reassessment',
] as const;

export type ProgramStage = (typeof programStages)[number];

/** How far ahead a lab test can be booked. */
export const LAB_HORIZON_DAYS = 90;

/** In the order in which they happen. */
export const labProgress = ['booked', 'inProgress', 'completed', 'reported'] as const;
export type LabProgress = (typeof labProgress)[number];

/** In the order in which they happen. */
export const pharmacyProgress = ['open', 'partial', 'ordered', 'delivered'] as const;
export type PharmacyProgress = (typeof pharmacyProgress)[number];

/** What a client can put to the doctor, and the answers to each. `stopped` also bars further upgrade requests. */
export const reviewOutcomes = {
  checkIn: ['approved', 'denied'],
  upgrade: ['newDose', 'denied', 'stopped'],
  reassessment: ['sameDose', 'newDose', 'discontinued'],
} as const;

export type ReviewKind = keyof typeof reviewOutcomes;
export type ReviewOutcome = (typeof reviewOutcomes)[ReviewKind][number];

export const reviewKinds = Object.keys(reviewOutcomes) as ReviewKind[];
export const everyReviewOutcome = [...new Set(Object.values(reviewOutcomes).flat())];

export const refusesTreatment = (outcome: ReviewOutcome | null): boolean =>
  outcome === 'denied' || outcome === 'stopped' || outcome === 'discontinued';
