import * as consultations from '../../../contract/consultations';
import { accountDetailHandlers } from '../../clinic/clients/details';
import { formHandlers } from '../../clinic/forms/handlers';
import { formRecordHandlers } from '../../clinic/forms/record-handlers';
import { tabDraftHandlers } from '../../clinic/forms/tab-drafts';
import { providerHandlers } from '../../clinic/providers/handlers';
import { credentialHandlers } from '../../clinic/sign-in/credential-handlers';
import { signInHandlers, signOutHandlers } from '../../clinic/sign-in/handlers';
import { hostedSignInHandlers } from '../../clinic/sign-in/hosted/handlers';
import { checkoutHandlers } from '../../offerings/checkout/handlers';
import { consultationHandlers } from '../../offerings/consultations/handlers';
import { rsvpHandlers } from '../../offerings/consultations/rsvp-handlers';
import { deskMembershipHandlers } from '../../offerings/memberships/desk-handlers';
import { benefitHandlers } from '../../offerings/memberships/handlers';
import { memberHandlers } from '../../offerings/memberships/member-handlers';
import { programHandlers } from '../../offerings/programs/handlers';
import { listVirtualOffers } from '../../offerings/programs/offers';
import { seriesHandlers } from '../../offerings/repeating-visits/handlers';
import { shopHandlers } from '../../offerings/shop/handlers';
import { videoHandlers } from '../../offerings/video/handlers';
import { requiredFormHandlers } from '../../offerings/visits/form-handlers';
import { bookingHandlers } from '../../offerings/visits/handlers';
import { visitLinkHandlers } from '../../offerings/visits/link-handlers';
import { reviewHandlers } from '../../offerings/visits/review-handlers';
import { availabilityHandlers } from '../../offerings/visits/time-handlers';
import { cardHandlers } from '../../office/accounts/card-handlers';
import { challengeHandlers } from '../../office/accounts/challenge-handlers';
import { payLinkHandlers } from '../../office/accounts/pay-link-handlers';
import { peopleHandlers } from '../../office/accounts/people-handlers';
import { profileHandlers } from '../../office/accounts/profile-handlers';
import { clientTaskHandlers } from '../../office/action-items/client-tasks';
import { documentHandlers } from '../../office/charts/documents/handlers';
import { affiliateHandlers, affiliateOfferHandlers } from '../../office/commission/affiliate-handlers';
import { textHandlers } from '../../office/messages/consent-handlers';
import { stepHandlers } from '../../office/reports/sources';
import { widgetHandlers } from '../../office/storefront/handlers';
import { whiteLabelHandlers } from '../../office/storefront/white-label';
import { supportHandlers } from '../../office/support/handlers';
import { waitlistHandlers } from '../../office/waitlist/handlers';
import { serving } from '../../platform/api/endpoint';
import { deskHandlers } from './desk-handlers';

export const endpoints = [
  widgetHandlers,
  availabilityHandlers,
  providerHandlers,
  signInHandlers,
  signOutHandlers,
  peopleHandlers,
  cardHandlers,
  challengeHandlers,
  checkoutHandlers,
  stepHandlers,
  bookingHandlers,
  seriesHandlers,
  waitlistHandlers,
  visitLinkHandlers,
  payLinkHandlers,
  benefitHandlers,
  shopHandlers,
  memberHandlers,
  deskMembershipHandlers,
  formHandlers,
  tabDraftHandlers,
  formRecordHandlers,
  requiredFormHandlers,
  documentHandlers,
  serving(consultations, { ...consultationHandlers, listVirtualServices: listVirtualOffers }),
  rsvpHandlers,
  videoHandlers,
  programHandlers,
  clientTaskHandlers,
  affiliateHandlers,
  affiliateOfferHandlers,
  hostedSignInHandlers,
  credentialHandlers,
  accountDetailHandlers,
  profileHandlers,
  textHandlers,
  whiteLabelHandlers,
  supportHandlers,
  reviewHandlers,
  ...deskHandlers,
].flatMap(({ endpoints }) => endpoints);
