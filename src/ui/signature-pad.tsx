import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import Pad from 'signature_pad';
import { styled } from '../../styles/stitches';

export type Strokes = [x: number, y: number][][];

/** The space that strokes are measured in, whatever size they are shown at. */
interface Box {
  width: number;
  height: number;
}

const INK = '#171b20';

// Dark ink on white in either theme, as it will be printed.
const paper = {
  display: 'block',
  width: '100%',
  border: '1px solid $edge',
  borderRadius: '$control',
  background: '#fff',
  color: INK,
  forcedColorAdjust: 'none',
} as const;

const Canvas = styled('canvas', {
  ...paper,
  backgroundImage: 'linear-gradient(#c9ced4 0 0)',
  backgroundPosition: '50% 78%',
  backgroundSize: '88% 1px',
  backgroundRepeat: 'no-repeat',
  cursor: 'crosshair',
});

const Drawing = styled('svg', {
  ...paper,
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 3,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
});

interface SignatureProps {
  readonly label: string;
  readonly box: Box;
  readonly strokes: Strokes;
}

/** Resizing a canvas wipes it, so the strokes are the truth, and are drawn afresh at each size. */
export function SignaturePad({
  label,
  box,
  strokes,
  onChange,
}: SignatureProps & { onChange(strokes: Strokes): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<Pad>(undefined);

  const redraw = useEffectEvent((shown: Strokes = strokes) => {
    const surface = canvas.current;
    if (!surface || !pad.current) return;
    const scale = surface.offsetWidth / box.width;
    surface.width = surface.offsetWidth * devicePixelRatio;
    surface.height = box.height * scale * devicePixelRatio;
    surface.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
    const { penColor, dotSize, minWidth, maxWidth, velocityFilterWeight, compositeOperation } = pad.current;
    const pen = { penColor, dotSize, minWidth, maxWidth, velocityFilterWeight, compositeOperation };
    pad.current.fromData(
      shown.map((points) => ({
        ...pen,
        // The pad draws up to the last point but one.
        points: [...points, ...points.slice(-1)].map(([x, y], index) => ({
          x: x * scale,
          y: y * scale,
          time: index * 16,
          pressure: 0.5,
        })),
      })),
    );
  });

  const addStroke = useEffectEvent(() => {
    const scale = box.width / (canvas.current?.offsetWidth || box.width);
    const within = (value: number, most: number) =>
      Math.round(Math.min(Math.max(value * scale, 0), most) * 10) / 10;
    const points = pad.current?.toData().at(-1)?.points ?? [];
    onChange([...strokes, points.map(({ x, y }) => [within(x, box.width), within(y, box.height)])]);
  });

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const created = new Pad(canvas.current, {
      penColor: INK,
      minWidth: 1.1,
      maxWidth: 1.8,
      minDistance: 3,
      throttle: 0,
    });
    pad.current = created;
    created.addEventListener('endStroke', () => addStroke());
    const observer = new ResizeObserver(() => redraw());
    observer.observe(canvas.current);
    return () => {
      observer.disconnect();
      created.off();
    };
  }, []);

  useLayoutEffect(() => redraw(strokes), [strokes]);

  return (
    <Canvas
      ref={canvas}
      part="signature"
      role="img"
      aria-label={label}
      style={{ aspectRatio: box.width / box.height }}
    />
  );
}

export function SignatureDrawing({ label, box, strokes }: SignatureProps) {
  return (
    <Drawing role="img" aria-label={label} viewBox={`0 0 ${box.width} ${box.height}`}>
      <path d={strokes.map((points) => `M${points.join('L')}h0`).join('')} />
    </Drawing>
  );
}
