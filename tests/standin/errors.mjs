// GraphQL errors in GitHub's shape, which has `type` beside `message`.

export class ApiError extends Error {
  constructor(type, message, extensions) {
    super(message);
    this.type = type;
    this.extensions = extensions;
  }
}

export const notFound = (what) => new ApiError('NOT_FOUND', `Could not resolve to ${what}.`);

export const forbidden = () =>
  new ApiError('FORBIDDEN', 'Resource not accessible by integration', { saml_failure: false });

export const missingScope = () =>
  new ApiError(
    'INSUFFICIENT_SCOPES',
    "Your token has not been granted the required scopes to execute this query. A field of Team requires one of the following scopes: ['read:org'], but your token has only been granted the: ['repo'] scopes.",
  );

export const tooManyNodes = (nodes) =>
  new ApiError(
    'MAX_NODE_LIMIT_EXCEEDED',
    `This query requests up to ${nodes.toLocaleString('en-US')} possible nodes which exceeds the maximum limit of 500,000.`,
  );

export const pageTooLarge = (field, argument, size) =>
  new ApiError(
    'EXCESSIVE_PAGINATION',
    `Requesting ${size} records on the \`${field}\` connection exceeds the \`${argument}\` limit of 100 records.`,
  );

/** An ApiError or a GraphQLError as an element of a reply's `errors`. */
export function formatError(error) {
  const { type, extensions } = error.originalError ?? error;
  return {
    type,
    path: error.path,
    extensions: extensions && Object.keys(extensions).length ? extensions : undefined,
    locations: error.locations,
    message: error.message,
  };
}
