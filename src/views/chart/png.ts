import { promisify } from 'node:util';
import zlib from 'node:zlib';

const [deflate, gzip] = [promisify(zlib.deflate), promisify(zlib.gzip)];

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a channel, RGBA, and the only compression, filtering and order of rows that need no more said. */
const FORMAT = Buffer.from([8, 6, 0, 0, 0]);
const BYTES_A_PIXEL = 4;

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A gzip file ends with the CRC-32 of its contents, and their length. Node has `zlib.crc32` only from 20.15. */
const crc32 = async (bytes: Buffer) => (await gzip(bytes, { level: 0 })).subarray(-8).readUInt32LE();

async function chunk(type: string, ...parts: Buffer[]): Promise<Buffer> {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(await crc32(body))]);
}

/** Compresses off the main thread, which resvg's own `asPng` does not. */
export async function toPng({ width, height, pixels }: { width: number; height: number; pixels: Buffer }) {
  const stride = width * BYTES_A_PIXEL;
  // Each row opens with a zero, for "not filtered".
  const rows = Buffer.alloc((stride + 1) * height);
  for (let row = 0; row < height; row++) pixels.copy(rows, row * (stride + 1) + 1, row * stride, (row + 1) * stride);
  return Buffer.concat([
    SIGNATURE,
    await chunk('IHDR', bigEndian(width), bigEndian(height), FORMAT),
    await chunk('IDAT', await deflate(rows)),
    await chunk('IEND'),
  ]);
}
