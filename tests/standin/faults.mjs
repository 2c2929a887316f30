// Every way in which a request can fail. A fault takes its rule's options and returns either a
// reply ({status, headers, body}) or, with no body, what to do to the good reply:
//   tamper    replaces values while the query runs
//   delivery  how the bytes are sent (see delivery.mjs)
//   quota     what the rate limit shows
//   wait      the seconds that the client is asked to wait
import { ApiError, forbidden, formatError, missingScope, notFound, pageTooLarge, tooManyNodes } from './errors.mjs';

const SECONDARY = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
const WENT_WRONG = 'Something went wrong while executing your query. This may be the result of a timeout, or it could be a GitHub bug.';
const SSO_HEADER = { 'x-github-sso': 'required; url=https://github.com/orgs/example/sso?authorization_request=0' };

export const refusal = (...errors) => ({ body: { errors: errors.map(formatError) } });
export const httpError = (status, message) => ({
  status,
  body: { message, documentation_url: 'https://docs.github.com/graphql', status: String(status) },
});

const samlError = () =>
  new ApiError(
    'FORBIDDEN',
    'Resource protected by organization SAML enforcement. You must grant your Personal Access token access to this organization.',
    { saml_failure: true },
  );

const primary = (error) => ({ wait = 1, remaining = 0 }) => ({ body: { errors: [error] }, wait, quota: { wait, remaining } });

/** With `wait` null no retry-after is sent, and the documented minute applies. */
const secondary = (reply) => ({ wait = 1 }) => ({
  ...reply,
  headers: wait === null ? {} : { 'retry-after': wait },
  wait: wait ?? 60,
});

/** Replaces the first value of `field` ("Type.field"); of a list, the first element. */
function replaceOnce(field, replacement) {
  let done = false;
  return (name, value) => {
    if (done || name !== field || value?.length === 0) return value;
    done = true;
    return Array.isArray(value) ? [replacement, ...value.slice(1)] : replacement;
  };
}

/** Refuses the second half of the first list that the query meets. */
function runOutOfResources() {
  let done = false;
  return (name, value) => {
    if (done || !name.endsWith('.nodes') || !value?.length) return value;
    done = true;
    const error = new ApiError('RESOURCE_LIMITS_EXCEEDED', 'Resource limits for this query exceeded.');
    return value.map((node, index) => (index < value.length >> 1 ? node : error));
  };
}

const hideRepository = (error) => (name, value) => (name === 'Query.repository' || name === 'Query.node' ? error : value);

export const FAULTS = {
  rate_limited: primary({ type: 'RATE_LIMITED', message: 'API rate limit exceeded for user ID 1.' }),
  rate_limit: primary({ type: 'RATE_LIMIT', code: 'graphql_rate_limit', message: 'API rate limit already exceeded for user ID 1.' }),
  last_point: ({ wait = 1 }) => ({ wait, quota: { wait, remaining: 0 } }),
  secondary_200: secondary(refusal(new Error(SECONDARY))),
  secondary_403: secondary(httpError(403, SECONDARY)),
  secondary_429: secondary(httpError(429, SECONDARY)),

  timeout_200: () => ({ body: { data: null, errors: [{ message: WENT_WRONG }] } }),
  timeout_500: () => ({ status: 500, body: { data: null, errors: [{ message: WENT_WRONG }] } }),
  timeout_502: () => ({
    status: 502,
    headers: { 'content-type': 'text/html' },
    body: '<html>\r\n<head><title>502 Bad Gateway</title></head>\r\n<body><h1>502 Bad Gateway</h1></body>\r\n</html>\r\n',
  }),
  timeout_504: () => httpError(504, "We couldn't respond to your request in time. Sorry about that."),
  too_heavy: () => ({ tamper: runOutOfResources() }),

  cut_off: () => ({ delivery: 'cut_off' }),
  cut_connection: () => ({ delivery: 'cut_connection' }),
  dropped: () => ({ delivery: 'dropped' }),
  stalled: () => ({ delivery: 'stalled' }),
  endless: () => ({ delivery: 'endless' }),

  node_limit: () => refusal(tooManyNodes(1010100)),
  excessive_pagination: () => refusal(pageTooLarge('pullRequests', 'first', 250)),
  unknown_field: ({ field = 'PullRequest.isDraft' }) => {
    const [typeName, fieldName] = field.split('.');
    const message = `Field '${fieldName}' doesn't exist on type '${typeName}'`;
    return refusal(new ApiError(undefined, message, { code: 'undefinedField', typeName, fieldName }));
  },

  insufficient_scopes: () => refusal(missingScope()),
  forbidden: ({ field = 'PullRequestTimelineItemsConnection.nodes' }) => ({ tamper: replaceOnce(field, forbidden()) }),
  null: ({ field = 'PullRequest.reviews' }) => ({ tamper: replaceOnce(field, null) }),
  saml: () => ({ headers: SSO_HEADER, tamper: hideRepository(samlError()) }),
  saml_node: ({ field = 'PullRequestTimelineItemsConnection.nodes' }) => ({
    headers: SSO_HEADER,
    tamper: replaceOnce(field, samlError()),
  }),
  not_found: () => ({ tamper: hideRepository(notFound('a Repository')) }),
  bad_token: () => httpError(401, 'Bad credentials'),

  redirect: ({ status = 307, location = '/moved/graphql' }) => ({ ...httpError(status, 'Moved'), headers: { location } }),
  reply: ({ status, headers, body = '', wait }) => ({ status, headers, body, wait }),
};

/** The faults after which a patient client still gets all the data. */
export const PASSING_FAULTS = [
  'rate_limited', 'rate_limit', 'secondary_200', 'secondary_403', 'secondary_429',
  'timeout_200', 'timeout_500', 'timeout_502', 'timeout_504', 'too_heavy',
  'cut_off', 'cut_connection', 'dropped',
];
