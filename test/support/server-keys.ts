import { addKey, type KeyGrant } from '../../src/server/clinic/api-keys/keys';
import { callerOf } from './server-caller';

/** Makes an API key, as the command does, and calls with it at the business `code`. */
export async function newKey(server, grant: Partial<KeyGrant> = {}, code = 'clinic') {
  const { role = 'receptionist', businesses = [code], name = `The ${role}’s CRM` } = grant;
  const token = await addKey(server.context, { name, role, businesses }, null);
  return { name, token, id: '', code, call: callerOf(server.url, code, { token, clientId: '' }) };
}
