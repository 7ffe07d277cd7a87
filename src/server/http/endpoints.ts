import * as accountDetails from '../../contract/account-details';
import * as affiliateOffer from '../../contract/affiliate-offer';
import * as affiliates from '../../contract/affiliates';
import * as availability from '../../contract/availability';
import * as benefits from '../../contract/benefits';
import * as bookings from '../../contract/bookings';
import * as cards from '../../contract/cards';
import * as checkout from '../../contract/checkout';
import * as consultations from '../../contract/consultations';
import * as credentials from '../../contract/credentials';
import * as documents from '../../contract/documents';
import * as formRecords from '../../contract/form-records';
import * as forms from '../../contract/forms';
import * as hostedSignIn from '../../contract/hosted-sign-in';
import * as nextSteps from '../../contract/next-steps';
import * as people from '../../contract/people';
import * as profile from '../../contract/profile';
import * as programs from '../../contract/programs';
import * as providers from '../../contract/providers';
import * as requiredForms from '../../contract/required-forms';
import * as reviews from '../../contract/reviews';
import * as rsvp from '../../contract/rsvp';
import * as signIn from '../../contract/sign-in';
import * as signOut from '../../contract/sign-out';
import * as support from '../../contract/support';
import * as video from '../../contract/video';
import * as visitLink from '../../contract/visit-link';
import * as whiteLabel from '../../contract/white-label';
import * as widget from '../../contract/widget';
import { credentialHandlers } from '../modules/account/credential-handlers';
import { accountDetailHandlers } from '../modules/account/details';
import { profileHandlers } from '../modules/account/profile-handlers';
import { affiliateHandlers } from '../modules/affiliates/handlers';
import { affiliateOfferHandlers } from '../modules/affiliates/offer-handlers';
import { availabilityHandlers } from '../modules/availability/handlers';
import { benefitHandlers } from '../modules/benefits/handlers';
import { bookingHandlers } from '../modules/bookings/handlers';
import { visitLinkHandlers } from '../modules/bookings/link-handlers';
import { cardHandlers } from '../modules/cards/handlers';
import { checkoutHandlers } from '../modules/checkout/handlers';
import { clientTaskHandlers } from '../modules/client-tasks/handlers';
import { consultationHandlers } from '../modules/consultations/handlers';
import { rsvpHandlers } from '../modules/consultations/rsvp-handlers';
import { documentHandlers } from '../modules/documents/handlers';
import { formHandlers } from '../modules/forms/handlers';
import { formRecordHandlers } from '../modules/forms/record-handlers';
import { requiredFormHandlers } from '../modules/forms/required-handlers';
import { hostedSignInHandlers } from '../modules/hosted-sign-in/handlers';
import { peopleHandlers } from '../modules/people/handlers';
import { programHandlers } from '../modules/programs/handlers';
import { providerHandlers } from '../modules/providers/handlers';
import { reviewHandlers } from '../modules/providers/review-handlers';
import { signInHandlers, signOutHandlers } from '../modules/sign-in/handlers';
import { supportHandlers } from '../modules/support/handlers';
import { videoHandlers } from '../modules/video/handlers';
import { widgetHandlers } from '../modules/widget/handlers';
import { whiteLabelHandlers } from '../modules/widget/white-label';
import { deskEndpoints } from './desk-endpoints';
import { endpointsOf } from './endpoint';

export const endpoints = [
  ...endpointsOf(widget, widgetHandlers),
  ...endpointsOf(availability, availabilityHandlers),
  ...endpointsOf(providers, providerHandlers),
  ...endpointsOf(signIn, signInHandlers),
  ...endpointsOf(signOut, signOutHandlers),
  ...endpointsOf(people, peopleHandlers),
  ...endpointsOf(cards, cardHandlers),
  ...endpointsOf(checkout, checkoutHandlers),
  ...endpointsOf(bookings, bookingHandlers),
  ...endpointsOf(visitLink, visitLinkHandlers),
  ...endpointsOf(benefits, benefitHandlers),
  ...endpointsOf(forms, formHandlers),
  ...endpointsOf(formRecords, formRecordHandlers),
  ...endpointsOf(requiredForms, requiredFormHandlers),
  ...endpointsOf(documents, documentHandlers),
  ...endpointsOf(consultations, consultationHandlers),
  ...endpointsOf(rsvp, rsvpHandlers),
  ...endpointsOf(video, videoHandlers),
  ...endpointsOf(programs, programHandlers),
  ...endpointsOf(nextSteps, clientTaskHandlers),
  ...endpointsOf(affiliates, affiliateHandlers),
  ...endpointsOf(affiliateOffer, affiliateOfferHandlers),
  ...endpointsOf(hostedSignIn, hostedSignInHandlers),
  ...endpointsOf(credentials, credentialHandlers),
  ...endpointsOf(accountDetails, accountDetailHandlers),
  ...endpointsOf(profile, profileHandlers),
  ...endpointsOf(whiteLabel, whiteLabelHandlers),
  ...endpointsOf(support, supportHandlers),
  ...endpointsOf(reviews, reviewHandlers),
  ...deskEndpoints,
];
