// Tokens, faults, the log and the controls, in front of both APIs.
import { prepareChange } from '../changes.mjs';
import { Clock } from '../clock.mjs';
import { Objects } from './objects.mjs';
import { findRoute, paged } from './rest.mjs';

const DEFAULTS = {
  web_url: 'https://gitlab.com',
  token: 'standin-token',
  job_token: 'job-token',
  public: false,
  graphql: 'on',
  most_in_query: 100,
  most_counted: 10000,
  old: false,
  hidden_notes: 0,
  link_origin: undefined,
  users: [],
  delay_ms: 0,
  canned: {},
};
const ALLOWED = { all: ['nobody', 'job', 'user'], public: ['nobody', 'user'], job: ['job', 'user'], user: ['user'] };
const html = (status) => ({ status, headers: { 'content-type': 'text/html' }, body: `<html>${status}</html>` });

/** Each makes a faulty reply of the right one. Those that ask for a wait say so in `wait`. */
const FAULTS = {
  error_500: () => ({ status: 500, body: { message: '500 Internal Server Error' } }),
  error_502: () => html(502),
  error_503: () => html(503),
  dropped: () => ({ delivery: 'dropped' }),
  cut_connection: (reply) => ({ ...reply, delivery: 'cut_connection' }),
  throttled: (_, { wait = 0 }) => ({ status: 429, headers: { 'retry-after': wait, 'content-type': 'text/plain' }, body: 'Retry later\n', wait }),
  spent: (reply, { wait = 0 }, now) => ({ ...reply, headers: { ...reply.headers, 'ratelimit-remaining': 0, 'ratelimit-reset': now + wait }, wait }),
  expired: () => ({ status: 401, body: { error: 'invalid_token', error_description: 'Token is expired.' } }),
  forbidden: () => ({ status: 403, body: { message: '403 Forbidden' } }),
};
const PASSING = ['error_500', 'error_502', 'error_503', 'dropped', 'cut_connection', 'throttled'];

export class Api {
  #log = [];
  #rules = [];
  #changes = [];
  #failed = new Set();
  #quietUntil = 0;

  constructor(world, graph) {
    Object.assign(this, { world, graph, settings: { ...DEFAULTS }, clock: new Clock(world.asOf) });
    this.objects = new Objects(world, this.settings);
  }

  #identify({ headers }) {
    const token = headers['private-token'] ?? headers['job-token'] ?? headers.authorization?.replace(/^Bearer /, '');
    if (!token) return 'nobody';
    return { [this.settings.token]: 'user', [this.settings.job_token]: 'job' }[token];
  }

  /** A canned list is paged, and narrowed by `iids`, like any other. */
  #canned(scene, path) {
    const body = this.settings.canned[path];
    const iids = scene.url.searchParams.getAll('iids[]').map(Number);
    return Array.isArray(body) ? paged(scene, body.filter(({ iid }) => !iids.length || iids.includes(iid))) : body && { body };
  }

  #serve(request, url, route, path, text) {
    const caller = this.#identify(request);
    const scene = { world: this.world, objects: this.objects, settings: this.settings, url };
    if (!ALLOWED[route.who].includes(caller)) return { status: 401, body: { message: '401 Unauthorized' } };
    if (caller === 'nobody' && !this.settings.public) return { status: 404, body: { message: '404 Project Not Found' } };
    return route.name === 'graphql' ? this.graph.answer(scene, text) : (this.#canned(scene, path) ?? route.answer(scene));
  }

  /** A rule with a `share` spares the request that it has just failed, so that nobody need pause. */
  #chooseFault(name, key) {
    const spared = this.#failed.delete(key);
    for (const rule of this.#rules.filter(({ on }) => !on || on === name)) {
      rule.seen += 1;
      const due = rule.share ? !spared && rule.made < rule.seen * rule.share : rule.seen >= rule.nth && rule.made < (rule.count ?? Infinity);
      if (!due) continue;
      this.#failed.add(key);
      rule.made += 1;
      return { ...rule, kind: rule.kind ?? PASSING[rule.made % PASSING.length] };
    }
    return null;
  }

  answer(request, url, text, inFlight) {
    const path = url.pathname.replace(/^.*?\/api\/(v4\/)?/, '');
    const route = path === 'graphql' ? { name: 'graphql', who: 'public' } : findRoute(path);
    const fault = this.#chooseFault(route.name, request.url + text);
    const seconds = Math.floor(this.clock.millis() / 1000);
    const right = this.#serve(request, url, route, path, text);
    const reply = fault ? FAULTS[fault.kind](right, fault, seconds) : right;
    const early = this.clock.elapsed() < this.#quietUntil;
    this.#log.push({ name: route.name, url: request.url, status: reply.status ?? 200, fault: fault?.kind ?? null, invalid: Boolean(reply.invalid), early, in_flight: inFlight });
    if (reply.wait) this.#quietUntil = this.clock.elapsed() + reply.wait;
    for (const change of this.#changes.filter(({ on }) => on === route.name)) if (--change.after === 0) change.make();
    return { ...reply, headers: { 'content-type': 'application/json', ...reply.headers, date: new Date(seconds * 1000).toUTCString() } };
  }

  control(name, options) {
    const controls = {
      requests: () => this.#log.splice(0),
      fail: () => this.#rules.push({ nth: 1, count: 1, ...options, seen: 0, made: 0 }),
      configure: () => Object.assign(this.settings, options) && {},
      advance: () => this.clock.adjust({ advance: options.seconds }),
      change: () => (options.on ? this.#changes.push({ ...options, make: prepareChange(this, options) }) : prepareChange(this, options)()),
      reset: () => {
        [this.#log, this.#rules, this.#changes] = [[], [], []];
        Object.assign(this.settings, DEFAULTS);
      },
    };
    try {
      return { body: controls[name]() ?? {} };
    } catch (error) {
      return { status: 400, body: { message: error.message } };
    }
  }
}
