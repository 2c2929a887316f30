// Labels and milestones.
import { utc } from '../clock.mjs';
import { madeUpSha, nodeId } from './ids.mjs';
import { connection, sortedConnection } from './paging.mjs';

export const label = (repo, name) => ({
  __typename: 'Label',
  id: () => nodeId('LA', repo.key, name),
  name,
  color: () => madeUpSha(name).slice(0, 6),
});

/** Every label that a pull request carries. */
export function labels(repo, args) {
  const names = repo.derived('labels', () => new Set([...repo.pulls.values()].flatMap((pull) => pull.labels)));
  return sortedConnection(names, args, { key: (name) => [name], wrap: (name) => label(repo, name) });
}

export function milestone(repo, title) {
  const record = repo.milestones.get(title);
  if (!record) return null;
  return {
    __typename: 'Milestone',
    id: nodeId('MI', repo.key, title),
    number: record.number,
    title,
    state: record.closed_at ? 'CLOSED' : 'OPEN',
    closed: Boolean(record.closed_at),
    dueOn: utc(record.due_at),
    closedAt: utc(record.closed_at),
  };
}

export function milestones(repo, args) {
  const all = [...repo.milestones.keys()].map((title) => milestone(repo, title));
  return connection(all.filter(({ state }) => args.states?.includes(state) ?? true), args);
}
