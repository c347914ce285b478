import { tag } from './svg.ts';
import { axisLabel } from './text.ts';

export interface Curve {
  label: string;
  /** From 0 to 1, after no loss, one loss, and so on to the last creature. */
  chances: number[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Room for the labels left of and below a plot. */
export const CHANCE_AXIS_WIDTH = 39;
export const LOSS_AXIS_HEIGHT = 17;

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200];
const ROOM_PER_TICK = 14;
const ROOM_PER_DIGIT = 7;

/** A rectangle in which losses run across and chances run up. */
export class Plot {
  constructor(
    private readonly box: Box,
    private readonly count: number,
    private readonly levels: number[],
  ) {}

  x(losses: number): number {
    return this.box.left + (this.box.width * losses) / (this.count - 1);
  }

  y(chance: number): number {
    return this.box.top + this.box.height * (1 - chance);
  }

  points(chances: number[]): string {
    return chances.map((chance, losses) => `${this.x(losses).toFixed(1)},${this.y(chance).toFixed(1)}`).join(' ');
  }

  /** With the losses labelled below it. */
  grid(): string {
    const rule = (x1: number, y1: number, x2: number, y2: number) =>
      tag('line', { x1, y1, x2, y2, stroke: '#d9dce1', 'stroke-width': 0.75 });
    return [
      ...this.levels.map((chance) => rule(this.x(0), this.y(chance), this.x(this.count - 1), this.y(chance))),
      ...this.ticks().flatMap((losses) => [
        rule(this.x(losses), this.y(0), this.x(losses), this.y(1)),
        axisLabel(losses, this.x(losses), this.y(0) + LOSS_AXIS_HEIGHT - 2, 'middle'),
      ]),
    ].join('');
  }

  chanceAxis(): string {
    return this.levels.map((level) => axisLabel(`${level * 100}%`, this.x(0) - 10, this.y(level) + 4, 'end')).join('');
  }

  private ticks(): number[] {
    const last = this.count - 1;
    const room = ROOM_PER_TICK + ROOM_PER_DIGIT * String(last).length;
    const step = STEPS.find((losses) => this.x(losses) - this.x(0) >= room) ?? last;
    return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
  }
}
