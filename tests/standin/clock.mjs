// The server's clock, and the one spelling of times used throughout.

/** Milliseconds since 1970 as GitHub writes them. Such texts sort in time order. */
export const stamp = (millis) => `${new Date(millis).toISOString().slice(0, 19)}Z`;

/** Any RFC 3339 time in the spelling of stamp(); null where there is none. */
export function utc(text) {
  if (!text) return null;
  return text.length === 20 && text[10] === 'T' && text[19] === 'Z' ? text : stamp(Date.parse(text));
}

/** Stands still unless told otherwise, so that a sync's time of data is the archive's. */
export class Clock {
  #millis;
  #runningSince = null;
  #skipped = 0;

  constructor(start) {
    this.#millis = start ? Date.parse(start) : Date.now();
  }

  /** The time that the Date header shows. */
  millis() {
    return this.#millis + (this.#runningSince === null ? 0 : performance.now() - this.#runningSince);
  }

  now() {
    return stamp(this.millis());
  }

  /** Real seconds plus those skipped by advance(). Waits are measured on this. */
  elapsed() {
    return performance.now() / 1000 + this.#skipped;
  }

  /** Moves the shown time one second on, without counting as a wait, and returns it. */
  tick() {
    this.#millis += 1000;
    return this.now();
  }

  adjust({ set, advance = 0, running = this.#runningSince !== null }) {
    this.#millis = (set ? Date.parse(utc(set)) : this.millis()) + advance * 1000;
    this.#runningSince = running ? performance.now() : null;
    this.#skipped += advance;
  }
}
