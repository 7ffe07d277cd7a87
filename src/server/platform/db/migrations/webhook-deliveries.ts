import type { Db } from '../database';
import { runStatements } from './statements';

export const createDeliveryTable = (db: Db) =>
  runStatements(
    db,
    `create table webhook_deliveries (
      id text primary key,
      business_id text not null,
      endpoint text not null,
      client_id text not null,
      body text not null,
      tries integer not null,
      tried_at bigint not null,
      outcome text not null,
      status integer
    );
    create index deliveries_in_order on webhook_deliveries (business_id, endpoint, id);
    create index deliveries_by_age on webhook_deliveries (tried_at);
    create index deliveries_by_client on webhook_deliveries (client_id);`,
  );
