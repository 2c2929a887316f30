// The addresses of the REST API, and its paging.
import { ancestry } from '../graph/commits.mjs';
import { labelEvents, notes, stateEvents } from './activity.mjs';
import { time } from './objects.mjs';

const NOT_FOUND = { status: 404, body: { message: '404 Not found' } };
const NO_ROUTE = { status: 404, body: { error: '404 Not Found' } };

/** Items that are null stand for what the token may not see, which is dropped after paging. */
export function paged({ url, settings }, items, wrap = (item) => item, { counted = items.length <= settings.most_counted } = {}) {
  const size = Math.min(Number(url.searchParams.get('per_page')) || 20, 100);
  const page = Number(url.searchParams.get('page')) || 1;
  const pages = Math.max(Math.ceil(items.length / size), 1);
  const link = (number, rel) => {
    const to = new URL(url.pathname + url.search, settings.link_origin ?? url);
    to.searchParams.set('page', number);
    return `<${to}>; rel="${rel}"`;
  };
  const links = [page > 1 && link(page - 1, 'prev'), page < pages && link(page + 1, 'next'), link(1, 'first')];
  const headers = {
    'x-page': page,
    'x-per-page': size,
    'x-next-page': page < pages ? page + 1 : '',
    link: links.filter(Boolean).join(', '),
    ...(counted && { 'x-total': items.length, 'x-total-pages': pages }),
  };
  return { headers, body: items.slice((page - 1) * size, page * size).filter((item) => item !== null).map(wrap) };
}

function listMergeRequests(scene) {
  const { repo, objects, url } = scene;
  const query = url.searchParams;
  const [state, since, iids] = [query.get('state') ?? 'all', query.get('created_after'), query.getAll('iids[]').map(Number)];
  const key = query.get('order_by') ?? 'created_at';
  const sorted = repo.derived(`by ${key}`, () => [...repo.pulls.values()].sort((a, b) => Date.parse(a[key]) - Date.parse(b[key]) || a.number - b.number));
  const chosen = sorted.filter(
    (pull) =>
      (state === 'all' || pull.state === state.replace('opened', 'open')) &&
      (!since || time(pull.created_at) >= since) &&
      (!iids.length || iids.includes(pull.number)),
  );
  return paged(scene, query.get('sort') === 'asc' ? chosen : chosen.reverse(), (pull) => objects.mergeRequest(repo, pull));
}

const ofPull = (answer) => (scene, number) => (scene.repo.pulls.has(Number(number)) ? answer(scene, scene.repo.pulls.get(Number(number))) : NOT_FOUND);
const sinceOld = (answer) => (scene, ...rest) => (scene.settings.old ? NO_ROUTE : answer(scene, ...rest));
const events = (list) => ofPull((scene, pull) => paged(scene, list(pull), (event) => scene.objects.event(scene.repo, pull, event)));

function listNotes(scene, pull) {
  const all = notes(pull, scene.settings.old).flatMap((note) => [note, ...Array(scene.settings.hidden_notes).fill(null)]);
  return paged(scene, scene.url.searchParams.get('sort') === 'asc' ? all : all.reverse(), (note) => scene.objects.note(scene.repo, pull, note));
}

function listDiffs(scene, pull) {
  if (Number(scene.url.searchParams.get('per_page')) > 30) return { status: 500, body: { message: '500 Internal Server Error' } };
  return paged(scene, scene.objects.diffs(scene.repo, pull));
}

function listCommits(scene) {
  const { repo, objects, url } = scene;
  const from = url.searchParams.get('ref_name') ?? repo.branches.get(repo.defaultBranch)?.sha;
  const all = repo.derived(`from ${from}`, () => ancestry(repo, from));
  return paged(scene, all, ({ sha }) => objects.commit(repo, sha), { counted: false });
}

function listLabels(scene) {
  const names = [...scene.repo.pulls.values()].flatMap((pull) => [...pull.labels, ...pull.events.flatMap(({ label }) => label ?? [])]);
  return paged(scene, [...new Set(names)], (name) => ({ name }));
}

/** By turns, a tag's time is that of its release and its own. */
const isReleased = ({ at }, nth) => at && nth % 2 === 0;

function listTags(scene) {
  const { repo, objects } = scene;
  const tags = [...repo.tags.values()].map((tag, nth) => ({
    name: tag.name,
    target: 'f'.repeat(40),
    commit: objects.commit(repo, tag.sha),
    created_at: isReleased(tag, nth) ? null : time(tag.at),
  }));
  return paged(scene, tags);
}

