// Commits, their history and comparisons.
import { utc } from '../clock.mjs';
import { authors, message } from './contents.mjs';
import { nodeId } from './ids.mjs';
import { connection } from './paging.mjs';

/** The known commits that `sha` reaches, in the order of `git log`: newest of the frontier first. */
export function ancestry(repo, sha) {
  const seen = new Set();
  const frontier = [];
  const reach = (next) => {
    const record = repo.commits.get(next);
    if (!record || seen.has(record)) return;
    seen.add(record);
    let at = frontier.length;
    while (at > 0 && frontier[at - 1].at >= record.at) at -= 1;
    frontier.splice(at, 0, record);
  };
  const order = [];
  reach(sha);
  while (frontier.length) {
    order.push(frontier.pop());
    order.at(-1).parents.forEach(reach);
  }
  return order;
}

function history(repo, sha, args) {
  const [since, until] = [utc(args.since), utc(args.until)];
  const within = ({ at }) => (!since || at >= since) && (!until || at <= until);
  const records = repo.derived(`history ${sha} ${since} ${until}`, () => ancestry(repo, sha).filter(within));
  return connection(records, args, { wrap: (record) => commit(repo, record.sha) });
}

/** The commit `sha`. One that the archive only names has no parents and is dated `otherwiseAt`. */
export function commit(repo, sha, otherwiseAt = '1970-01-01T00:00:00Z') {
  if (!sha) return null;
  const record = repo.commits.get(sha);
  const date = record?.at ?? otherwiseAt;
  return {
    __typename: 'Commit',
    id: () => nodeId('C', repo.key, sha),
    oid: sha,
    abbreviatedOid: sha.slice(0, 7),
    authoredDate: date,
    committedDate: date,
    author: { date },
    committer: { date },
    message: () => message(record),
    authors: (args) => authors(repo, record, args),
    parents: (args) => connection(record?.parents ?? [], args, { wrap: (parent) => commit(repo, parent) }),
    history: (args) => history(repo, sha, args),
  };
}

/** The commits that `sha` reaches and `other` does not, oldest first. */
function beyond(repo, sha, other) {
  return repo.derived(`beyond ${sha} ${other}`, () => {
    const shared = new Set(ancestry(repo, other));
    return ancestry(repo, sha).filter((record) => !shared.has(record)).reverse();
  });
}

export function comparison(repo, base, head) {
  const ahead = beyond(repo, head, base);
  const behindBy = beyond(repo, base, head).length;
  const statuses = ahead.length ? ['AHEAD', 'DIVERGED'] : ['IDENTICAL', 'BEHIND'];
  return {
    id: nodeId('CMP', repo.key, base, head),
    status: statuses[behindBy ? 1 : 0],
    aheadBy: ahead.length,
    behindBy,
    baseTarget: commit(repo, base),
    headTarget: commit(repo, head),
    commits: (args) => connection(ahead, args, { wrap: (record) => commit(repo, record.sha) }),
  };
}
