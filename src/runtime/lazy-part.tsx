import { type ComponentType, use } from 'react';
import { download, downloadAhead } from './downloads';

/**
 * A component whose code loads later. Unlike `React.lazy`, it can be fetched ahead, it renders at once
 * when it has been, and a failed download can be tried again.
 */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  function LazyPart(props: Props) {
    const Loaded = use(download(load, load));
    return <Loaded {...props} />;
  }
  return Object.assign(LazyPart, { preload: () => downloadAhead(load, load) });
}
