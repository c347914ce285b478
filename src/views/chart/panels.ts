import { CHANCE_AXIS_WIDTH, type Curve, LOSS_AXIS_HEIGHT, Plot } from './plot.ts';
import { type Block, MARGIN, tag, WIDTH } from './svg.ts';
import { paragraph } from './text.ts';

const ROOMY = { columns: 2, height: 52, size: 12 };
const DENSE = { columns: 3, height: 36, size: 10.5 };
const MOST_ROOMY = 8;
const GAP = 14;
const COLOUR = '#0072b2';

/** A small plot for each line, all to one scale. */
export function drawPanels(lines: Curve[], count: number, top: number): Block {
  const { columns, height, size } = lines.length > MOST_ROOMY ? DENSE : ROOMY;
  const firstLeft = MARGIN + CHANCE_AXIS_WIDTH;
  const pitch = (WIDTH - MARGIN - firstLeft + GAP) / columns;
  const width = pitch - GAP;
  let svg = '';
  let bottom = top;

  for (let start = 0; start < lines.length; start += columns) {
    const row = lines.slice(start, start + columns).map(({ label, chances }, column) => {
      const left = firstLeft + column * pitch;
      return { left, chances, name: paragraph(label, { x: left, y: bottom + 10, width: width + GAP / 2, size }) };
    });
    const namesBottom = Math.max(...row.map(({ name }) => name.bottom));
    const plotTop = namesBottom + 5;
    for (const { left, chances, name } of row) {
      const plot = new Plot({ left, top: plotTop, width, height }, count, [0, 0.5, 1]);
      svg += tag('g', { transform: `translate(0 ${namesBottom - name.bottom})` }, name.svg);
      svg += plot.grid() + (left === firstLeft ? plot.chanceAxis() : '') + area(plot, chances);
    }
    bottom = plotTop + height + LOSS_AXIS_HEIGHT;
  }
  return { svg, bottom };
}

function area(plot: Plot, chances: number[]): string {
  const points = plot.points(chances);
  const floor = `${plot.x(chances.length - 1)},${plot.y(0)} ${plot.x(0)},${plot.y(0)}`;
  return (
    tag('polygon', { points: `${points} ${floor}`, fill: COLOUR, 'fill-opacity': 0.2 }) +
    tag('polyline', { points, fill: 'none', stroke: COLOUR, 'stroke-width': 2, 'stroke-linejoin': 'round' })
  );
}
