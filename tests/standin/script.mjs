// Decides which request meets which fault.
import { madeUpSha } from './graph/ids.mjs';
import { FAULTS, PASSING_FAULTS } from './faults.mjs';

/** A number in [0, 1) that depends on its arguments alone. */
const draw = (...seed) => parseInt(madeUpSha(...seed).slice(0, 8), 16) / 2 ** 32;

function kindFor(rule) {
  const { kinds, seen, seed = 0, nth = 1, rate } = rule;
  const count = rule.count === undefined && rate === undefined ? 1 : rule.count ?? Infinity;
  if (seen < nth || seen >= nth + count) return undefined;
  if (rate === undefined) return kinds[(seen - nth) % kinds.length];
  return draw(seed, seen) < rate ? kinds[Math.floor(draw(seed, seen, 'kind') * kinds.length)] : undefined;
}

export class FaultScript {
  #rules = [];

  /** README.md lists a rule's keys. */
  add(rule) {
    const kinds = [rule.kind ?? PASSING_FAULTS].flat();
    const unknown = kinds.find((kind) => !Object.hasOwn(FAULTS, kind));
    if (unknown) throw new Error(`unknown fault "${unknown}"; use one of ${Object.keys(FAULTS).join(', ')}`);
    this.#rules.push({ ...rule, kinds, seen: 0 });
  }

  clear() {
    this.#rules = [];
  }

  /** Counts a request in every rule that it matches. Returns the first fault due, with its `kind`, or null. */
  next(operation, fullPulls, variables) {
    const matching = this.#rules.filter(
      (rule) =>
        (!rule.operation || rule.operation === operation) &&
        fullPulls > (rule.full_pulls_over ?? -1) &&
        (rule.variable === undefined || Object.values(variables).includes(rule.variable)),
    );
    for (const rule of matching) rule.seen += 1;
    const rule = matching.find(kindFor);
    return rule ? { ...FAULTS[kindFor(rule)](rule), kind: kindFor(rule) } : null;
  }
}
