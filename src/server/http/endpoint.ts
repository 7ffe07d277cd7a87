import type { Call, OutputOf, RequestOf } from '../../contract/call';
import type { openWidget } from '../../contract/widget';
import type { Catalog } from '../catalog/business-file';
import type { Storefront } from '../catalog/widget-codes';
import type { Context } from '../context';
import type { ClientRow } from '../db/tables';

/** The server, and what is known of one request once it has been let in. */
export interface Scope extends Context, Storefront {
  catalog: Catalog;
  client: ClientRow | null;
  headers: Headers;
  remoteAddress: string;
}

export interface ClientScope extends Scope {
  client: ClientRow;
}

type ScopeOf<C extends Call> = C extends typeof openWidget
  ? Pick<Scope, keyof Context | 'catalog'>
  : (C['access'] extends 'client' ? ClientScope : Scope) &
      (C['idempotent'] extends true ? { idempotencyKey: string } : unknown);

export type Handler<C extends Call> = (
  request: RequestOf<C>,
  scope: ScopeOf<C>,
) => OutputOf<C> | Promise<OutputOf<C>>;

/** A handler for every call that one file of the contract exports. */
export type Handlers<Resource> = {
  [Name in keyof Resource as Resource[Name] extends Call ? Name : never]: Resource[Name] extends Call
    ? Handler<Resource[Name]>
    : never;
};

export interface Endpoint {
  call: Call;
  handle(request: object, scope: object): unknown;
}

/** Pairs each call with its handler. `Handlers` has checked that their types agree. */
export function endpointsOf<Resource extends object>(
  resource: Resource,
  handlers: NoInfer<Handlers<Resource>>,
): Endpoint[] {
  return Object.entries(handlers).map(
    ([name, handle]) => ({ call: resource[name as keyof Resource], handle }) as Endpoint,
  );
}
