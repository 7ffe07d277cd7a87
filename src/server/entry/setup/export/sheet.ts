import type { Catalog } from '../../../../domain/catalog/business-file';
import type { Work } from '../../../platform/context/context';
import type { Cell } from '../../../platform/csv-cells';
import type { Snapshot } from '../../../platform/db/snapshot';
import type { Sealer } from '../../../platform/sealer';

interface Source extends Snapshot {
  catalog: Catalog;
  sealer: Sealer;
  /** Reads from the same snapshot, for what only the server's own rules can work out. */
  work: Work;
  /** The code of the one business that is wanted. */
  only: string | undefined;
}

export interface Sheet {
  header: string;
  rows(source: Source): AsyncGenerator<Cell[]>;
}