function listReleases(scene) {
  const released = [...scene.repo.tags.values()].filter(isReleased);
  return paged(scene, released, ({ name, at }) => ({ tag_name: name, released_at: time(at), upcoming_release: false }));
}

const branch = ({ repo, objects }, { name, sha }) => ({ name, default: name === repo.defaultBranch, commit: objects.commit(repo, sha) });

function readFile({ repo }, path) {
  const text = repo.files.get(path)?.text;
  return typeof text === 'string' ? { headers: { 'content-type': 'text/plain' }, body: text } : NOT_FOUND;
}

function listProjects(scene, group, below) {
  const start = `${group.toLowerCase()}/`;
  const within = scene.world.repositories.filter(({ name }) => name.toLowerCase().startsWith(start));
  const listed = within.filter(({ name }) => below || !name.includes('/', start.length));
  return within.length ? paged(scene, listed, (repo) => scene.objects.project(repo)) : NOT_FOUND;
}

function listMembers(scene, group) {
  const team = scene.world.teams.get(group.toLowerCase());
  return team ? paged(scene, team.members, (account) => scene.objects.user(account)) : NOT_FOUND;
}

const found = (body) => (body ? { body } : NOT_FOUND);
const isUser = ({ settings }, name) => settings.users.includes(name);

// Each has its name in the log, and who may ask: anyone, also a CI job; anyone but a job; a job or a user; a user.
const OF_PROJECT = [
  ['project', 'public', '', ({ repo, objects }) => found(objects.project(repo))],
  ['merge_requests', 'all', '/merge_requests', listMergeRequests],
  ['merge_request', 'all', '/merge_requests/*', ofPull(({ repo, objects }, pull) => found(objects.mergeRequest(repo, pull)))],
  ['notes', 'job', '/merge_requests/*/notes', ofPull(listNotes)],
  ['state_events', 'user', '/merge_requests/*/resource_state_events', sinceOld(events(stateEvents))],
  ['label_events', 'user', '/merge_requests/*/resource_label_events', events(labelEvents)],
  ['diffs', 'public', '/merge_requests/*/diffs', sinceOld(ofPull(listDiffs))],
  ['labels', 'user', '/labels', listLabels],
  ['milestones', 'user', '/milestones', (scene) => paged(scene, [...scene.repo.milestones.values()], scene.objects.milestone)],
  ['releases', 'all', '/releases', listReleases],
  ['tags', 'all', '/repository/tags', listTags],
  ['branches', 'all', '/repository/branches', (scene) => paged(scene, [...scene.repo.branches.values()], (one) => branch(scene, one))],
  ['branch', 'public', '/repository/branches/*', (scene, name) => found(scene.repo.branches.has(name) && branch(scene, scene.repo.branches.get(name)))],
  ['commits', 'public', '/repository/commits', listCommits],
  ['commit', 'all', '/repository/commits/*', ({ repo, objects }, sha) => found(repo.commits.has(sha) && objects.commit(repo, sha))],
  ['file', 'all', '/repository/files/*/raw', readFile],
];

const inProject = (answer) => (scene, id, ...rest) => {
  const repo = scene.world.find(id) ?? scene.world.repositories[id - 1];
  return repo ? answer({ ...scene, repo }, ...rest) : { status: 404, body: { message: '404 Project Not Found' } };
};

const ROUTES = [
  ...OF_PROJECT.map(([name, who, path, answer]) => [name, who, `projects/*${path}`, inProject(answer)]),
  ['projects', 'public', 'groups/*/projects', (scene, name) => (isUser(scene, name) ? NOT_FOUND : listProjects(scene, name, scene.url.searchParams.get('include_subgroups') === 'true'))],
  ['projects', 'public', 'users/*/projects', (scene, name) => (isUser(scene, name) ? listProjects(scene, name) : NOT_FOUND)],
  ['members', 'user', 'groups/*/members', listMembers],
  ['user', 'user', 'users/*', ({ objects }, id) => found(objects.knownUsers().find((user) => user.id === Number(id)))],
  ['self', 'user', 'user', ({ objects }) => found(objects.fullUser('tester'))],
].map(([name, who, path, answer]) => ({ name, who, answer, pattern: new RegExp(`^${path.replaceAll('*', '([^/]+)')}$`) }));

/** What `path`, below the API's root, leads to. */
export function findRoute(path) {
  const route = ROUTES.find(({ pattern }) => pattern.test(path));
  if (!route) return { name: 'unknown', who: 'all', answer: () => NO_ROUTE };
  return { ...route, answer: (scene) => route.answer(scene, ...path.match(route.pattern).slice(1).map(decodeURIComponent)) };
}
