import { sql } from 'kysely';
import type { Db, Engine } from '../database';
import type { Touch } from '../integration-tables';
import { runStatements } from './statements';

const ownerOfRecord = '(select client_id from form_records where id = new.record_id)';
const onceGiven = `case when new.status in ('inProgress', 'completed') or old.status in ('inProgress', 'completed')
  then new.client_id end`;

/** Every write that can change what a booking shows, and whose bookings it reaches. */
const watched: [table: string, writes: string[], reach: Touch['reach'], subject: string][] = [
  ['bookings', ['insert', 'update'], 'booking', 'new.id'],
  ['attendees', ['insert', 'update'], 'booking', 'new.booking_id'],
  ['attendees', ['delete'], 'booking', 'old.booking_id'],
  ['payment_attempts', ['insert', 'update'], 'booking', 'new.subject_id'],
  ['sales', ['update of forgiven'], 'booking', 'new.id'],
  ['consultations', ['insert', 'update'], 'booking', 'new.booking_id'],
  ['dose_overrides', ['insert'], 'booking', 'new.booking_id'],
  ['clients', ['update of first_name, last_name, email, shared_email, phone'], 'client', 'new.id'],
  ['client_notes', ['insert', 'update'], 'client', 'new.client_id'],
  ['client_notes', ['delete'], 'client', 'old.client_id'],
  ['form_records', ['insert', 'update'], 'patient', 'new.client_id'],
  ['form_parts', ['insert'], 'patient', ownerOfRecord],
  ['form_lifts', ['insert'], 'patient', ownerOfRecord],
  ['people', ['update'], 'patient', 'new.client_id'],
  ['patient_details', ['insert', 'update'], 'patient', 'new.person_id'],
  // A dose that is given may stand in the way of the next.
  ['bookings', ['update of status'], 'patient', onceGiven],
];

export async function createBookingChangeTables(db: Db, engine: Engine): Promise<void> {
  await runStatements(
    db,
    `create table change_list (id integer primary key, epoch text not null, position bigint not null);
    create table booking_touches (reach text not null, subject_id text not null);
    create index touches_by_subject on booking_touches (subject_id);
    create table booking_changes (
      booking_id text primary key,
      business_id text not null,
      position bigint not null
    );
    create index changes_in_order on booking_changes (business_id, position);`,
  );
  for (const [table, writes, reach, subject] of watched) {
    const touch = `insert into booking_touches (reach, subject_id)
      select '${reach}', ${subject} from change_list where ${subject} is not null;`;
    for (const write of writes) {
      const name = `${table}_${write.split(' ')[0]}_touches_${reach}`;
      const trigger = `create trigger ${name} after ${write} on ${table} for each row`;
      const statements =
        engine === 'sqlite'
          ? [`${trigger} begin ${touch} end`]
          : [
              `create function ${name}() returns trigger language plpgsql as $$ begin ${touch} return null; end $$`,
              `${trigger} execute function ${name}()`,
            ];
      for (const statement of statements) await sql.raw(statement).execute(db);
    }
  }
}
