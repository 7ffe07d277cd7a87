import { readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { type Business, businessFile, type Catalog } from '../../../domain/catalog/business-file';
import type { LocalizedText } from '../../../domain/language';
import { freeKey, slugOf } from '../../../domain/slug';
import { parseBusinessFile, readBusinessFile } from '../../platform/catalog/read-business-file';
import { parseYaml } from '../../platform/catalog/yaml-file';
import { readText } from '../../platform/read-text';
import { SetupError } from '../../platform/setup-error';
import { appendToList } from './append-to-list';
import type { Reporter } from './report';
import { type ImportedService, readServices, type ServiceOptions } from './service-rows';

export interface Destination {
  into: string;
  business?: string;
  dryRun?: boolean;
}

const DEFAULT_CATEGORY = 'Services';

function chooseBusiness({ businesses }: Catalog, { into, business: code }: Destination): Business {
  const [only, ...others] = businesses.filter((each) => each.code === (code ?? each.code));
  if (only && others.length === 0) return only;
  const codes = businesses.map((each) => each.code).join(', ');
  throw new SetupError(
    `Say which business in ${into} gets the services, with --business and one of: ${codes}.`,
  );
}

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
      return { key, name, description, ...kind, duration, buffer: buffer || undefined, price, callOutPrice };
    },
  );
  return { categories, services };
}

function replaceFile(file: string, text: string): void {
  const target = realpathSync(file);
  const written = readFileSync(target).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  writeFileSync(`${target}.partial`, written, { mode: statSync(target).mode });
  renameSync(`${target}.partial`, target);
}

/** Adds a price list's new services to the business file. Those that it has already stay as they are. */
export async function importServices(
  file: string,
  options: ServiceOptions & Destination,
  reporter: Reporter,
) {
  const { into } = options;
  const catalog = v.parse(businessFile, readBusinessFile(into).document);
  const business = chooseBusiness(catalog, options);
  const { services: all, notes } = await readServices(file, business.currency, options);

  const fresh = all.filter((service) => {
    const known = counterpartOf(service, all, business);
    const cents = service.price === undefined ? known?.price : Math.round(service.price * 100);
    if (known && (known.duration !== service.duration || known.price !== cents)) {
      notes.push(
        `${file}:${service.line}: ${into} has ${known.key} with another price or duration, and keeps its own.`,
      );
    }
    return !known;
  });
  const entries = entriesFor(fresh, business);

  let text = readText(into);
  for (const name of ['categories', 'services'] as const) {
    text = appendToList(
      parseYaml(into, text),
      ['businesses', catalog.businesses.indexOf(business), name],
      entries[name],
    );
  }
  parseBusinessFile(into, text);
  if (fresh.length > 0 && !options.dryRun) replaceFile(into, text);

  if (fresh.length > 0 && business.providers.every(({ services }) => services)) {
    notes.push(`${into}: No provider gives the new services yet. Add their keys to a provider's services.`);
  }
  for (const note of notes) reporter.note(note);
  return { added: entries.services, known: all.length - fresh.length };
}
