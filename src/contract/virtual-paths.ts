import type { About } from './consultations';
import { paths } from './paths';

const CONSULTATION = '/widget/consultation';

const consultationTypes = { service: '1', inSession: '2' };

/** The routes of consultations and programs. They are apart from `paths`, which every first screen loads. */
export const virtualPaths = {
  /** All that can be booked virtually or, with `?about=`, booking one consultation. */
  services: CONSULTATION,
  bookConsultation: ({ kind, id }: About) => `${CONSULTATION}?${new URLSearchParams({ about: kind, id })}`,
  consultation: (code: string, { type, id }: { type: keyof typeof consultationTypes; id: string }) =>
    `${paths.business(code)}/my-Appointments/consultation-detail/${consultationTypes[type]}/${id}`,
  doctor: (id: string) => `${CONSULTATION}/hcpProfile/${id}`,
  consultations: `${paths.appointments}/consultation-list`,
  video: (id: string) => `/widget/videoConsultation/${id}`,
  programOffer: (id: string) => `/widget/psfServiceDetails/${id}`,
  program: (code: string, id: string) => `${paths.business(code)}/my-Appointments/psf-booking-detail/${id}`,
  programs: `${paths.appointments}/psf-booking-list`,
  orderMedication: (id: string) => `${paths.appointments}/order-medication/${id}`,
};
