// A good input for each of the desk's calls, aimed at the owner's records or at their nurse's.
import { drawnSignature } from '../../support/form-answers';
import { authenticatorCode, STAFF_PASSWORD } from '../../support/server-desk';
import { png } from '../../support/server-forms';
import { signing } from '../../support/server-treatment-notes';
import { inAustin } from '../../support/server-virtual';
import {
  at,
  checkout,
  month,
  name,
  none,
  order,
  paging,
  payout,
  period,
  reader,
  signals,
} from './widget-inputs';
import { downtown, NURSE } from './world';

const idOf = (record: string) => (world) => ({ id: world[record].id });
const onVisit =
  (record: string, more = {}) =>
  (world) => ({ bookingId: world[record].id, ...more });
const onNote = (record: string, more = (_note) => ({})) =>
  at('charted', (world) => ({
    bookingId: world.visit.id,
    noteId: world[record].noteId,
    ...more(world[record]),
  }));
const onCall =
  (more = {}) =>
  ({ consultation }) => ({ consultationId: consultation.id, ...more });
const onProgram = (scene, more = none) =>
  at(scene, (world) => ({ programId: world.program.id, ...more(world) }));
const onBill = ({ booking, version }) => ({ bookingId: booking.id, version });
const onRecord = ({ visit, record }) => ({ bookingId: visit.id, recordId: record.id });
const ownersPage = ({ owner }) => ({ clientId: owner.id, page: 1, show: 'all' });
/** The link is with the admin who made it. Everyone else guesses. */
const invitationOf = ({ invitation }, who) => (who === 'admin' ? invitation : 'guess');
const providerId = NURSE;
const post = { name: 'Kim Lee', roles: ['provider'], businesses: ['demo'], providerId };

