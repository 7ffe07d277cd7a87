import { createStore } from 'zustand/vanilla';
import { byKind, type Kind, kinds, noTracks, type Tracks } from './tracks';

export type Trouble = 'missing' | 'denied' | 'busy' | 'insecure';

interface DevicesState {
  tracks: Tracks;
  /** What the person wants, whether or not the device works. */
  isOn: Record<Kind, boolean>;
  trouble: Record<Kind, Trouble | null>;
  choices: Record<Kind, MediaDeviceInfo[]>;
  /** Device ids. Empty leaves it to the browser. */
  chosen: Record<Kind, string>;
  isOpening: boolean;
}

const wishes: Record<Kind, MediaTrackConstraints> = {
  audio: { echoCancellation: true, noiseSuppression: true },
  video: { width: 1280, height: 720, facingMode: 'user' },
};

/** A track that ends this soon after replacing another is not replaced in its turn, which could go on forever. */
const SHORT_LIFE = 3000;

function troubleOf(error: unknown): Trouble {
  if (!isSecureContext) return 'insecure';
  const { name } = error as Error;
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

/** The camera and the microphone. Every track is opened here, and none outlives `signal`. */
export function createDevices(signal: AbortSignal) {
  const store = createStore<DevicesState>(() => ({
    tracks: noTracks,
    isOn: byKind(() => true),
    trouble: byKind(() => null),
    choices: byKind(() => []),
    chosen: byKind(() => ''),
    isOpening: true,
  }));
  const { getState, setState } = store;
  const replacedAt = byKind(() => Number.NEGATIVE_INFINITY);
  let queue = Promise.resolve();

  const set = <Part extends Exclude<keyof DevicesState, 'isOpening'>>(
    part: Part,
    kind: Kind,
    value: DevicesState[Part][Kind],
  ) => setState((state) => ({ [part]: { ...state[part], [kind]: value } }));

  // A muted microphone stays open, so that it is back at once. A camera closes, so that its light goes out.
  const isNeeded = (kind: Kind) => !signal.aborted && (kind === 'audio' || getState().isOn.video);

  function release(kind: Kind) {
    getState().tracks[kind]?.stop();
    set('tracks', kind, null);
  }

  function replace(kind: Kind) {
    release(kind);
    if (performance.now() - replacedAt[kind] < SHORT_LIFE) return set('trouble', kind, 'busy');
    replacedAt[kind] = performance.now();
    void open([kind]);
  }

  function keep(track: MediaStreamTrack) {
    const kind = track.kind as Kind;
    // The browser may have been asking for permission since before they left.
    if (!isNeeded(kind)) return track.stop();
    track.addEventListener('ended', () => getState().tracks[kind] === track && replace(kind), { signal });
    set('tracks', kind, track);
    set('trouble', kind, null);
  }

  async function request(asked: readonly Kind[]): Promise<void> {
    const { tracks, chosen } = getState();
    const wanted = asked.filter((kind) => isNeeded(kind) && !tracks[kind]);
    const [first, second] = wanted;
    if (!first) return;

    const constraints = byKind(
      (kind) =>
        wanted.includes(kind) && {
          ...wishes[kind],
          deviceId: chosen[kind] ? { exact: chosen[kind] } : undefined,
        },
    );
    try {
      (await navigator.mediaDevices.getUserMedia(constraints)).getTracks().forEach(keep);
    } catch (error) {
      // Asking for both makes one prompt, but its failure does not say which is at fault.
      if (second) return request([first]).then(() => request([second]));
      const trouble = troubleOf(error);
      if (trouble !== 'missing' || !chosen[first]) return set('trouble', first, trouble);
      // The chosen one has been unplugged, and any other will do.
      set('chosen', first, '');
      return request(wanted);
    }
  }

  async function listChoices() {
    const all = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
    setState({
      choices: byKind((kind) => all.filter((each) => each.kind === `${kind}input` && each.deviceId)),
    });
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    setState({ isOpening: true });
    const turn = queue.then(work).then(listChoices);
    queue = turn;
    return turn.then(() => setState({ isOpening: queue !== turn }));
  }

  /** Opens whichever is needed and not open. It never fails: see `trouble`. */
  const open = (asked: readonly Kind[] = kinds) => inTurn(() => request(asked));

  return {
    store,
    open,

    start() {
      signal.addEventListener('abort', () => kinds.forEach(release));
      const onPlugged = () => open(kinds.filter((kind) => getState().trouble[kind] === 'missing'));
      navigator.mediaDevices?.addEventListener('devicechange', onPlugged, { signal });
      return open();
    },

    choose(kind: Kind, deviceId: string) {
      set('chosen', kind, deviceId);
      return inTurn(() => {
        // A phone cannot have two cameras open.
        release(kind);
        return request([kind]);
      });
    },

    turn(kind: Kind, isOn: boolean) {
      set('isOn', kind, isOn);
      if (isOn) void open([kind]);
      else if (kind === 'video') {
        release(kind);
        set('trouble', kind, null);
      }
    },
  };
}

export type Devices = ReturnType<typeof createDevices>;
