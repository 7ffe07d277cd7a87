import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Context } from '../../../platform/context/context';
import { CSV_OPTIONS, written } from '../../../platform/csv-cells';
import { inSnapshot } from '../../../platform/db/snapshot';
import { SetupError } from '../../../platform/setup-error';
import { type SheetName, sheets } from './sheets';

export async function exportCsv(
  context: Context,
  name: SheetName,
  only: string | undefined,
  output: Writable,
) {
  const catalog = await context.catalogs.current();
  const codes = catalog.businesses.map(({ code }) => code);
  if (only && !codes.includes(only)) {
    throw new SetupError(`There is no business "${only}". Use one of: ${codes.join(', ')}.`);
  }

  await inSnapshot(context, (snapshot) => {
    const source = {
      ...snapshot,
      catalog,
      only,
      sealer: context.sealer,
      work: { ...context, db: snapshot.db },
    };
    async function* records() {
      yield sheets[name].header.split(',');
      for await (const cells of sheets[name].rows(source)) {
        yield cells.map(written);
      }
    }
    return pipeline(records, stringify(CSV_OPTIONS), output, { end: false });
  });
}
