import type { Db } from '../database';
import { runStatements } from './statements';

export const createPackageTables = (db: Db) =>
  runStatements(
    db,
    `create table package_services (
      package_id text not null,
      service_id text not null,
      business_id text not null,
      client_id text not null references clients (id),
      package_name text not null,
      count bigint not null,
      value bigint not null,
      good_until bigint,
      created_at bigint not null,
      primary key (package_id, service_id)
    );
    create index package_services_by_client on package_services (client_id, business_id);`,
  );
