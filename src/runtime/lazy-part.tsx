import { type ComponentType, use } from 'react';
import { download } from './downloads';

/**
 * A component whose code loads later. Unlike `React.lazy`, it can be fetched ahead, it renders at once
 * when it has been, and a failed download can be tried again.
 */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async () => {
    Loaded = await load();
  };
  function LazyPart(props: Props) {
    if (!Loaded) use(download(load, preload));
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(LazyPart, { preload });
}
