// Opaque identifiers: node ids, cursors and made-up object ids.
import { createHash } from 'node:crypto';

export const encode = (values) => Buffer.from(JSON.stringify(values)).toString('base64url');

/** The array that encode() was given, or null for any other text. */
export function decode(text) {
  try {
    const values = JSON.parse(Buffer.from(text, 'base64url').toString());
    return Array.isArray(values) ? values : null;
  } catch {
    return null;
  }
}

export const nodeId = (prefix, ...parts) => `${prefix}_${encode(parts)}`;

/** [prefix, ...parts] of a nodeId(). */
export function splitId(id) {
  const cut = id.indexOf('_');
  const parts = decode(id.slice(cut + 1));
  return parts ? [id.slice(0, cut), ...parts] : [];
}

export const madeUpSha = (...parts) => createHash('sha1').update(parts.join('\n')).digest('hex');
