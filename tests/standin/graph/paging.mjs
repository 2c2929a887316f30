// Connections. As on GitHub a cursor holds the sort value, so an item whose value changes
// during a walk can be missed or seen twice.
import { ApiError } from '../errors.mjs';
import { decode, encode } from './ids.mjs';

function compareKeys(a, b) {
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0) return 0;
  return a[at] < b[at] ? -1 : 1;
}

const sign = (direction) => (direction === 'DESC' ? -1 : 1);

/** A copy of `items` in the order of key(item), an array. */
export function sorted(items, key, direction) {
  return [...items]
    .map((item) => [key(item), item])
    .sort(([a], [b]) => sign(direction) * compareKeys(a, b))
    .map(([, item]) => item);
}

/** How many items lie before a cursor, counting the cursor's own if `inclusive`. */
function position(items, cursor, inclusive, key, direction) {
  const value = decode(cursor);
  if (!value || (items.length && typeof value[0] !== typeof key(items[0], 0)[0])) {
    throw new ApiError('INVALID_CURSOR_ARGUMENTS', `\`${cursor}\` does not appear to be a valid cursor.`);
  }
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = sign(direction) * compareKeys(key(items[middle], middle), value);
    if (order < 0 || (order === 0 && inclusive)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * One page of `items`, which are already sorted by `key` in `direction`; without a key, cursors
 * hold positions. `wrap` turns an item into its node.
 */
export function connection(items, args, { key = (_, index) => [index], direction, wrap = (item) => item } = {}) {
  let start = args.after == null ? 0 : position(items, args.after, true, key, direction);
  let end = args.before == null ? items.length : position(items, args.before, false, key, direction);
  if (args.first) end = Math.min(end, start + args.first);
  if (args.last) start = Math.max(start, end - args.last);
  const page = items.slice(start, end);
  const cursor = (offset) => (page.length ? encode(key(page[offset], start + offset)) : null);
  return {
    totalCount: items.length,
    pageCount: page.length,
    nodes: () => page.map((item) => wrap(item)),
    edges: () => page.map((item, offset) => ({ cursor: cursor(offset), node: wrap(item) })),
    pageInfo: () => ({
      hasNextPage: end < items.length,
      hasPreviousPage: start > 0,
      startCursor: cursor(0),
      endCursor: cursor(page.length - 1),
    }),
  };
}

/** connection() over items in any order. */
export const sortedConnection = (items, args, options) =>
  connection(sorted(items, options.key, options.direction), args, options);
