// The GraphQL API. Queries are validated and executed against a schema, GitLab's own where that is given.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { buildClientSchema, buildSchema, execute, parse, validate } from 'graphql';
import { notes, paths, reviewers } from './activity.mjs';

const MOST_CHARACTERS = 10000;

function connection(items, { first = 100 } = {}, wrap = (item) => item) {
  const size = Math.min(first, 100);
  return { pageInfo: { hasNextPage: items.length > size }, nodes: () => items.slice(0, size).map(wrap) };
}

const userNode = (user) => ({ ...user, id: `gid://gitlab/User/${user.id}` });

function mergeRequest({ objects, settings }, repo, pull) {
  const user = (account) => userNode(objects.fullUser(account));
  const note = ({ id, type = 'Note', body, system = false, at, actor }) => ({ id: `gid://gitlab/${type}/${id}`, body, system, createdAt: at, author: user(actor) });
  const own = objects.mergeRequest(repo, pull);
  const same = Object.entries(own).map(([key, value]) => [key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()), value]);
  return {
    ...Object.fromEntries(same),
    id: `gid://gitlab/MergeRequest/${own.id}`,
    diffHeadSha: own.sha,
    author: user(pull.author),
    mergeUser: own.merge_user && user(pull.merged_by),
    reviewers: () => connection(reviewers(pull), {}, user),
    labels: () => connection(pull.labels, {}, (title) => ({ title })),
    diffStats: () => paths(repo, pull).map((path) => ({ path })),
    diffStatsSummary: { additions: pull.additions ?? 0, deletions: pull.deletions ?? 0, fileCount: pull.changed_files ?? 0 },
    notes: (args) => connection(notes(pull, settings.old), args, note),
  };
}

function root(scene) {
  return {
    users: ({ usernames, ...args }) => connection(scene.objects.knownUsers().filter(({ username }) => usernames.includes(username)), args, userNode),
    project({ fullPath }) {
      const repo = scene.world.find(fullPath);
      // What may not be seen is null, with no error.
      if (!repo || scene.settings.graphql === 'blind') return null;
      return {
        mergeRequests({ iids, ...args }) {
          const pulls = iids ? iids.flatMap((iid) => repo.pulls.get(Number(iid)) ?? []) : [...repo.pulls.values()];
          if (pulls.length > scene.settings.most_in_query) throw new Error('Timeout on MergeRequest.notes');
          return connection(pulls, args, (pull) => mergeRequest(scene, repo, pull));
        },
      };
    },
  };
}

export class Graph {
  #schema;
  #checked = new Map();

  /** `path` is that of a gzipped introspection result, or undefined. */
  constructor(path) {
    const whole = path && JSON.parse(gunzipSync(readFileSync(path)));
    this.#schema = whole
      ? buildClientSchema(whole.data ?? whole, { assumeValid: true })
      : buildSchema(readFileSync(new URL('schema.graphql', import.meta.url), 'utf8'));
  }

  #check(query) {
    if (query.length > MOST_CHARACTERS) return { errors: [{ message: 'Query too large' }] };
    try {
      const document = parse(query);
      return { document, errors: validate(this.#schema, document) };
    } catch (error) {
      return { errors: [error] };
    }
  }

  /** The reply has `invalid` set if the query is at fault. */
  answer(scene, text) {
    const refusals = {
      forbidden: { status: 403, body: { message: '403 Forbidden' } },
      absent: { status: 404, headers: { 'content-type': 'text/html' }, body: '<html>Not found</html>' },
      sign_in: { headers: { 'content-type': 'text/html' }, body: '<html>Sign in</html>' },
      too_complex: { body: { errors: [{ message: 'Query has complexity of 60, which exceeds max complexity of 50' }] } },
      broken: { status: 500, body: { errors: [{ message: 'Internal server error' }] } },
    };
    if (scene.settings.graphql in refusals) return refusals[scene.settings.graphql];
    const { query, variables } = JSON.parse(text);
    if (!this.#checked.has(query)) this.#checked.set(query, this.#check(query));
    const { document, errors } = this.#checked.get(query);
    const body = errors.length ? { errors } : execute({ schema: this.#schema, document, rootValue: root(scene), variableValues: variables });
    return { body, invalid: !body.data };
  }
}
