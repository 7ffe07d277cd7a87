import { paths } from './paths';

/** The routes that only later screens link to. They are apart from `paths`, which every first screen loads. */
export const laterPaths = {
  provider: (id: string) => `/widget/serviceProviderProfile/${id}`,
  reviews: (id: string) => `/widget/serviceProviderReviews/${id}`,
  otherTimes: (id: string) => `/widget/otherTimeSlot/${id}`,
  cancel: (id: string) => `${paths.appointments}/booking-cancel/${id}`,
  reschedule: (id: string) => `${paths.appointments}/booking-reschedule/${id}`,
  procedures: (bookingId: string) => `/widget/procedures/${bookingId}`,
  addDocuments: '/widget/add-Documents',
};