export const deskInputs = {
  DeskSignIn: (_, who) => ({
    email: 'admin@example.com',
    password: who === 'admin' ? 'wellness-demo' : 'guess',
    code: '',
  }),
  DeskOpenInvitation: at('proofs', (world, who) => ({ invitation: invitationOf(world, who) })),
  DeskAcceptInvitation: at('proofs', (world, who) => ({
    invitation: invitationOf(world, who),
    password: STAFF_PASSWORD,
    code: authenticatorCode(world.authenticatorKey, world.time),
  })),
  DeskDescribeServer: none,
  DeskKeepSetupStep: () => ({ step: 'place' }),
  DeskCheckBusiness: none,
  DeskCheckServer: none,
  DeskSendTestMail: () => ({ to: 'test@example.com' }),
  DeskRenewRecoveryCodes: (_, who) => ({ password: who === 'admin' ? 'wellness-demo' : 'guess', code: '1' }),
  DeskGetSession: none,
  DeskStaySignedIn: none,
  DeskSignOut: none,

  // None of these leads to a request, since the settings have no such secrets.
  DeskTestStripe: () => ({ accountId: 'acct_none', publishableKey: 'pk_test_none', secretKey: 'NO_KEY' }),
  DeskTestGateway: () => ({ environment: 'sandbox', apiLoginId: 'NO_LOGIN', transactionKey: 'NO_KEY' }),
  DeskTestTexts: () => ({ accountSid: 'NO_SID', authToken: 'NO_TOKEN', sender: 'nobody' }),
  DeskTestWebhook: () => ({ url: 'nowhere', secret: 'NO_SECRET' }),
  DeskGetWebhookDeliveries: at('connected', ({ hookUrl }) => ({ url: hookUrl, page: 1 })),
  DeskSendWebhookAgain: at('connected', ({ deliveryId }) => ({ deliveryId })),
  DeskTestCalendar: () => ({ providerId }),
  DeskSetOutsideCalendar: () => ({ providerId, address: null }),
  DeskGetNotificationAddress: none,

  DeskGetApiKeys: at('connected', none),
  DeskAddApiKey: () => ({ name: 'Their CRM', role: 'receptionist', businesses: ['demo'] }),
  DeskRemoveApiKey: at('connected', ({ keyId }) => ({ keyId })),
  DeskGetBookingChanges: () => ({ limit: 100 }),
  DeskGetProvider: () => ({ id: providerId }),
  DeskGetStaff: none,
  DeskInviteStaff: () => ({ ...post, email: 'kim@example.com', language: 'en' }),
  DeskChangeStaff: ({ people }) => ({ ...post, staffId: people.reception.id }),
  DeskInviteStaffAgain: ({ people }) => ({ staffId: people.reception.id, language: 'en' }),
  DeskRemoveStaff: ({ people }) => ({ staffId: people.reception.id }),

  DeskGetDay: () => ({ date: '2027-06-01' }),
  DeskGetCalendar: () => ({ date: '2027-06-01', view: 'week' }),
  DeskGetCalendarStamp: () => ({ date: '2027-06-01', view: 'week' }),
  DeskMarkArrived: onVisit('visit', { hasArrived: true }),
  DeskMarkOnTheWay: at('calledOut', onVisit('callOut')),
  DeskPriceRevision: onVisit('group'),
  DeskReviseVisit: onVisit('group', { start: inAustin(9), expectedTotal: 0 }),
  DeskGetInTheWay: at('nurseAway', () => ({ providerId })),
  DeskHandOver: at('nurseAway', ({ group }) => ({ ids: [group.id] })),
  DeskSearchBookings: (world) => ({ ...ownersPage(world), search: 'olive' }),
  DeskGetBooking: idOf('visit'),
  DeskGetReceipt: idOf('paid'),
  DeskGetSale: idOf('paid'),
  DeskStartVisit: onVisit('visit'),
  DeskCompleteVisit: onVisit('visit'),
  DeskGetBill: idOf('visit'),
  DeskChangeBill: at('billed', ({ bill }) => ({
    ...onBill(bill),
    change: { kind: 'add', id: 'vitamin-c-serum' },
  })),
  DeskCheckOut: at('billed', ({ bill }) => ({ ...onBill(bill), cash: 100, terminal: 100, rest: 'link' })),
  DeskMarkNoShow: at('visitDue', onVisit('visit')),
  DeskUndoNoShow: at('missed', onVisit('visit')),
  DeskWaiveNoShowFee: at('missed', onVisit('visit')),
  DeskMarkPaid: onVisit('unpaid', { amount: 14900 }),
  DeskCancelBooking: onVisit('group', { withFee: false, expectedFee: 0 }),
  DeskRefundBooking: onVisit('paid', { amount: 100 }),
  DeskRefundSale: ({ paid }) => ({ saleId: paid.id, amount: 100 }),
  DeskGetTimesToMove: onVisit('group', { providerId, month }),
  DeskAllowDose: onVisit('group', { reason: 'Agreed with the medical director.' }),
  DeskMoveBooking: onVisit('group', { providerId, start: inAustin(9) }),
  DeskGetSeries: idOf('group'),
  DeskPlanSeries: onVisit('group', { cancel: true }),
  DeskChangeSeries: at('planned', ({ repeat, version }) => ({ ...repeat, version })),
  DeskGetMenu: none,
  DeskGetProviders: () => ({ visit: downtown() }),
  DeskGetTimes: () => ({ visit: downtown(), month }),
  DeskPriceOrder: ({ owner }) => ({ ...order, clientId: owner.id }),
  DeskCreateBooking: (world) => ({ ...checkout(world), clientId: world.owner.id }),

  DeskFindClients: () => ({ search: 'olive' }),
  DeskCountClients: () => ({}),
  DeskGetClients: () => ({ search: 'olive', page: 1 }),
  DeskGetClient: idOf('owner'),
  DeskGetClientProfile: idOf('owner'),
  DeskCheckIdentity: ({ owner }) => ({ clientId: owner.id, ssn: '219-09-9999', driversLicense: 'D1234567' }),
  DeskAddClient: () => ({ ...name, ...reader, phone: '5125550124' }),
  DeskCorrectClient: ({ owner }) => ({
    ...name,
    clientId: owner.id,
    email: owner.email,
    phone: '5125550124',
  }),
  DeskGetClientNotes: at('noted', ({ owner }) => ({ clientId: owner.id })),
  DeskSaveClientNote: ({ owner }) => ({ clientId: owner.id, kind: 'allergy', text: 'Latex' }),
  DeskRemoveClientNote: at('noted', ({ owner, note }) => ({ clientId: owner.id, id: note.id })),
  DeskGetClientMessages: ({ owner }) => ({ clientId: owner.id }),
  DeskStopClientTexts: ({ owner }) => ({ clientId: owner.id }),
  DeskPreviewMerge: ({ owner, people }) => ({ keptId: owner.id, duplicateId: people.client.id }),
  DeskMergeClients: ({ owner, people }) => ({ keptId: people.client.id, duplicateId: owner.id }),
  DeskPreviewErasure: ({ owner }) => ({ clientId: owner.id }),
  DeskEraseClient: ({ people }) => ({ clientId: people.client.id }),
  DeskCancelClientVisits: ({ owner }) => ({ clientId: owner.id }),
  DeskSetClientStatus: ({ owner }) => ({ clientId: owner.id, status: 'active' }),
  DeskGetMemberships: at('member', idOf('owner')),
  DeskCancelMembership: at('member', idOf('membership')),
  DeskPauseMembership: at('member', idOf('membership')),
  DeskResumeMembership: at('pausedMember', idOf('membership')),
  DeskCorrectBirthDate: ({ owner, ward }) => ({
    clientId: owner.id,
    personId: ward.id,
    birthDate: '2010-01-01',
  }),

  DeskGetActionItems: none,
  DeskDismissActionItem: at('trouble', ({ debtItemId }) => ({ itemId: debtItemId })),
  DeskRetryJob: at('trouble', ({ jobItemId }) => ({ itemId: jobItemId })),
  DeskGetAuditLog: at('inVisit', (world) => ({ ...ownersPage(world), staffId: world.people.nurse.id })),

  DeskListFormTitles: none,
  DeskGetMailTexts: () => ({}),
  DeskGetFormTexts: () => ({ formId: 'toradol' }),
  DeskImportFile: () => ({
    kind: 'clients',
    step: 'preview',
    run: 'first-run',
    choices: '{}',
    file: new File(['Name\nAl Ng'], 'clients.csv'),
  }),
  DeskGetImportProgress: () => ({ run: 'first-run' }),

  DeskGetSettings: none,
  DeskSaveSettings: () => ({
    base: 1,
    settings: { business: { name: 'Renamed', webhooks: [{ secretEnv: { secret: 'a' } }] } },
    accepts: [],
  }),
  DeskPreviewSettings: () => ({ base: 1, settings: { business: { name: 'Renamed' } } }),
  DeskGetRevisions: () => ({ page: 1 }),
  DeskGetRevision: () => ({ revision: 1 }),
  DeskAddBusiness: () => ({
    business: { code: 'third', name: 'Third', phone: '5125550100', state: 'TX', timeZone: 'UTC' },
  }),
  DeskUploadPicture: () => ({
    kind: 'logo',
    file: new File(['<svg xmlns="http://www.w3.org/2000/svg"></svg>'], 'logo.svg'),
  }),

  DeskGetProviderSchedule: () => ({ providerId }),
  DeskAddTimeOff: () => ({ providerId, start: inAustin(8), end: inAustin(9), note: 'Away', dryRun: true }),
  DeskRemoveTimeOff: ({ timeOff }) => ({ providerId, timeOffId: timeOff.id }),
  DeskSetDatedHours: () => ({
    providerId,
    placeId: 'downtown',
    date: '2027-06-08',
    shifts: [{ opens: 840, closes: 900 }],
    dryRun: true,
  }),
  DeskGetWaitlist: none,
  DeskGetWaitlistTimes: ({ waiting }) => ({ id: waiting.id, month }),
  DeskOfferWaitlistTime: at('daytime', ({ waiting }) => ({ id: waiting.id, start: inAustin(24) })),
  DeskRemoveFromWaitlist: idOf('waiting'),
  DeskResetCalendarFeed: () => ({ providerId }),

  DeskGetGatewayDifference: at('restored', () => ({ differenceId: 'difference' })),
  DeskResolveGatewayDifference: at('restored', () => ({ differenceId: 'difference', saleId: null })),
  DeskGetScreenings: at('ruledOut', ({ owner }) => ({ clientId: owner.id })),
  DeskGetScreening: at('ruledOut', ({ refusal }) => ({ recordId: refusal.id })),
  DeskLiftScreening: at('ruledOut', ({ refusal }) => ({
    recordId: refusal.id,
    exclusionIds: [refusal.id],
    reason: 'A slip.',
  })),
  DeskGetChart: onVisit('visit'),
  DeskGetTreatmentNotes: at('charted', onVisit('visit')),
  DeskGetTreatmentNote: onNote('signedNote'),
  DeskStartTreatmentNote: at('visitDue', ({ visit, owner }) => ({ bookingId: visit.id, personId: owner.id })),
  DeskStartAddendum: onNote('signedNote'),
  DeskSaveTreatmentDraft: onNote('draftNote', () => ({
    templateId: 'general',
    answers: { findings: 'Well' },
  })),
  DeskDiscardTreatmentDraft: onNote('draftNote'),
  DeskSignTreatmentNote: onNote('draftNote', ({ photoIds }) => signing({ photoIds })),
  DeskAddTreatmentPhoto: onNote('draftNote', () => ({ file: new File([png], 'arm.png') })),
  DeskRemoveTreatmentPhoto: onNote('draftNote', ({ photoId }) => ({ photoId })),
  DeskGetTreatmentPhoto: onNote('signedNote', ({ photoId }) => ({ photoId })),
  DeskGetFormRecord: onRecord,
  DeskGetFormRecordPdf: onRecord,
  DeskSignFormPart: (world) => ({
    ...onRecord(world),
    role: 'witness',
    answers: { witnessName: 'Maya' },
    signature: drawnSignature,
  }),
  DeskGetDocument: ({ visit, document }) => ({ bookingId: visit.id, documentId: document.id }),

  DeskGetConsultations: ownersPage,
  DeskGetConsultation: idOf('consultation'),
  DeskAnswerAttendance: onCall({ answer: 'yes' }),
  DeskJoinVideo: at('inCall', onCall()),
  DeskExchangeVideoSignals: signals('doctor', 'client'),
  DeskControlVideoRoom: at('inCall', onCall({ action: 'end' })),
  DeskDecideConsultation: at(
    'inCall',
    onCall({
      outcome: 'approved',
      message: 'Go ahead',
      validUntil: '2027-12-01',
      serviceIds: ['high-dose-c'],
      dose: '1 mg',
      sessions: 4,
    }),
  ),
  DeskMarkConsultationIncomplete: at('inCall', onCall()),
  DeskCancelConsultation: onCall(),
  DeskMarkConsultationPaid: at('noGateway', ({ owing }) => ({ consultationId: owing.id, amount: 5900 })),
  DeskCallDoctor: at('inVisit', onVisit('visit', { note: 'Dizzy' })),

  DeskGetPrograms: at('order', ownersPage),
  DeskGetProgram: at('order', idOf('program')),
  DeskStartProgram: ({ owner }) => ({ clientId: owner.id, offerId: 'weight-loss', confirmed: true }),
  DeskRecordLab: onProgram('awaitLab', () => ({ status: 'reported', result: 'Fine' })),
  DeskRecordPharmacy: onProgram('awaitPharmacy', () => ({ status: 'ordered', tracking: 'Post 1' })),
  DeskAnswerReview: onProgram('asked', ({ program }) => ({
    reviewId: program.reviews[0].id,
    outcome: 'newDose',
    message: 'Yes',
    dose: '1 mg',
    validUntil: '2027-12-01',
  })),
  DeskMarkProgramPaid: onProgram('noGateway', ({ program }) => ({ amount: program.account.owed })),
  DeskCancelProgram: onProgram('order', () => ({ refundFee: true })),

  DeskGetGiftCards: paging,
  DeskIssueGiftCard: () => ({ ...reader, value: 5000, until: '2028-01-01', note: 'A prize' }),
  DeskGetPurchases: at('shopper', idOf('owner')),
  DeskSellPackage: ({ owner, card }) => ({
    clientId: owner.id,
    tender: 'card',
    cardId: card.id,
    packageId: 'hydration-series',
    expectedTotal: 74500,
  }),
  DeskSellGiftCard: ({ owner }) => ({
    value: 5000,
    to: 'Sam',
    from: 'Pat',
    email: 'sam@example.com',
    message: 'Enjoy',
    sendOn: '2027-07-01',
    clientId: owner.id,
    tender: 'cash',
  }),
  DeskResendGiftCard: at('shopper', ({ present }) => ({ id: present.id, email: 'sam@example.com' })),
  DeskEndPackage: at('shopper', idOf('series')),
  DeskVoidGiftCard: ({ giftCard }) => ({ code: giftCard.id }),
  DeskGetSupportRequests: () => ({ closed: false, page: 1 }),
  DeskGetSupportAttachment: idOf('support'),
  DeskCloseSupportRequest: ({ support }) => ({ id: support.id, reply: 'Done.' }),
  DeskGetReviews: paging,
  DeskHideReview: onVisit('paid', { isHidden: true }),

  DeskGetReport: () => ({ report: 'service', fromDate: '2027-05-01', toDate: '2027-07-01' }),
  DeskGetReportFile: () => ({ report: 'service', table: 'toMoney', range: 'thisYear', language: 'en' }),
  DeskGetDayClose: () => ({ range: 'yesterday' }),
  DeskGetDayCloseFile: () => ({ table: 'byTender', range: 'yesterday' }),
  DeskGetCommissionBalanceList: none,
  DeskGetCommissionReport: period,
  DeskGetCommissionFile: period,
  DeskGetCommissionEntries: paging,
  DeskGetOwnPayouts: paging,
  DeskSaveRequestPayout: payout,
  DeskGetPayoutRequests: paging,
  DeskSettlePayout: (world) => ({ id: world.payout.id, status: 'paid', note: 'By check' }),
};
