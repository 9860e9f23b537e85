/** MessagePack without extension types. Integers are exact up to 2^53; map keys become strings. */

const MAX_DEPTH = 64;
const toBytes = new TextEncoder();
const toText = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

class Writer {
  bytes = new Uint8Array(256);
  length = 0;

  /** @param {number} count @returns {DataView} the next `count` bytes */
  claim(count) {
    if (this.length + count > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + count));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.length += count;
    return new DataView(this.bytes.buffer, this.length - count, count);
  }

  /** A type byte, then a big-endian integer. @param {number} type */
  head(type, width = 0, number = 0) {
    const space = this.claim(1 + width);
    space.setUint8(0, type);
    if (width === 1) space.setUint8(1, number);
    if (width === 2) space.setUint16(1, number);
    if (width === 4) space.setUint32(1, number);
    if (width === 8) space.setBigInt64(1, BigInt(number));
  }

  /** The 32-bit form's type byte follows the 16-bit one's. @param {number} type16 @param {number} size */
  longHead(type16, size) {
    if (size < 2 ** 16) this.head(type16, 2, size);
    else this.head(type16 + 1, 4, size);
  }

  /** @param {Uint8Array} bytes @param {number} type8 */
  run(bytes, type8) {
    if (type8 === 0xd9 && bytes.length < 32) this.head(0xa0 + bytes.length);
    else if (bytes.length < 256) this.head(type8, 1, bytes.length);
    else this.longHead(type8 + 1, bytes.length);
    const start = this.claim(bytes.length).byteOffset;
    this.bytes.set(bytes, start);
  }

  /** @param {number} number */
  number(number) {
    if (!Number.isSafeInteger(number)) {
      this.head(0xcb);
      this.claim(8).setFloat64(0, number);
    } else if (number >= -32 && number < 128) {
      this.head(number & 0xff);
    } else {
      const reach = number < 0 ? -2 * number - 1 : number;
      const step = [8, 16, 32, 64].findIndex((bits) => reach < 2 ** bits);
      this.head((number < 0 ? 0xd0 : 0xcc) + step, 2 ** step, number);
    }
  }

  /** @param {unknown} value */
  value(value) {
    if (value === null) this.head(0xc0);
    else if (typeof value === "boolean") this.head(value ? 0xc3 : 0xc2);
    else if (typeof value === "number") this.number(value);
    else if (typeof value === "string") this.run(toBytes.encode(value), 0xd9);
    else if (value instanceof Uint8Array) this.run(value, 0xc4);
    else if (Array.isArray(value)) {
      if (value.length < 16) this.head(0x90 + value.length);
      else this.longHead(0xdc, value.length);
      for (const item of value) this.value(item);
    } else if (typeof value === "object") {
      const entries = Object.entries(value).filter(([, item]) => item !== undefined);
      if (entries.length < 16) this.head(0x80 + entries.length);
      else this.longHead(0xde, entries.length);
      for (const item of entries.flat()) this.value(item);
    } else throw new TypeError(`msgpack has no ${typeof value}`);
  }
}

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** @param {number} count @returns {number} where the bytes start */
  take(count) {
    if (this.at + count > this.bytes.length) throw new RangeError("the data ends too soon");
    this.at += count;
    return this.at - count;
  }

  /** @param {number} width */
  integer(width, signed = false) {
    const { data } = this;
    const at = this.take(width);
    if (width === 1) return signed ? data.getInt8(at) : data.getUint8(at);
    if (width === 2) return signed ? data.getInt16(at) : data.getUint16(at);
    if (width === 4) return signed ? data.getInt32(at) : data.getUint32(at);
    return Number(signed ? data.getBigInt64(at) : data.getBigUint64(at));
  }

  /** @param {number} size */
  run(size) {
    return this.bytes.subarray(this.take(size), this.at);
  }

  /** @param {number} size @param {number} depth @returns {unknown[]} */
  array(size, depth) {
    if (depth >= MAX_DEPTH) throw new RangeError("the data nests too deeply");
    const items = [];
    while (items.length < size) items.push(this.value(depth + 1));
    return items;
  }

  /** @param {number} size @param {number} depth @returns {Record<string, unknown>} */
  map(size, depth) {
    const items = this.array(2 * size, depth);
    const map = Object.create(null); // a key may be a user's text, such as "__proto__"
    for (let at = 0; at < items.length; at += 2) map[String(items[at])] = items[at + 1];
    return map;
  }

  /** @param {number} depth @returns {unknown} */
  value(depth) {
    const type = this.integer(1);
    /** @param {number} first the type byte of the narrowest form */
    const sized = (first, narrowest = 1) => this.integer(narrowest << (type - first));
    if (type < 0x80) return type;
    if (type < 0x90) return this.map(type - 0x80, depth);
    if (type < 0xa0) return this.array(type - 0x90, depth);
    if (type < 0xc0) return toText.decode(this.run(type - 0xa0));
    if (type >= 0xe0) return type - 0x100;
    if (type >= 0xde) return this.map(sized(0xde, 2), depth);
    if (type >= 0xdc) return this.array(sized(0xdc, 2), depth);
    if (type >= 0xd9) return toText.decode(this.run(sized(0xd9)));
    if (type >= 0xd0 && type <= 0xd3) return this.integer(1 << (type - 0xd0), true);
    if (type >= 0xcc && type <= 0xcf) return sized(0xcc);
    if (type >= 0xc4 && type <= 0xc6) return this.run(sized(0xc4)).slice();
    if (type === 0xcb) return this.data.getFloat64(this.take(8));
    if (type === 0xca) return this.data.getFloat32(this.take(4));
    if (type === 0xc2 || type === 0xc3) return type === 0xc3;
    if (type === 0xc0) return null;
    throw new RangeError(`no value starts with byte ${type}`);
  }
}

/** Properties that are `undefined` are left out. @param {unknown} value */
export function encode(value) {
  const writer = new Writer();
  writer.value(value);
  return writer.bytes.slice(0, writer.length);
}

/** @param {Uint8Array} bytes exactly one value @returns {any} */
export function decode(bytes) {
  const reader = new Reader(bytes);
  const value = reader.value(0);
  if (reader.at < bytes.length) throw new RangeError("more data follows the value");
  return value;
}
