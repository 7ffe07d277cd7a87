import { approvalTokenOf } from '../../../src/server/office/notices/approval-notices';
import { tokenOf } from '../../../src/server/platform/tokens';
// A good input for each of the widget's calls, aimed at the owner's records. `who` names the caller.
import { cards, sandboxToken } from '../../support/cards';
import { png } from '../../support/server-forms';
import { anOffer, home, inAustin } from '../../support/server-virtual';
import { SECRET } from './scenes';
import { downtown, NURSE, PASSWORD, pdfOf, waitingFor } from './world';

export const none = () => ({});
/** For a call that needs a scene other than `start`. */
export const at = (scene: string, input) => Object.assign((...given) => input(...given), { scene });
export const paging = () => ({ page: 1, pageSize: 10 });
export const period = () => ({ businessId: 'demo', fromDate: '2027-05-01', toDate: '2027-07-01' });
export const payout = () => ({ businessId: 'demo', amount: 200, language: 'en' });
export const month = '2027-06';
export const name = { firstName: 'Al', lastName: 'Ex' };
export const reader = { email: 'new@example.com', language: 'en' };
export const order = {
  visit: downtown(),
  start: inAustin(9),
  codes: ['WELCOME15'],
  useMembership: true,
  credits: 0,
  tip: 0,
};
export const checkout = ({ owner, card }) => ({
  ...order,
  ...{ codes: [], expectedTotal: 14900, expectedDue: 14900, address: home, note: 'A note' },
  attendees: [{ serviceId: 'hydration', personId: owner.id }],
  payment: { method: 'card', cardId: card.id, hostedCheckoutId: 'financing', returnUrl: '' },
});
export const signals = (own, peer) =>
  at('inCall', ({ consultation, seats }) => ({
    consultationId: consultation.id,
    connectionId: seats[own].connectionId,
    cursor: '',
    send: [{ number: 1, to: seats[peer].connectionId, body: 'offer' }],
    leaving: false,
  }));

/** Only the owner knows their password or has their mail. Everyone else guesses. */
const theirs = (who, proof) =>
  who.startsWith('owner') ? proof : proof.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
const rsvp = (world, who) => (who === 'doctor' ? world.rsvp : `${world.rsvp.slice(0, -4)}AAAA`);
const link = ({ visitToken }, who) => ({
  token: who.startsWith('owner') ? visitToken : `${visitToken.slice(0, -8)}AAAAAAAA`,
});
const approvalLink = ({ server, visit, owner }, who) =>
  link({ visitToken: approvalTokenOf(server.context, visit.id, owner.email) }, who);
const idOf = (record: string) => (world) => ({ id: world[record].id });
const step = (scene, more = none) => at(scene, (world) => ({ programId: world.program.id, ...more(world) }));
const where = ({ consultation }) => ({ about: { kind: 'consultation', id: consultation.id }, state: 'TX' });
const doctor = { doctorId: 'priya-raman', timeZone: 'America/Chicago' };
const identity = { ssn: '219-09-9998', driversLicense: 'D1234567' };

