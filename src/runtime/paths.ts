/** The routes, which are the same inside an element and as standalone pages. */
const APPOINTMENTS = '/widget/my-Appointments';

export const paths = {
  /** Resumes the booking in the making. */
  home: '/widget',
  business: (code: string) => `/widget-business/${encodeURIComponent(code)}`,
  statePicker: (code: string) => `/b/${encodeURIComponent(code)}`,
  login: '/widget/login',
  signUp: '/widget/signup',
  benefits: '/widget/memberships',
  provider: (id: string) => `/widget/serviceProviderProfile/${id}`,
  reviews: (id: string) => `/widget/serviceProviderReviews/${id}`,
  otherTimes: (id: string) => `/widget/otherTimeSlot/${id}`,
  confirmation: (id: string) => `/widget/confirmation/${id}`,
  appointments: APPOINTMENTS,
  appointment: (id: string) => `${APPOINTMENTS}/booking-detail/${id}`,
  cancel: (id: string) => `${APPOINTMENTS}/booking-cancel/${id}`,
  reschedule: (id: string) => `${APPOINTMENTS}/booking-reschedule/${id}`,
  unauthorized: '/widget/401',
  notFound: '/widget/404',
  brokenLink: '/error/error-v1',
  deadEnd: '/error/error-v4',
};
