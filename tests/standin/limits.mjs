// Weighs a query before it runs: page sizes, the node limit and the cost in points.
import {
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  Kind,
} from 'graphql';
import { ApiError, pageTooLarge, tooManyNodes } from './errors.mjs';

const MAX_PAGE = 100;
const MAX_NODES = 500000;
const HEAVY_LISTS = new Set(['timelineItems', 'reviews', 'commits']);

const sum = (map) => [...map.values()].reduce((total, value) => total + value, 0);

/** The fields that a selection set selects, through fragments, each with the type it is on. */
function* selectedFields(query, selectionSet, type) {
  for (const node of selectionSet.selections) {
    if (getDirectiveValues(GraphQLSkipDirective, node, query.variables)?.if === true) continue;
    if (getDirectiveValues(GraphQLIncludeDirective, node, query.variables)?.if === false) continue;
    if (node.kind === Kind.FIELD) {
      yield [node, type];
      continue;
    }
    const fragment = node.kind === Kind.FRAGMENT_SPREAD ? query.fragments.get(node.name.value) : node;
    const condition = fragment.typeCondition && query.schema.getType(fragment.typeCondition.name.value);
    yield* selectedFields(query, fragment.selectionSet, condition ?? type);
  }
}

/** A connection's page size, or null if only its counts are asked for. Throws if it is not allowed. */
function pageSize(query, node, type, { first, last }) {
  const name = node.name.value;
  const size = first ?? last ?? null;
  const argument = first == null ? 'last' : 'first';
  if (first != null && last != null) {
    throw new ApiError('INVALID_PAGINATION', `Passing both \`first\` and \`last\` to paginate the \`${name}\` connection is not supported.`);
  }
  if (size > MAX_PAGE) throw pageTooLarge(name, argument, size);
  if (size !== null && size < 1) {
    throw new ApiError('INVALID_PAGINATION', `\`${argument}\` on the \`${name}\` connection cannot be less than 1.`);
  }
  const isList = ([field]) => ['nodes', 'edges'].includes(field.name.value);
  if (size === null && [...selectedFields(query, node.selectionSet, type)].some(isList)) {
    throw new ApiError('MISSING_PAGINATION_BOUNDARIES', `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`);
  }
  return size;
}

// The tallies are keyed by response path, so a field that two fragments select counts once.
function walk(query, tally, selectionSet, parentType, parentPath, parents) {
  for (const [node, owner] of selectedFields(query, selectionSet, parentType)) {
    const name = node.name.value;
    if (!node.selectionSet || name.startsWith('__')) continue;
    const field = owner.getFields()[name];
    const type = getNamedType(field.type);
    const args = getArgumentValues(field, node, query.variables);
    const path = `${parentPath}.${node.alias?.value ?? name}`;
    const size = type.name.endsWith('Connection') ? pageSize(query, node, type, args) : null;
    if (args.ids?.length > MAX_PAGE) {
      throw new ApiError('ARGUMENT_LIMIT', `You may not provide more than 100 node ids; you provided ${args.ids.length}.`);
    }
    if (size !== null) {
      tally.lookups.set(path, parents);
      tally.nodes.set(path, parents * size);
      if (owner.name === 'PullRequest' && HEAVY_LISTS.has(name) && size > 1) tally.fullPulls.set(parentPath, parents);
    }
    walk(query, tally, node.selectionSet, type, path, parents * (size ?? args.ids?.length ?? 1));
  }
}

/**
 * Returns {nodes, cost, fullPulls} for {schema, operation, fragments, variables}, or throws an
 * ApiError. A pull request is full if more than one of its reviews, commits or timeline items is listed.
 */
export function weigh(query) {
  const tally = { lookups: new Map(), nodes: new Map(), fullPulls: new Map() };
  walk(query, tally, query.operation.selectionSet, query.schema.getQueryType(), '', 1);
  const nodes = sum(tally.nodes);
  if (nodes > MAX_NODES) throw tooManyNodes(nodes);
  return { nodes, cost: Math.max(1, Math.round(sum(tally.lookups) / 100)), fullPulls: sum(tally.fullPulls) };
}
