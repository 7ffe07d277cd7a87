import * as accountDetails from '../../../contract/account-details';
import * as affiliateOffer from '../../../contract/affiliate-offer';
import * as affiliates from '../../../contract/affiliates';
import * as availability from '../../../contract/availability';
import * as benefits from '../../../contract/benefits';
import * as bookings from '../../../contract/bookings';
import * as cards from '../../../contract/cards';
import * as challenges from '../../../contract/challenges';
import * as checkout from '../../../contract/checkout';
import * as consultations from '../../../contract/consultations';
import * as credentials from '../../../contract/credentials';
import * as deskMemberships from '../../../contract/desk/memberships';
import * as documents from '../../../contract/documents';
import * as formRecords from '../../../contract/form-records';
import * as forms from '../../../contract/forms';
import * as hostedSignIn from '../../../contract/hosted-sign-in';
import * as memberships from '../../../contract/memberships';
import * as nextSteps from '../../../contract/next-steps';
import * as payLink from '../../../contract/pay-link';
import * as people from '../../../contract/people';
import * as profile from '../../../contract/profile';
import * as programs from '../../../contract/programs';
import * as providers from '../../../contract/providers';
import * as requiredForms from '../../../contract/required-forms';
import * as reviews from '../../../contract/reviews';
import * as rsvp from '../../../contract/rsvp';
import * as series from '../../../contract/series';
import * as shop from '../../../contract/shop';
import * as signIn from '../../../contract/sign-in';
import * as signOut from '../../../contract/sign-out';
import * as sources from '../../../contract/sources';
import * as support from '../../../contract/support';
import * as tabDrafts from '../../../contract/tab-drafts';
import * as texts from '../../../contract/texts';
import * as video from '../../../contract/video';
import * as visitLink from '../../../contract/visit-link';
import * as waitlist from '../../../contract/waitlist';
import * as whiteLabel from '../../../contract/white-label';
import * as widget from '../../../contract/widget';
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
import { endpointsOf } from '../../platform/api/endpoint';
import { deskEndpoints } from './desk-endpoints';

export const endpoints = [
  ...endpointsOf(widget, widgetHandlers),
  ...endpointsOf(availability, availabilityHandlers),
  ...endpointsOf(providers, providerHandlers),
  ...endpointsOf(signIn, signInHandlers),
  ...endpointsOf(signOut, signOutHandlers),
  ...endpointsOf(people, peopleHandlers),
  ...endpointsOf(cards, cardHandlers),
  ...endpointsOf(challenges, challengeHandlers),
  ...endpointsOf(checkout, checkoutHandlers),
  ...endpointsOf(sources, stepHandlers),
  ...endpointsOf(bookings, bookingHandlers),
  ...endpointsOf(series, seriesHandlers),
  ...endpointsOf(waitlist, waitlistHandlers),
  ...endpointsOf(visitLink, visitLinkHandlers),
  ...endpointsOf(payLink, payLinkHandlers),
  ...endpointsOf(benefits, benefitHandlers),
  ...endpointsOf(shop, shopHandlers),
  ...endpointsOf(memberships, memberHandlers),
  ...endpointsOf(deskMemberships, deskMembershipHandlers),
  ...endpointsOf(forms, formHandlers),
  ...endpointsOf(tabDrafts, tabDraftHandlers),
  ...endpointsOf(formRecords, formRecordHandlers),
  ...endpointsOf(requiredForms, requiredFormHandlers),
  ...endpointsOf(documents, documentHandlers),
  ...endpointsOf(consultations, { ...consultationHandlers, listVirtualServices: listVirtualOffers }),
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
  ...endpointsOf(texts, textHandlers),
  ...endpointsOf(whiteLabel, whiteLabelHandlers),
  ...endpointsOf(support, supportHandlers),
  ...endpointsOf(reviews, reviewHandlers),
  ...deskEndpoints,
];
