// The requests that the double knows, with their keys in the order of the vendor's XML schema. A number is a
// text's greatest length, a pattern its form, an array a list, and a key that ends in ! is required.

const numeric = /^\d+$/;
const flag = /^(true|false)$/;
const time = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ?$/;
const validationMode = /^(none|testMode|liveMode)$/;

const billTo = {
  firstName: 50,
  lastName: 50,
  company: 50,
  address: 60,
  city: 40,
  state: 40,
  zip: 20,
  country: 60,
};
const opaqueData = { 'dataDescriptor!': /^COMMON\.ACCEPT\.INAPP\.PAYMENT$/, 'dataValue!': 8192 };
const paymentProfile = { customerType: 10, billTo, 'payment!': { opaqueData }, defaultPaymentProfile: flag };
const listing = {
  sorting: { 'orderBy!': /^(id|submitTimeUTC)$/, 'orderDescending!': flag },
  paging: { 'limit!': /^([1-9]\d{0,2}|1000)$/, 'offset!': /^[1-9]\d*$/ },
};

const requests = {
  createCustomerProfileRequest: {
    'profile!': { merchantCustomerId: 20, description: 255, email: 255 },
    validationMode,
  },
  getCustomerProfileRequest: { 'customerProfileId!': numeric, unmaskExpirationDate: flag },
  createCustomerPaymentProfileRequest: {
    'customerProfileId!': numeric,
    'paymentProfile!': paymentProfile,
    validationMode,
  },
  updateCustomerPaymentProfileRequest: {
    'customerProfileId!': numeric,
    'paymentProfile!': { ...paymentProfile, 'customerPaymentProfileId!': numeric },
    validationMode,
  },
  deleteCustomerPaymentProfileRequest: {
    'customerProfileId!': numeric,
    'customerPaymentProfileId!': numeric,
  },
  createTransactionRequest: {
    'transactionRequest!': {
      'transactionType!': /^(authOnly|authCapture|priorAuthCapture|void|refund)Transaction$/,
      amount: /^\d+\.\d\d$/,
      currencyCode: 3,
      payment: { creditCard: { 'cardNumber!': /^\d{4}$/, 'expirationDate!': /^XXXX$/ } },
      profile: { 'customerProfileId!': numeric, 'paymentProfile!': { 'paymentProfileId!': numeric } },
      refTransId: numeric,
      order: { invoiceNumber: 20, description: 255 },
      billTo,
      transactionSettings: { setting: [{ 'settingName!': /^duplicateWindow$/, 'settingValue!': numeric }] },
      processingOptions: {
        isFirstRecurringPayment: flag,
        isFirstSubsequentAuth: flag,
        isSubsequentAuth: flag,
        isStoredCredentials: flag,
      },
    },
  },
  getTransactionDetailsRequest: { 'transId!': numeric },
  getTransactionListForCustomerRequest: { 'customerProfileId!': numeric, ...listing },
  getUnsettledTransactionListRequest: listing,
  getSettledBatchListRequest: { 'firstSettlementDate!': time, 'lastSettlementDate!': time },
  getTransactionListRequest: { 'batchId!': numeric, ...listing },
};

const common = { 'merchantAuthentication!': { 'name!': 25, 'transactionKey!': 16 }, clientId: 30, refId: 20 };

function faultIn(name, value, rule): string | undefined {
  const invalid = `The '${name}' element is invalid.`;
  if (typeof rule === 'number')
    return typeof value === 'string' && value.length <= rule ? undefined : invalid;
  if (rule instanceof RegExp) return rule.test(String(value)) ? undefined : invalid;
  if (Array.isArray(rule)) return value.map((item) => faultIn(name, item, rule[0])).find(Boolean);
  if (typeof value !== 'object' || value === null) return invalid;

  const given = Object.keys(value);
  for (const [marked, childRule] of Object.entries(rule)) {
    const key = marked.replace('!', '');
    if (given[0] === key) {
      const fault = faultIn(key, value[given.shift()], childRule);
      if (fault) return fault;
    } else if (marked !== key) {
      if (given.length === 0) return `The element '${name}' has incomplete content.`;
      break;
    }
  }
  return given.length > 0 ? `The element '${name}' has invalid child element '${given[0]}'.` : undefined;
}

/** Why the gateway would answer E00003. */
export function schemaFault(body): string | undefined {
  const [method, ...others] = Object.keys(body ?? {});
  if (others.length > 0 || !Object.hasOwn(requests, method)) return 'The root element is not declared.';
  return faultIn(method, body[method], { ...common, ...requests[method] });
}

export const success = (fields = {}, code = 'I00001') => ({
  ...fields,
  messages: { resultCode: 'Ok', message: [{ code, text: 'Successful.' }] },
});

export const failure = (code, text = 'The request was unsuccessful.', fields = {}) => ({
  ...fields,
  messages: { resultCode: 'Error', message: [{ code, text }] },
});
