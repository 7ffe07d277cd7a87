// The package's main export, for sites that bundle the elements themselves. Importing it defines the tags.
import { defineTags } from './tags';

const apps = { client: () => import('./client'), picker: () => import('./picker') };

if (typeof customElements !== 'undefined') defineTags(location.origin, (app) => apps[app]());
