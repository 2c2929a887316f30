// The tests' controls under /_control/, which README.md describes.
import { prepareChange } from './changes.mjs';
import { httpError } from './faults.mjs';

const ROUTES = {
  'GET requests': (api) => api.log,
  'DELETE requests': (api) => api.clearLog(),
  'POST faults': (api, rule) => api.faults.add(rule),
  'DELETE faults': (api) => api.faults.clear(),
  'POST settings': (api, settings) => api.configure(settings),
  'GET archive': (api) => api.world.records(api.clock.now()),
  'POST clock'(api, options) {
    api.clock.adjust(options);
    return { now: api.clock.now() };
  },
  'POST changes'(api, options) {
    const change = prepareChange(api, options);
    return options.after > 0 ? api.schedule(options.after, change) : change();
  },
};

/** The reply, for deliver(), to a request for the control `name`. */
export function control(api, method, name, text) {
  const route = ROUTES[`${method} ${name}`];
  if (!route) return httpError(404, `unknown control; use one of ${Object.keys(ROUTES).join(', ')}`);
  try {
    return { body: route(api, JSON.parse(text || '{}')) ?? {} };
  } catch (error) {
    return httpError(400, error.message);
  }
}
