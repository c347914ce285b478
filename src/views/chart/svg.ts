/** Lengths are points on a phone's screen. */
export const WIDTH = 350;
export const MARGIN = 10;

export const PAPER = '#ffffff';
export const INK = '#1b1d21';
export const MUTED = '#53575e';

/** A piece of the chart, and where the next may start. */
export interface Block {
  svg: string;
  bottom: number;
}

export const tag = (name: string, attributes: Record<string, string | number>, content = '') => {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${pairs.join('')}>${content}</${name}>`;
};
