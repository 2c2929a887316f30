// A pull request's events as GitLab keeps them: notes, state events and label events.

const SENTENCES = {
  ready: 'marked this merge request as **ready**',
  draft: 'marked this merge request as **draft**',
  push: 'added 1 commit\n\n<ul><li>0a1b2c3d - Change</li></ul>\n\n[Compare with previous version](/diffs)',
};
const VERDICTS = { approved: 'approved this merge request', changes_requested: 'requested changes', commented: 'left review comments' };
const REQUESTS = { requested: 'requested review from', unrequested: 'removed review request for' };

export const bare = (account) => account.replace(/\[bot\]$/, '');

/** Only people can be asked for a review. */
const isRequest = ({ kind, subject }) => kind in REQUESTS && subject && !subject.includes('/');

function notesOfReview({ verdict = 'commented', approves, dismissed }, nth) {
  const remark = approves ? { body: 'LGTM' } : { body: 'Why this way?', type: 'DiffNote' };
  // Half of the remarks are made singly, outside any review.
  if (verdict === 'commented' && !approves && nth % 2) return [remark];
  const withdrawal = dismissed && verdict === 'approved' ? [{ body: 'unapproved this merge request', system: true }] : [];
  return [remark, { body: VERDICTS[verdict], system: true }, ...withdrawal];
}

function notesOf(event, nth) {
  if (event.kind === 'review') return notesOfReview(event, nth);
  if (event.kind === 'comment') return [{ body: event.approves ? 'LGTM' : 'A remark' }];
  if (event.kind === 'system_note') return [{ body: event.text, system: true }];
  if (isRequest(event)) return [{ body: `${REQUESTS[event.kind]} @${bare(event.subject)}`, system: true }];
  return event.kind in SENTENCES ? [{ body: SENTENCES[event.kind], system: true }] : [];
}

const inOrder = (pull) => [...pull.events].sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
const numbered = (pull, items) => items.map((item, nth) => ({ id: pull.number * 100000 + nth, ...item }));

export function stateEvents(pull) {
  const isMerge = ({ at }) => pull.state === 'merged' && at >= pull.closed_at;
  const events = inOrder(pull)
    .filter((event) => ['closed', 'reopened'].includes(event.kind) && !isMerge(event))
    .map(({ kind, at, actor }) => ({ state: kind, at, actor }));
  if (pull.state !== 'open' && events.at(-1)?.state !== pull.state) {
    events.push({ state: pull.state, at: pull.closed_at, actor: pull.merged_by });
  }
  return numbered(pull, events);
}

export function labelEvents(pull) {
  const events = inOrder(pull).filter(({ kind }) => kind === 'labeled' || kind === 'unlabeled');
  return numbered(pull, events.map(({ kind, at, actor, label }) => ({ action: kind === 'labeled' ? 'add' : 'remove', at, actor, label })));
}

/** A server from before state events tells of closings here. */
export function notes(pull, withStates) {
  const told = inOrder(pull).flatMap((event, nth) => notesOf(event, nth).map((note) => ({ at: event.at, actor: event.actor, ...note })));
  const states = withStates ? stateEvents(pull).map(({ state, at, actor }) => ({ body: state, system: true, at, actor })) : [];
  return numbered(pull, inOrder({ events: [...told, ...states] }));
}

/** A reviewer stays one after reviewing. */
export function reviewers(pull) {
  const present = new Set();
  for (const { kind, subject } of inOrder(pull).filter(isRequest)) present[kind === 'requested' ? 'add' : 'delete'](subject);
  return [...present];
}

/** Where the archive has a count of files but no paths, names are made up. */
export function paths(repo, pull) {
  const made = Array.from({ length: pull.changed_files ?? 0 }, (_, nth) => `file${nth}.c`);
  return pull.paths ?? repo.commits.get(pull.merge_sha)?.paths ?? made;
}
