import { failure, success } from './authorize-net-double-schema';

// Like the vendor's, the script is a bootstrap that answers E_WC_03 until it has fetched and run its core.
const bootstrap = (origin) => `
  const error = (code) => ({ messages: { resultCode: 'Error', message: [{ code, text: 'Not done.' }] } });
  window.Accept = {
    error,
    earlyCalls: 0,
    dispatchData(request, answer) {
      Accept.earlyCalls += 1;
      answer(error('E_WC_03'));
    },
  };
  fetch('${origin}/v1/AcceptCore.js').then(() => {
    document.head.append(Object.assign(document.createElement('script'), { src: '${origin}/v1/AcceptCore.js' }));
  });`;

const core = (origin) => `
  Accept.dispatchData = (request, answer) => {
    fetch('${origin}/v1/token', { method: 'POST', body: JSON.stringify(request) })
      .then((response) => response.json())
      .then(answer)
      .catch(() => answer(Accept.error('E_WC_14')));
  };`;

/** A stand-in for Accept.js, and the endpoint that it sends cards to. */
export function doubleAccept({ keys, issueToken, quirks }) {
  function faultIn({ authData, cardData }) {
    if (quirks.acceptError) return quirks.acceptError;
    if (authData.apiLoginID !== keys.apiLoginId || authData.clientKey !== keys.clientKey) return 'E_WC_21';
    if (!/^\d{13,16}$/.test(cardData.cardNumber)) return 'E_WC_05';
    if (!/^(0[1-9]|1[0-2])$/.test(cardData.month)) return 'E_WC_06';
    if (!/^(20)?\d\d$/.test(cardData.year)) return 'E_WC_07';
    return /^\d{3,4}$/.test(cardData.cardCode) ? undefined : 'E_WC_15';
  }

  function tokenize(request) {
    const fault = faultIn(request);
    if (fault) return failure(fault);
    const { cardNumber: number, month, year } = request.cardData;
    const dataValue = issueToken({ number, expiry: `20${year.slice(-2)}-${month}` });
    return success({ opaqueData: { dataDescriptor: 'COMMON.ACCEPT.INAPP.PAYMENT', dataValue } }, 'I_WC_01');
  }

  return async (path, body, origin, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (path === '/v1/token') return response.end(JSON.stringify(tokenize(JSON.parse(body))));
    if (quirks.scriptIsDown) return response.writeHead(503).end();
    const isCore = path === '/v1/AcceptCore.js';
    if (isCore) await quirks.coreArrives;
    response
      .writeHead(200, { 'Content-Type': 'text/javascript' })
      .end(`{${(isCore ? core : bootstrap)(origin)}}`);
  };
}
