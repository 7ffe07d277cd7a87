// A browser's cameras and microphones, for tests of video.

/** Two fake cameras and some fake microphones, and a link between two tabs that stays on this machine. */
export const fakeDevices = [
  '--use-fake-device-for-media-stream=device-count=2,fps=10',
  '--use-fake-ui-for-media-stream',
  '--allow-loopback-in-peer-connection',
  '--disable-features=WebRtcHideLocalIpsWithMdns',
];

/** Keeps every track that a page opens in `opened`. While `faults` names an error for a kind, asking fails with it. */
export const watchDevices = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { opened: [], faults: {} });
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async ({ audio, video }) => {
      const fault = (audio && window.faults.audio) || (video && window.faults.video);
      if (fault) throw new DOMException('', fault);
      // Small pictures spare a busy machine.
      const stream = await open({ audio, video: video && { ...video, width: 320, height: 180 } });
      window.opened.push(...stream.getTracks());
      await window.permission;
      return stream;
    };
  });

export const setFaults = (page, faults) =>
  page.evaluate((given) => Object.assign(window, { faults: given }), faults);

/** The kinds of the tracks that are still open. */
export const openTracks = (page) =>
  page.evaluate(() =>
    window.opened
      .filter(({ readyState }) => readyState === 'live')
      .map(({ kind }) => kind)
      .sort(),
  );

/** As when a phone call takes the microphone. */
export const loseTrack = (page, kind: string) =>
  page.evaluate((wanted) => {
    const track = window.opened.findLast((each) => each.kind === wanted);
    track.stop();
    track.dispatchEvent(new Event('ended'));
  }, kind);
