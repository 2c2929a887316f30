// Things that happen on the server. Each takes ({world, repo, at}, options) and may return a result.
import { utc } from './clock.mjs';
import { madeUpSha } from './graph/ids.mjs';

function existing(map, key, what) {
  if (!map.has(key)) throw new Error(`there is no ${what} ${key}`);
  return map.get(key);
}

/** A change to one pull request, which must be in `state` if one is given. It moves updatedAt. */
const onPull = (state, change) => (scene, options) => {
  const pull = existing(scene.repo.pulls, options.number, 'pull request');
  if (state && pull.state !== state) throw new Error(`pull request ${pull.number} is ${pull.state}, not ${state}`);
  const { actor = 'maintainer' } = options;
  const at = utc(options.at) ?? scene.at;
  const log = (kind, fields) => void pull.events.push({ kind, at, actor, ...fields });
  const result = change({ repo: scene.repo, pull, at, actor, log }, options);
  if (options.touch !== false) pull.updated_at = scene.at;
  return result;
};

function addCommit({ repo, at }, { branch = repo.defaultBranch ?? 'main' }) {
  const tip = repo.branches.get(branch);
  const sha = madeUpSha(repo.key, branch, at, repo.commits.size);
  repo.add({ type: 'commit', sha, parents: tip ? [tip.sha] : [], at });
  repo.add({ type: 'branch', name: branch, sha, default: branch === (repo.defaultBranch ?? branch) });
  return { sha };
}

const CHANGES = {
  merge: onPull('open', ({ repo, pull, at, actor }) => {
    const { sha } = addCommit({ repo, at }, { branch: pull.base });
    Object.assign(pull, { state: 'merged', closed_at: at, merged_by: actor, merge_sha: sha });
    return { sha };
  }),
  close: onPull('open', ({ pull, at, log }) => {
    Object.assign(pull, { state: 'closed', closed_at: at });
    log('closed');
  }),
  reopen: onPull('closed', ({ pull, log }) => {
    const logged = pull.events.filter(({ kind }) => kind === 'closed' || kind === 'reopened').at(-1);
    if (logged?.kind !== 'closed') log('closed', { at: pull.closed_at, actor: null });
    Object.assign(pull, { state: 'open', closed_at: null });
    log('reopened');
  }),
  relabel: onPull(null, ({ pull, log }, { labels }) => {
    for (const label of pull.labels) if (!labels.includes(label)) log('unlabeled', { label });
    for (const label of labels) if (!pull.labels.includes(label)) log('labeled', { label });
    pull.labels = labels;
  }),
  review: onPull(null, ({ log }, { verdict = 'approved', approves, dismissed }) => log('review', { verdict, approves, dismissed })),
  event: onPull(null, ({ pull, log }, { event }) => {
    if (event.kind === 'ready' || event.kind === 'draft') pull.draft = event.kind === 'draft';
    log(event.kind, event);
  }),
  open({ repo, at }, { pull }) {
    const number = pull?.number ?? [...repo.pulls.keys()].reduce((a, b) => Math.max(a, b), 0) + 1;
    const defaults = { title: `Change ${number}`, author: 'contributor', state: 'open', created_at: at, updated_at: at };
    repo.add({ type: 'pull', number, ...defaults, ...pull });
    return { number };
  },
  delete({ repo }, { number }) {
    existing(repo.pulls, number, 'pull request');
    repo.pulls.delete(number);
  },
  rename_label({ repo }, { name, to }) {
    for (const pull of repo.pulls.values()) {
      pull.labels = pull.labels.map((label) => (label === name ? to : label));
      for (const event of pull.events) if (event.label === name) event.label = to;
    }
  },
  commit: addCommit,
  tag({ repo, at }, { name, sha = existing(repo.branches, repo.defaultBranch, 'branch').sha, form }) {
    repo.add({ type: 'tag', name, sha, at: form === 'lightweight' ? null : at, form });
    return { sha };
  },
  delete_tag({ repo }, { name }) {
    existing(repo.tags, name, 'tag');
    repo.tags.delete(name);
  },
  delete_team({ world }, { name }) {
    world.teams.delete(name.toLowerCase());
  },
  record({ world, repo }, { record }) {
    if (record.type === 'team') world.teams.set(record.name.toLowerCase(), record);
    else repo.add(record);
  },
  rename_user: ({ world }, { name, to }) => world.renameAccount(name, to),
  rename: ({ world, repo }, { to }) => world.rename(repo, to),
};

/** Checks a change's kind and repository, and returns a function that makes it. */
export function prepareChange({ world, clock }, options) {
  if (!Object.hasOwn(CHANGES, options.kind)) {
    throw new Error(`unknown change "${options.kind}"; use one of ${Object.keys(CHANGES).join(', ')}`);
  }
  const repo = options.repo ? world.find(options.repo) : world.repositories[0];
  if (!repo) throw new Error(`there is no repository ${options.repo}`);
  return () => {
    const result = CHANGES[options.kind]({ world, repo, at: clock.tick() }, options);
    repo.changed();
    // What happens at a report's as-of time has not happened, so the clock must move past it.
    clock.tick();
    return result ?? {};
  };
}
