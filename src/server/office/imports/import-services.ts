import * as v from 'valibot';
import { type Business, type BusinessFile, businessFile } from '../../../domain/catalog/business-file';
import type { Finding } from '../../../domain/findings';
import type { LocalizedText } from '../../../domain/language';
import { freeKey, slugOf } from '../../../domain/slug';
import { hasTaxRate } from '../../platform/catalog/cross-checks';
import { inFileWords } from '../../platform/catalog/file-wording';
import { appliedFile } from '../../platform/db/catalogs';
import { checkSettings, revise, Unsaved } from '../settings/revise';
import { refuseFile } from './cells';
import type { Destination, Importer, ImportJob } from './importer';
import { joinPrice } from './price-tags';
import { type ImportedService, readServices, type ServiceField, serviceLayout } from './service-rows';

const DEFAULT_CATEGORY = 'Services';

const isNamed = ({ name }: { name: LocalizedText }, wanted: string) =>
  (typeof name === 'string' ? [name] : Object.values(name)).some(
    (each) => each?.toLowerCase() === wanted.toLowerCase(),
  );

/** A name that comes in several lengths, such as a massage of 60 and of 90 minutes, is several services. */
function counterpartOf(service: ImportedService, all: ImportedService[], { services }: Business) {
  if (service.key) return services.find(({ key }) => key === service.key);
  const namesakes = services.filter((each) => isNamed(each, service.name));
  const isAlone = all.filter((each) => isNamed(each, service.name)).length === 1;
  return (
    namesakes.find(({ duration }) => duration === service.duration) ?? (isAlone ? namesakes[0] : undefined)
  );
}

function entriesFor(fresh: ImportedService[], business: Business) {
  const categories: { key: string; name: string }[] = [];
  function categoryKey(name: string): string {
    const all = [...business.categories, ...categories];
    const known = all.find((each) => isNamed(each, name) || each.key === slugOf(name));
    const key =
      known?.key ??
      freeKey(
        all.map(({ key }) => key),
        slugOf(name) || 'category',
      );
    if (!known) categories.push({ key, name });
    return key;
  }

  const taken = [...business.services, ...fresh.flatMap(({ key }) => (key ? [{ key }] : []))];
  const services = fresh.map(
    ({ name, description, category, addOn, duration, buffer, price, callOutPrice, ...row }) => {
      const slug = slugOf(name) || 'service';
      const key =
        row.key ??
        freeKey(
          taken.map(({ key }) => key),
          slug,
          `${slug}-${duration}`,
        );
      taken.push({ key });
      const kind = addOn ? { addOn } : { category: categoryKey(category || DEFAULT_CATEGORY) };
      const terms = {
        priceFrom: row.priceFrom,
        unit: row.unit,
        taxable: hasTaxRate(business) ? row.taxable : undefined,
      };
      return {
        key,
        name,
        description,
        ...kind,
        duration,
        buffer: buffer || undefined,
        price,
        callOutPrice,
        ...terms,
      };
    },
  );
  return { categories, services };
}

export type NewService = ReturnType<typeof entriesFor>['services'][number];

/** The entries that a business lacks. Services that it has already stay as they are. */
function entriesLacking(all: ImportedService[], business: Business) {
  return entriesFor(
    all.filter((service) => !counterpartOf(service, all, business)),
    business,
  );
}

/** Reads a price list, and says what it would add to a business. `into` names where that is kept. */
export async function planServices(job: ImportJob<ServiceField>, business: Business, into: string) {
  const all = await readServices(job, business.currency);
  for (const service of all) {
    const { line, name, category, duration, price, callOutPrice } = service;
    const tagOf = (dollars: number | undefined) =>
      dollars === undefined ? '' : joinPrice({ ...service, amount: dollars.toFixed(2) });
    job.show({
      name,
      category,
      duration: `${duration} min`,
      price: tagOf(price),
      callOutPrice: tagOf(callOutPrice),
    });
    const known = counterpartOf(service, all, business);
    const cents = price === undefined ? known?.price : Math.round(price * 100);
    if (known && (known.duration !== duration || known.price !== cents))
      job.note({ code: 'keepsOwn', line, values: { into, key: known.key, name } });
  }
  const untaxed = hasTaxRate(business) ? undefined : all.find(({ taxable }) => taxable);
  if (untaxed) job.note({ code: 'noTaxRate', line: untaxed.line });
  const entries = entriesLacking(all, business);
  const added = entries.services.length;
  if (added > 0 && business.providers.length > 0 && business.providers.every(({ services }) => services))
    job.note({ code: 'noProvider' });
  return {
    all,
    entries,
    counts: { added, known: all.length - added, leftOut: job.table.count - all.length },
  };
}

function refuseFindings(findings: Finding[]): never {
  return refuseFile(
    ...findings.map((finding) => ({
      code: 'settingsRefused' as const,
      finding,
      values: { reason: inFileWords(finding) },
    })),
  );
}

function withServices(file: BusinessFile, code: string, all: ImportedService[]): BusinessFile {
  const { businesses } = v.parse(businessFile, file);
  return {
    ...file,
    businesses: file.businesses.map((written, at) => {
      const business = businesses[at];
      if (business?.code !== code) return written;
      const { categories, services } = entriesLacking(all, business);
      return {
        ...written,
        categories: [...(written.categories ?? []), ...categories],
        // As it is stored, with no key for what is undefined.
        services: [...(written.services ?? []), ...JSON.parse(JSON.stringify(services))],
      };
    }),
  };
}

/** Adds a price list to the settings in force, as one revision. */
export const serviceImporter: Importer<
  ServiceField,
  Destination & { onAdded?(services: NewService[]): void }
> = {
  layout: serviceLayout,
  async run(job, { context, business, desk, onAdded }) {
    const { all, entries, counts } = await planServices(job, business, business.name);
    if (counts.added === 0) return counts;
    if (job.dryRun) {
      const file = await appliedFile(context);
      if (file)
        await checkSettings(context, context.db, withServices(file, business.code, all)).catch((error) => {
          if (error instanceof Unsaved) refuseFindings(error.findings);
          throw error;
        });
    } else {
      const saved = await revise({ ...context, staff: desk?.staff ?? { id: null } }, async ({ document }) =>
        withServices(document, business.code, all),
      );
      if (saved.outcome !== 'saved') refuseFindings(saved.findings);
    }
    onAdded?.(entries.services);
    return counts;
  },
};
