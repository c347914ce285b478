import { CHANCE_AXIS_WIDTH, type Curve, LOSS_AXIS_HEIGHT, Plot } from './plot.ts';
import { type Block, MARGIN, PAPER, tag, WIDTH } from './svg.ts';
import { axisLabel, paragraph } from './text.ts';

interface Pen {
  colour: string;
  width: number;
  dashes: string;
  marker: string;
}

/** Each is darker and thinner than the last, so that where lines run together all of them still show. */
const PENS: Pen[] = [
  { colour: '#e69f00', width: 6, dashes: 'none', marker: 'M-5.5,-5.5h11v11h-11z' },
  { colour: '#0072b2', width: 3, dashes: '8 4', marker: 'M-4,0a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z' },
  { colour: '#1b1d21', width: 1.25, dashes: 'none', marker: 'M-3,-3l6,6m0,-6l-6,6' },
];

const MOST_LABELS = 8;
const MOST_MARKERS = 12;
const HEIGHT = 160;
const KEY_WIDTH = 44;

/** Lines that would be drawn on the same pixels become one, with all their labels. */
function merged(lines: Curve[]): Curve[] {
  const byShape = new Map<string, Curve>();
  for (const { label, chances } of lines) {
    const shape = chances.map((chance) => chance.toFixed(3)).join();
    const twin = byShape.get(shape);
    byShape.set(shape, { label: twin ? `${twin.label} = ${label}` : label, chances });
  }
  return [...byShape.values()];
}

export const fitsOverlay = (lines: Curve[]) => lines.length <= MOST_LABELS && merged(lines).length <= PENS.length;

/** A few lines in one plot, with a key below. */
export function drawOverlay(lines: Curve[], count: number, top: number): Block {
  const left = MARGIN + CHANCE_AXIS_WIDTH;
  const box = { left, top: top + 14, width: WIDTH - left - MARGIN - 6, height: HEIGHT };
  const plot = new Plot(box, count, [0, 0.25, 0.5, 0.75, 1]);
  const markerStep = Math.ceil(count / MOST_MARKERS);
  let bottom = plot.y(0) + LOSS_AXIS_HEIGHT + 12;
  let svg = plot.grid() + plot.chanceAxis() + axisLabel('losses', left + box.width / 2, bottom, 'middle');
  bottom += 4;

  for (const [index, { label, chances }] of merged(lines).entries()) {
    const pen = PENS[index] as Pen;
    const markers = chances.map((chance, losses) =>
      losses % markerStep === 0 ? marker(pen, plot.x(losses), plot.y(chance)) : '',
    );
    svg += stroke(pen, plot.points(chances)) + markers.join('');

    const x = MARGIN + KEY_WIDTH + 8;
    const name = paragraph(label, { x, y: bottom + 4, width: WIDTH - MARGIN - x, size: 12 });
    const y = bottom + 12;
    svg += stroke(pen, `${MARGIN},${y} ${MARGIN + KEY_WIDTH},${y}`) + marker(pen, MARGIN + KEY_WIDTH / 2, y) + name.svg;
    bottom = name.bottom;
  }
  return { svg, bottom };
}

const stroke = ({ colour, width, dashes }: Pen, points: string) =>
  tag('polyline', {
    points,
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-dasharray': dashes,
    'stroke-linejoin': 'round',
  });

const marker = ({ colour, marker }: Pen, x: number, y: number) =>
  tag('path', { d: marker, transform: `translate(${x} ${y})`, fill: PAPER, stroke: colour, 'stroke-width': 1.6 });
