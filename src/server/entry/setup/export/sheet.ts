import type { Catalog } from '../../../../domain/catalog/business-file';
import type { Work } from '../../../platform/context/context';
import type { Sealer } from '../../../platform/sealer';
import type { Snapshot } from '../snapshot';
import type { Cell } from './cells';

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
