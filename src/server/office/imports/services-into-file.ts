import { readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import type { Business } from '../../../domain/catalog/business-file';
import { parseBusinessFile } from '../../platform/catalog/read-business-file';
import { parseYaml } from '../../platform/catalog/yaml-file';
import { readText } from '../../platform/read-text';
import { appendToList } from './append-to-list';
import { type NewService, planServices } from './import-services';
import type { Importer } from './importer';
import { type ServiceField, serviceLayout } from './service-rows';

interface IntoFile {
  into: string;
  business: Business;
  /** The business's place in the file's list. */
  at: number;
  onAdded(services: NewService[]): void;
}

function replaceFile(file: string, text: string): void {
  const target = realpathSync(file);
  const written = readFileSync(target).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  writeFileSync(`${target}.partial`, written, { mode: statSync(target).mode });
  renameSync(`${target}.partial`, target);
}

/** Adds a price list to the text of a business file. */
export const serviceFileImporter: Importer<ServiceField, IntoFile> = {
  layout: serviceLayout,
  async run(job, { into, business, at, onAdded }) {
    const { entries, counts } = await planServices(job, business, into);
    let text = readText(into);
    for (const name of ['categories', 'services'] as const)
      text = appendToList(parseYaml(into, text), ['businesses', at, name], entries[name]);
    parseBusinessFile(into, text);
    if (counts.added > 0 && !job.dryRun) replaceFile(into, text);
    onAdded(entries.services);
    return counts;
  },
};