export const widgetInputs = {
  VerifyWidgetCodeByEntityType: () => ({ code: 'demo' }),
  GetServiceProviderList: () => ({ visit: { ...downtown(), zip: '78701' } }),
  GetWorkingSlots: () => ({ visit: downtown(), month }),
  VerifyServiceArea: () => ({ zip: '78704' }),
  GetZipcodeByLocation: () => ({ latitude: 30.27, longitude: -97.74 }),
  GetFacilitiesByDistance: () => ({ latitude: 30.27, longitude: -97.74 }),
  GetServiceProviderProfileDetail: () => ({ id: NURSE }),
  GetReviewList: () => ({ providerId: NURSE, page: 1 }),
  GetWhiteLabelDetails: none,
  GetFeatureFlags: none,
  GetCountryStateDropDownList: none,
  'Coupon/GetCouponByCode': () => ({ code: 'RUNCLUB10' }),
  CountSteps: () => ({ steps: ['opened'] }),
  AddSupportRequest: ({ owner }) => ({
    name: 'Al',
    email: owner.email,
    topic: 'other',
    detail: 'Hello',
    attachment: pdfOf('a'),
    language: 'en',
  }),

  SignIn: ({ owner }, who) => ({ email: owner.email, password: theirs(who, PASSWORD) }),
  SendSignInCode: ({ owner }) => ({ ...reader, email: owner.email }),
  VerifySignInCode: at('proofs', ({ owner, signInCode }, who) => ({
    email: owner.email,
    code: theirs(who, signInCode),
  })),
  SendPasswordCode: ({ owner }) => ({ ...reader, email: owner.email }),
  ResetPassword: at('proofs', ({ owner, passwordCode }, who) => ({
    email: owner.email,
    code: theirs(who, passwordCode),
    password: 'a new password',
  })),
  GetHostedSignIn: ({ server }) => ({ pageOrigin: server.url }),
  StartHostedSignIn: ({ server }) => ({
    purpose: 'signIn',
    secret: SECRET,
    returnUrl: server.url,
    inPopup: false,
    parked: '',
    language: 'en',
  }),
  FinishHostedSignIn: at('proofs', ({ ticket }, who) => ({ ticket, secret: theirs(who, SECRET) })),
  AddUser: () => ({ ...name, phone: '5125550124', password: '', language: 'en' }),
  GetUserById: idOf('owner'),
  SignOut: none,
  StaySignedIn: none,
  SignOutOtherDevices: none,
  ChangePassword: () => ({ currentPassword: PASSWORD, password: 'a new password' }),
  GetTextChoice: none,
  SendTextCode: () => ({ phone: '5125550123', agrees: true }),
  ProveTextNumber: at('proofs', ({ textCode }) => ({ code: textCode })),
  StopTexts: at('proofs', none),
  SendEmailChangeCode: () => ({ ...reader, currentPassword: PASSWORD }),
  ChangeEmail: at('proofs', ({ emailCode }) => ({ code: emailCode, currentCode: undefined })),

  GetUserProfile: none,
  UpdateUser: () => ({
    ...{ ...name, ...home, ...identity, prefix: 'Dr.', middleName: 'B', suffix: 'Jr.', phone: '5125550124' },
    ...{
      birthDate: '1987-01-15',
      gender: 'O',
      apartment: '4',
      landmark: 'Park',
      country: 'US',
      notes: 'A note',
    },
    size: { height: 68, heightUnit: 'in', weight: 150, weightUnit: 'lb' },
    language: 'en',
  }),
  UploadProfileImage: () => ({ file: new File([png], 'me.png') }),
  GetAccountNeeds: () => ({ serviceIds: ['wellness-panel'] }),
  UpdateUserDetails: () => ({ ...identity, birthDate: '1987-01-15', address: home }),
  ExportUserData: none,
  GetClientDetails: none,
  AddDependent: () => ({ ...name, birthDate: '2015-01-01' }),
  InviteClient: () => ({ ...name, ...reader }),
  UpdateDependent: ({ ward }) => ({ ...name, id: ward.id, birthDate: '2015-01-01' }),
  RemoveClientDetail: idOf('ward'),

  GetAffiliateDetail: none,
  GetCommissionBalanceList: none,
  GetAffiliateCommissionListByType: period,
  GetAffiliateCommissionFile: period,
  GetPayoutRequestList: paging,
  SaveRequestPayout: payout,

  SavePreBooking: () => ({ ...order, idempotencyKey: 'key' }),
  DeletePreBooking: ({ reservation }) => ({ reservationId: reservation.id }),
  ServiceBookingDiscountCalculations: ({ owner }) => ({
    ...order,
    attendees: [{ serviceId: 'hydration', personId: owner.id }],
  }),
  GetBookingNoteDraft: none,
  SaveBookingNoteDraft: () => ({ note: 'A note' }),
  UserPaymentProfileList: none,
  CreateCustomerPaymentProfile: () => ({ token: sandboxToken(cards.americanExpress) }),
  DeleteCustomerPaymentProfile: ({ spareCard }) => ({ cardId: spareCard.id }),
  CreateBooking: (world) => ({
    ...checkout(world),
    acceptsRequirements: true,
    affiliateId: 'rival',
    language: 'en',
  }),
  UserMembershipPlanDetailsByBusiness: at('member', none),
  AddUserMembership: ({ card }) => ({
    planId: 'monthly-drip',
    cardId: card.id,
    expectedPrice: 17900,
    language: 'en',
  }),
  GetShop: none,
  BuyPackage: ({ card }) => ({
    packageId: 'hydration-series',
    cardId: card.id,
    expectedTotal: 74500,
    language: 'en',
  }),
  BuyGiftCard: ({ card }) => ({
    value: 5000,
    to: 'Sam',
    from: 'Pat',
    email: 'sam@example.com',
    message: 'Enjoy',
    sendOn: '2027-07-01',
    cardId: card.id,
    language: 'en',
  }),
  GetPurchases: at('shopper', none),
  GetPurchase: at('shopper', ({ present }) => ({ id: present.id })),
  GetPurchaseReceipt: at('shopper', ({ series }) => ({ id: series.id })),
  ResendGiftCard: at('shopper', ({ present }) => ({
    id: present.id,
    email: 'sam@example.com',
    sendOn: '2027-07-01',
  })),
  CancelUserMembership: at('member', none),
  GetMembershipReceipt: at('member', ({ membership }) => ({ id: membership.id })),
  ChangeMembershipCard: at('member', ({ card }) => ({ cardId: card.id })),
  ChangeMembershipPlan: at('member', () => ({ planId: 'monthly-drip', expectedPrice: 17900 })),
  KeepMembership: at('member', none),
  JoinRewardClub: none,

  GetBookingList: () => ({ ...paging(), ...period(), search: 'hydration', status: 'upcoming' }),
  GetUsualBooking: none,
  GetUserBookingDetails: idOf('visit'),
  'BookingCancel/CancelBookingByClient': ({ group }) => ({ bookingId: group.id, expectedFee: 0 }),
  GetRescheduleSlots: ({ group }) => ({ bookingId: group.id, month }),
  RescheduleBooking: ({ group }) => ({ bookingId: group.id, start: inAustin(9) }),
  RemoveClientFromBooking: ({ group, child }) => ({
    bookingId: group.id,
    personId: child.id,
    expectedTotal: 14900,
  }),
  UpdateBookingPaymentProfile: at('trouble', ({ declined, card }) => ({
    bookingId: declined.id,
    cardId: card.id,
  })),
  GetBookingCalendarFile: idOf('visit'),
  GetBookingReceipt: idOf('paid'),
  GetBookingReview: idOf('paid'),
  SaveBookingReview: ({ paid }) => ({ bookingId: paid.id, rating: 4, text: 'Quick.', showsName: true }),
  DeleteBookingReview: ({ paid }) => ({ bookingId: paid.id }),
  GetBookingSeries: idOf('group'),
  PlanBookingSeries: ({ group }) => ({ bookingId: group.id, move: { start: inAustin(9) } }),
  ChangeBookingSeries: at('planned', ({ repeat, version }) => ({ ...repeat, version })),
  ResumePayment: ({ visit }) => ({ saleId: visit.id }),
  ClosePaymentChallenge: ({ server, visit }, who) =>
    link({ visitToken: tokenOf(server.context.sealer, 'challenge', visit.id, 'over') }, who),
  GetPaymentApprovalByLink: approvalLink,
  ApprovePaymentByLink: (world, who) => ({ ...approvalLink(world, who), expectedAmount: 100 }),
  GetWaitlistEntries: none,
  JoinWaitlist: () => ({ ...waitingFor, parts: ['evening'], address: home, language: 'en' }),
  DeclineWaitlistOffer: ({ waiting }) => ({ id: waiting.id, start: inAustin(24) }),
  LeaveWaitlist: idOf('waiting'),
  GetBookingByLink: link,
  GetBillByLink: at('payLink', link),
  PayBillByLink: at('payLink', (world, who) => ({
    ...link(world, who),
    tip: 100,
    expectedAmount: world.bill.left + 100,
  })),
  ConfirmBookingByLink: link,
  GetRescheduleSlotsByLink: (world, who) => ({ ...link(world, who), month }),
  RescheduleBookingByLink: (world, who) => ({ ...link(world, who), start: inAustin(9) }),
  CancelBookingByLink: (world, who) => ({ ...link(world, who), expectedFee: 0 }),
  FetchClientUpfrontActionList: at('enrolled', none),

  GetServicePackForm: () => ({ formId: 'toradol', language: 'en' }),
  GetServicePackFormDetails: ({ child }) => ({ formId: 'toradol', personId: child.id }),
  SaveServicePackFormDraft: ({ form }) => form,
  GetTabDraft: () => ({ key: 'k'.repeat(32) }),
  SaveTabDraft: () => ({ key: 'k'.repeat(32), content: '{}' }),
  SaveServicePackForm: ({ form }) => ({ ...form, language: 'en', signer: { role: 'client' } }),
  CheckUserConsentSignature: ({ child }) => ({
    visit: downtown('athletic-recovery'),
    attendees: [{ serviceId: 'athletic-recovery', personId: child.id }],
  }),
  GetServicePackFormsForBooking: idOf('visit'),
  GetSignedFormList: none,
  GetSignedForm: idOf('record'),
  GetSignedFormPdf: idOf('record'),
  GetMediaList: none,
  UploadMedia: ({ visit }) => ({ file: pdfOf('a'), name: 'More labs', bookingId: visit.id }),
  GetMedia: idOf('document'),
  UpdateMedia: ({ document }) => ({ id: document.id, name: 'Renamed' }),
  DeleteMedia: idOf('document'),

  GetTelemedicineDescription: none,
  CheckServiceConsultRequired: where,
  GetHCPListForServiceConsult: where,
  GetPatientSpecificHCPTimeSlots: (world) => ({ ...where(world), ...doctor, month }),
  GetConsultationSummaryDetail: (world) => ({ ...where(world), start: inAustin(4) }),
  SavePreConsult: () => ({ ...doctor, about: anOffer, state: 'TX', start: inAustin(4) }),
  SaveServiceConsult: ({ card }) => ({
    ...{ ...doctor, about: anOffer, state: 'TX', start: inAustin(4), note: 'A note', language: 'en' },
    ...{ expectedFee: 5900, expectedHold: 0, cardId: card.id },
  }),
  UpdateServiceConsult: ({ consultation }) => ({
    ...doctor,
    consultationId: consultation.id,
    state: 'TX',
    start: inAustin(4),
  }),
  CancelServiceConsult: ({ consultation }) => ({ consultationId: consultation.id, expectedFee: 0 }),
  GetConsultationList: paging,
  GetServiceConsultDetail: idOf('consultation'),
  GetServiceConsultReceipt: idOf('consultation'),
  GetServiceConsultCalendarFile: idOf('consultation'),
  GenerateVideoRoomToken: at('inCall', ({ consultation }) => ({ consultationId: consultation.id })),
  ExchangeVideoSignals: signals('client', 'doctor'),
  GetRsvpByLink: (world, who) => ({ token: rsvp(world, who) }),
  GetHCPBookingDetails: (world, who) => ({ token: rsvp(world, who) }),
  HcpAcceptRejectConsultation: (world, who) => ({ token: rsvp(world, who), answer: 'yes' }),

  CheckPSServiceAlreadyHasConsultationBooked: at('enrolled', () => ({ offerId: 'weight-loss' })),
  DummyPatientSpecificServiceFlowCreateBooking: at('assessed', ({ assessment }) => ({
    offerId: 'weight-loss',
    recordId: assessment.id,
    language: 'en',
  })),
  GetPatientSpecificBookingList: at('order', paging),
  GetPatientSpecificBookingDetails: at('order', idOf('program')),
  GetPatientSpecificBookingReceipt: at('order', idOf('program')),
  SavePSFAssessment: step('enrolled', ({ assessment }) => ({ recordId: assessment.id })),
  BookLabTest: step('awaitLab', () => ({ placeId: 'north-lab', date: '2027-06-05' })),
  GetPSFMedicationSummary: step('order'),
  SavePSFMedication: step('order', ({ program, card }) => ({
    expectedTotal: program.nextOrder.total,
    address: home,
    cardId: card.id,
  })),
  PatientSpecificMedicationMarkAsDelivered: step('confirmDelivery'),
  BookPSFSession: step('course', () => ({ facilityId: 'downtown', providerId: NURSE, start: inAustin(15) })),
  SavePSFCheckin: step('awaitRefill', () => ({ kind: 'upgrade', note: 'More, please' })),
  EnableAutoRenewSelfMedication: step('awaitRefill', ({ program }) => ({
    expectedAmount: program.autoRenewal.amount,
    consent: 'I agree.',
  })),
  CancelAutoRenewSelfMedication: step('renewing'),
  UpdatePSFPaymentProfile: step('awaitRefill', ({ spareCard }) => ({ cardId: spareCard.id })),
  CancelPSFBooking: step('order'),
};
