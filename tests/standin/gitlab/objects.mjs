// The objects of the REST API.
import { madeUpSha } from '../graph/ids.mjs';
import { bare, notes, paths, reviewers } from './activity.mjs';

const GHOST = { id: 1, username: 'ghost1', name: 'Ghost User', bot: false };
const FORK_ID = 999;
const SUBJECTS = { subject_names: (number) => `(!${number})`, subject_backports: (number) => `backport !${number}` };
const LINES = {
  names: ({ number }, repo) => `See merge request ${repo.name}!${number}`,
  picked_from: ({ oid }) => `(cherry picked from commit ${oid})`,
  reverts: ({ oid }) => `This reverts commit ${oid}.`,
  co_author: ({ name }) => `Co-authored-by: ${name} <1-${name}@users.noreply.gitlab.com>`,
  co_author_by_name: ({ name }) => `Co-authored-by: ${name} <someone@example.com>`,
  assisted: ({ name }) => `Assisted-by: ${name}`,
};

export const time = (at) => at?.replace('Z', '.250Z') ?? null;

export class Objects {
  #users = new Map();
  #ids = new Map();

  constructor(world, settings) {
    Object.assign(this, { world, settings });
  }

  /** With `bot`, which most replies leave out. */
  fullUser(account) {
    if (!account) return GHOST;
    const key = this.world.accountKey(account);
    if (!this.#ids.has(key)) this.#ids.set(key, this.#ids.size + 2);
    const user = { id: this.#ids.get(key), username: bare(account), name: bare(account), bot: account.endsWith('[bot]') };
    this.#users.set(user.id, user);
    return user;
  }

  /** Those that some reply has shown. */
  knownUsers() {
    return [GHOST, ...this.#users.values()];
  }

  user(account) {
    const { id, username, name } = this.fullUser(account);
    return { id, username, name, state: 'active' };
  }

  projectId(repo) {
    return this.world.repositories.indexOf(repo) + 1;
  }

  project(repo) {
    return {
      id: this.projectId(repo),
      name: repo.name.split('/').at(-1),
      path_with_namespace: repo.name,
      web_url: `${this.settings.web_url}/${repo.name}`,
      created_at: '2010-01-01T00:00:00.000Z',
      default_branch: repo.defaultBranch,
      empty_repo: !repo.defaultBranch,
      archived: Boolean(repo.flags.archived),
      ...(repo.flags.fork && { forked_from_project: { id: FORK_ID } }),
    };
  }

  /** By turns a merge commit, one over a squash, a squash that was fast-forwarded, and a plain fast-forward. */
  static landing({ number, state, merge_sha: landed = null }) {
    const [head, squashed] = [madeUpSha('head', number), madeUpSha('squash', number)];
    const ways = [[head, landed, null], [head, landed, squashed], [head, null, landed], [landed, null, null]];
    const [sha, merge, squash] = state !== 'merged' ? [head, null, null] : ways[landed ? number % 4 : 3];
    return { sha, merge_commit_sha: merge, squash_commit_sha: squash };
  }

  mergeRequest(repo, pull) {
    const merged = pull.state === 'merged';
    const id = this.projectId(repo);
    return {
      id: id * 1000000 + pull.number,
      iid: pull.number,
      project_id: id,
      title: pull.title ?? '',
      state: pull.state === 'open' ? 'opened' : pull.state,
      draft: Boolean(pull.draft),
      created_at: time(pull.created_at),
      updated_at: time(pull.updated_at),
      merged_at: merged ? time(pull.closed_at) : null,
      closed_at: merged ? null : time(pull.closed_at),
      author: this.user(pull.author),
      merge_user: merged ? this.user(pull.merged_by) : null,
      assignees: [],
      reviewers: reviewers(pull).map((account) => this.user(account)),
      target_branch: pull.base,
      source_branch: pull.head ?? 'patch-1',
      target_project_id: id,
      source_project_id: pull.head ? id : FORK_ID,
      labels: pull.labels,
      milestone: pull.milestone ? this.milestone(repo.milestones.get(pull.milestone)) : null,
      user_notes_count: notes(pull).filter(({ system }) => !system).length,
      ...Objects.landing(pull),
      references: { short: `!${pull.number}`, full: `${repo.name}!${pull.number}` },
      web_url: `${this.settings.web_url}/${repo.name}/-/merge_requests/${pull.number}`,
    };
  }

  milestone({ number, title, due_at: due, closed_at: closed }) {
    return { id: number, iid: number, title, state: closed ? 'closed' : 'active', due_date: due?.slice(0, 10) ?? null };
  }

  note(repo, pull, { id, type = null, body, system = false, at, actor }) {
    const of = { noteable_type: 'MergeRequest', noteable_id: this.projectId(repo) * 1000000 + pull.number, noteable_iid: pull.number };
    return { id, type, body, author: this.user(actor), created_at: time(at), system, ...of };
  }

  event(repo, pull, { id, at, actor, label, ...rest }) {
    const of = { resource_type: 'MergeRequest', resource_id: this.projectId(repo) * 1000000 + pull.number };
    return { id, user: this.user(actor), created_at: time(at), ...of, ...rest, ...(rest.action && { label: label ? { name: label } : null }) };
  }

  /** All lines are in the first file. One of unknown size is too large to show. */
  diffs(repo, pull) {
    const sized = Number.isInteger(pull.additions);
    const hunk = `@@ -1 +1 @@\n ---\n${'+++\n'.repeat(pull.additions ?? 0)}${'---\n'.repeat(pull.deletions ?? 0)}`;
    return paths(repo, pull).map((path, nth) => ({
      old_path: path,
      new_path: path,
      diff: sized && nth === 0 ? hunk : '',
      too_large: !sized,
      collapsed: false,
    }));
  }

  /** An export has only marks, so a message is made up that says the same. */
  commit(repo, sha) {
    const { at = '1970-01-01T00:00:00Z', parents = [], marks = [], message } = repo.commits.get(sha) ?? {};
    const subject = marks.flatMap((mark) => SUBJECTS[mark.kind]?.(mark.number) ?? []);
    const lines = marks.flatMap((mark) => LINES[mark.kind]?.(mark, repo) ?? []);
    const made = [['Change', ...subject].join(' '), '', ...lines].join('\n');
    return { id: sha, parent_ids: parents, committed_date: at.replace('Z', '.000+00:00'), message: message ?? made };
  }
}
