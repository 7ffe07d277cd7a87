/** The routes, which are the same inside an element and as standalone pages. Mail links to them too. */
const APPOINTMENTS = '/widget/my-Appointments';

export const paths = {
  /** Resumes the booking in the making. */
  home: '/widget',
  business: (code: string) => `/widget-business/${encodeURIComponent(code)}`,
  statePicker: (code: string) => `/b/${encodeURIComponent(code)}`,
  rsvp: (code: string) => `/rsvp/${code}`,
  login: '/widget/login',
  signUp: '/widget/signup',
  benefits: '/widget/memberships',
  shop: '/widget/shop',
  confirmation: (id: string) => `/widget/confirmation/${id}`,
  /** One booking, with no sign-in. Its token follows a `#`. */
  visitLink: (act = '') => `/widget/visit${act && `/${act}`}`,
  appointments: APPOINTMENTS,
  appointment: (id: string) => `${APPOINTMENTS}/booking-detail/${id}`,
  form: (id: string) => `/widget/servicePackForms/${id}`,
  medicalForm: '/widget/medicalForm',
  formRecord: (id: string) => `/widget/signedForm/${id}`,
  documents: '/widget/documents',
  document: (id: string) => `/widget/viewEdit-Documents/${id}`,
  unauthorized: '/widget/401',
  notFound: '/widget/404',
  brokenLink: '/error/error-v1',
  deadEnd: '/error/error-v4',
};
