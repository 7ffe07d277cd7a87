// The package's main export, for sites that bundle the elements themselves. Importing it defines the tags.
import { defineTags } from './tags';
import { importView } from './views';

if (typeof customElements !== 'undefined') defineTags({ defaultApi: location.origin, load: importView });
