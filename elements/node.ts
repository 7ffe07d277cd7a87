// The main export under Node, where a framework imports it to render a page. The tags are defined in the
// registry of Lit's DOM shim, which the build puts in place of the browser's. No global is set.
import { defineTags } from './tags';

defineTags({
  defaultApi: '',
  load: () => Promise.reject(new Error('The elements show their screens only in a browser.')),
});
