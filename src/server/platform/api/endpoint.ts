import type { Call, OutputOf, RequestOf } from '../../../contract/call';
import type { ClientStatus } from '../../../contract/desk/client-records';
import type { SetupStep } from '../../../contract/desk/paths';
import type { openWidget } from '../../../contract/widget';
import type { Business, Catalog } from '../../../domain/catalog/business-file';
import type { Affiliate } from '../../../domain/catalog/commission';
import type { DeskRole, Permission } from '../../../domain/permissions';
import type { Storefront } from '../catalog/widget-codes';
import type { Context } from '../context/context';
import type { ClientRow } from '../db/tables';
import { refuse } from '../refusal';

/** The server, and what is known of one request once it has been let in. */
export interface Scope extends Context, Storefront {
  catalog: Catalog;
  client: ListedClient | null;
  headers: Headers;
  remoteAddress: string;
  /** The caller's screen can put a bank's challenge to the client. */
  showsChallenges?: boolean | undefined;
}

export interface ClientScope extends Scope {
  client: ListedClient;
}

export type StaffGuestScope = Omit<Scope, keyof Storefront | 'client'>;

interface StaffScope extends StaffGuestScope {
  staff: Staff;
}

/** A member of staff, at work in a business where they have the call's permission. */
export interface DeskScope extends StaffScope, Storefront {}

interface Scopes extends Record<Permission, DeskScope> {
  public: Scope;
  guest: Scope;
  client: ClientScope;
  affiliate: ClientScope & { affiliate: Affiliate };
  staffGuest: StaffGuestScope;
  staff: StaffScope;
}

type ScopeOf<C extends Call> = C extends typeof openWidget
  ? Pick<Scope, keyof Context | 'catalog' | 'headers'> & { query: URLSearchParams }
  : Scopes[C['access']] & (C['idempotent'] extends true ? { idempotencyKey: string } : unknown);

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

/** Gives the handlers back, with `endpoints` that pair each with its call. */
export function serving<Resource extends object>(resource: Resource, handlers: NoInfer<Handlers<Resource>>) {
  const endpoints = Object.entries(handlers).map(
    ([name, handle]) => ({ call: resource[name as keyof Resource], handle }) as Endpoint,
  );
  return { ...handlers, endpoints };
}

/** A client as one business knows them. */
export interface ListedClient extends ClientRow {
  status: ClientStatus;
}

/** Someone who is signed in at the desk, or an API key. */
export interface Staff {
  id: string;
  email: string;
  name: string;
  roles: DeskRole[];
  providerId: string | null;
  businesses: Business[];
  /** They are an admin of every business. */
  overseesAll: boolean;
  setupStep?: SetupStep | undefined;
  isKey?: true;
  tokenHash: string;
  signedInUntil: number;
}

export function requireFeature({ features }: Business, feature: keyof Business['features']): void {
  if (!features[feature]) refuse('business.featureOff');
}
