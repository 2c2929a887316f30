// The primary rate limit: so many points in each window.
import { stamp } from './clock.mjs';

export class Quota {
  #clock;
  #window;
  #endsAt = -Infinity;
  #used = 0;

  /** `points` null switches the limit off, as on Enterprise Server. */
  constructor(clock, { points, window }) {
    this.#clock = clock;
    this.#window = window;
    this.points = points;
  }

  /** Whole seconds until the window ends. Begins a new one when it has. */
  secondsLeft() {
    const now = this.#clock.elapsed();
    if (now < this.#endsAt) return Math.ceil(this.#endsAt - now);
    this.#endsAt = now + this.#window;
    this.#used = 0;
    return this.#window;
  }

  /** Takes `cost` points, unless none are left. */
  spend(cost) {
    this.secondsLeft();
    if (this.points !== null && this.#used >= this.points) return false;
    this.#used += cost;
    return true;
  }

  /** The fields of RateLimit, or null. A fault can give its own `wait` and `remaining`. */
  state({ wait = this.secondsLeft(), remaining } = {}) {
    if (this.points === null && remaining === undefined) return null;
    const limit = this.points ?? 5000;
    const left = remaining ?? Math.max(0, limit - this.#used);
    return { limit, remaining: left, used: limit - left, resetAt: stamp(this.#clock.millis() + wait * 1000) };
  }
}

export const quotaHeaders = (state) =>
  state && {
    'x-ratelimit-limit': state.limit,
    'x-ratelimit-remaining': state.remaining,
    'x-ratelimit-used': state.used,
    'x-ratelimit-reset': Date.parse(state.resetAt) / 1000,
    'x-ratelimit-resource': 'graphql',
  };
