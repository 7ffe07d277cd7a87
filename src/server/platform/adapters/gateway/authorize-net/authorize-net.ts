import type { Gateway } from '../gateway';
import { type Connection, connect } from './api';
import { payments } from './payments';
import { reports } from './reports';
import { storedCards } from './stored-cards';

const environments = {
  sandbox: {
    endpoint: 'https://apitest.authorize.net/xml/v1/request.api',
    scriptUrl: 'https://jstest.authorize.net/v1/Accept.js',
    connectOrigins: ['https://apitest.authorize.net'],
  },
  production: {
    endpoint: 'https://api.authorize.net/xml/v1/request.api',
    scriptUrl: 'https://js.authorize.net/v1/Accept.js',
    // The vendor does not say which of its two hosts Accept.js calls.
    connectOrigins: ['https://api.authorize.net', 'https://api2.authorize.net'],
  },
};

interface AuthorizeNetSettings extends Connection {
  environment: keyof typeof environments;
  clientKey: string;
  /** In place of the environment's own. */
  endpoint?: string | undefined;
  scriptUrl?: string | undefined;
  now?: (() => number) | undefined;
}

export function createAuthorizeNetGateway(settings: AuthorizeNetSettings): Gateway {
  const { environment, apiLoginId, clientKey, now = Date.now } = settings;
  const vendor = environments[environment];
  const send = connect(settings.endpoint ?? vendor.endpoint, settings);
  const lookUp = reports(send, now);

  return {
    account: `authorize-net:${environment}:${apiLoginId}`,
    frame: {
      kind: 'authorize-net',
      scriptUrl: settings.scriptUrl ?? vendor.scriptUrl,
      connectOrigins: settings.endpoint ? [new URL(settings.endpoint).origin] : vendor.connectOrigins,
      apiLoginId,
      clientKey,
    },
    // Asking after a transaction that cannot exist needs the keys and the right to reports.
    check: async () => void (await lookUp.read('1')),
    ...storedCards(send),
    ...payments(send, lookUp, now),
    ...lookUp,
  };
}
