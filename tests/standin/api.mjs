// Answers requests to the API and keeps their log.
import { Clock } from './clock.mjs';
import { Engine } from './engine.mjs';
import { missingScope } from './errors.mjs';
import { FAULTS, httpError, refusal } from './faults.mjs';
import { Quota, quotaHeaders } from './quota.mjs';
import { answerRest, isRestPath } from './rest.mjs';
import { FaultScript } from './script.mjs';

const ENDPOINTS = ['/graphql', '/api/graphql', '/moved/graphql'];
const engine = new Engine();

function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

export class Api {
  log = [];
  faults = new FaultScript();
  settings = { token: null, teams: 'readable', points: 5000, window: 3600, whole_timelines: 10, broken_timelines: [], latency: 0 };
  #quota;
  #scheduled = [];
  #lastReply = { at: 0, wait: null };

  constructor(world, token) {
    this.world = world;
    this.clock = new Clock(world.asOf);
    this.configure({ token, points: this.settings.points });
  }

  configure(settings) {
    const unknown = Object.keys(settings).find((name) => !(name in this.settings));
    if (unknown) throw new Error(`unknown setting "${unknown}"`);
    Object.assign(this.settings, settings);
    if ('points' in settings || 'window' in settings) this.#quota = new Quota(this.clock, this.settings);
  }

  /** Calls `change` once `requests` more requests have been answered. */
  schedule(requests, change) {
    this.#scheduled.push({ requests, change });
  }

  clearLog() {
    this.log = [];
    this.#lastReply.wait = null;
  }

  /** The reply, for deliver(), to an HTTP request with this URL and body. `inFlight` counts it too. */
  answer(request, url, text, inFlight) {
    const body = parseObject(text);
    const entry = this.#record(request, url, body);
    const reply = this.#turnAway(request, url, body) ?? (request.method === 'GET' ? this.#get(url, entry) : this.#query(body, entry));
    const headers = {
      date: new Date(this.clock.millis()).toUTCString(),
      ...quotaHeaders(this.#quota.state(reply.quota)),
      ...reply.headers,
    };
    entry.in_flight = inFlight;
    entry.status = reply.status ?? 200;
    entry.fault = reply.kind ?? null;
    entry.errors = reply.body.errors?.map((error) => error.type ?? error.message) ?? [];
    entry.wait = reply.wait ?? null;
    entry.changes = this.#makeDueChanges();
    this.#lastReply = { at: this.clock.elapsed(), wait: entry.wait };
    return { ...reply, headers };
  }

  #record(request, url, body) {
    const { at, wait } = this.#lastReply;
    const waited = wait === null ? null : this.clock.elapsed() - at;
    const entry = {
      time: this.clock.now(),
      elapsed: this.clock.elapsed(),
      method: request.method,
      host: url.host,
      path: url.pathname,
      proxied: !request.url.startsWith('/'),
      authorization: request.headers.authorization ?? null,
      user_agent: request.headers['user-agent'] ?? null,
      operation: body?.operationName ?? null,
      variables: body?.variables ?? {},
      cost: 0,
      nodes: 0,
      full_pulls: 0,
      timelines: 0,
      unmodelled: [],
      waited,
      early: wait !== null && waited < wait,
    };
    this.log.push(entry);
    return entry;
  }

  #turnAway({ method, headers }, url, body) {
    if (!headers['user-agent']) {
      const text = 'Request forbidden by administrative rules. Please make sure your request has a User-Agent header.';
      return { status: 403, headers: { 'content-type': 'text/html; charset=utf-8' }, body: text };
    }
    const isRest = method === 'GET' && isRestPath(url.pathname);
    if (!isRest && (method !== 'POST' || !ENDPOINTS.includes(url.pathname))) return httpError(404, 'Not Found');
    if (!headers.authorization) return httpError(401, 'This endpoint requires you to be authenticated.');
    if (/^(?:bearer|token) (.+)$/i.exec(headers.authorization)?.[1] !== this.settings.token) return FAULTS.bad_token();
    return body || isRest ? null : httpError(400, 'Problems parsing JSON');
  }

  #get(url, entry) {
    entry.operation = 'REST';
    const fault = this.faults.next(entry.operation, 0, {});
    if (fault?.body !== undefined) return fault;
    const reply = answerRest(this.world, url);
    return { ...fault, ...reply };
  }

  #query(body, entry) {
    const plan = engine.plan(body);
    if (plan.errors) return refusal(...plan.errors);
    Object.assign(entry, { operation: plan.name ?? null, nodes: plan.nodes, full_pulls: plan.fullPulls });
    const fault = this.faults.next(plan.name, plan.fullPulls, entry.variables);
    if (fault?.body !== undefined) return fault;
    if (plan.readsTeams && this.settings.teams === 'scope') return refusal(missingScope());
    if (plan.readsEnterpriseTeams && this.settings.teams === 'organization') return refusal(missingScope());
    if (!this.#quota.spend(plan.cost)) return FAULTS.rate_limited({ wait: this.#quota.secondsLeft() });

    const quota = this.#quota.state(fault?.quota);
    const context = {
      world: this.world,
      settings: this.settings,
      rateLimit: quota && { ...quota, cost: plan.cost, nodeCount: plan.nodes },
      tamper: fault?.tamper,
      unmodelled: new Set(),
      timelines: [],
    };
    const reply = { ...fault, body: engine.run(plan, context) };
    Object.assign(entry, { cost: plan.cost, timelines: context.timelines.length, unmodelled: [...context.unmodelled] });
    const isBroken = context.timelines.some((number) => this.settings.broken_timelines.includes(number));
    return isBroken ? { ...FAULTS.timeout_200(), kind: 'broken_timeline' } : reply;
  }

  #makeDueChanges() {
    for (const item of this.#scheduled) item.requests -= 1;
    const due = this.#scheduled.filter(({ requests }) => requests === 0);
    this.#scheduled = this.#scheduled.filter(({ requests }) => requests > 0);
    return due.map(({ change }) => {
      try {
        return change();
      } catch (error) {
        return { error: error.message };
      }
    });
  }
}
