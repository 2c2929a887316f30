"""The static site: its pages, feed and badges, in a browser from a folder and from under a path."""

import functools
import json
import re
import threading
import uuid
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urldefrag
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest
from made_up import Q2, load, pull, review
from markup import Page
from program import Program
from selenium.webdriver.common.by import By
from standin import write_archive
from syncing import Collector, made_up_repository, operations, serve

ATOM = {"": "http://www.w3.org/2005/Atom"}
LIST_LINKS = "return [...new Set(Array.from(document.querySelectorAll('a[href], link[rel=alternate]'), (e) => e.href))]"
SINCE = "--since", "2026-09-01"


def make_site(program, *args, folder="site"):
    program.ok("site", *args, "-o", folder, "--offline")
    return program.cwd / folder


def read_figures(page):
    """All that a page says between its masthead and its footer."""
    text = page.read_text()
    return text[text.index("<header>"):text.index("</main>")]


def read_badges(site):
    return {path.stem: [text.text for text in ElementTree.parse(path).findall(".//{*}text")]
            for path in (site / "badges").iterdir()}


def load_repos(program, *records):
    program.ok("import", write_archive(program.home / "in.jsonl", sum(records, [])), "--offline")


@pytest.fixture(scope="module", name="program")
def program_fixture(tmp_path_factory, sample_store):
    return Program(tmp_path_factory.mktemp("site")).take_sample(sample_store)


@pytest.fixture(scope="module", name="site")
def site_fixture(program):
    return make_site(program, *SINCE, folder="docs/our reviews")


@pytest.fixture(scope="module", name="host")
def host_fixture(program):
    """The address of a static host on loopback, which serves the program's folder."""
    handler = type("Quiet", (SimpleHTTPRequestHandler,), {"log_message": lambda *_: None})
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(handler, directory=program.cwd)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_it_has_a_page_for_every_release_and_quarter(program, site):
    listing = json.loads(program.ok("releases", "--format", "json", "--offline").stdout)
    tags = {release["tag"] for train in listing["repos"][0]["trains"] for release in train["releases"]
            if release["at"] >= SINCE[1]}

    assert len(tags) == 2
    assert {path.stem for path in (site / "releases").iterdir()} == tags | {"unreleased"}
    assert {path.stem for path in (site / "quarters").iterdir()} == {"2026-Q3", "2026-Q4"}


@pytest.mark.parametrize("page, scope", [
    ("releases/v1.11.0", ["--release", "v1.11.0"]),
    ("releases/unreleased", ["--unreleased"]),
    ("quarters/2026-Q3", ["--quarter", "2026-Q3"]),
])
def test_a_page_says_what_its_own_report_does(program, site, page, scope):
    program.ok("report", *scope, "-o", "single.html", "--offline")
    assert read_figures(site / f"{page}.html") == read_figures(program.cwd / "single.html")


def test_the_index_and_the_badges_have_the_reports_figures(browser, program, site):
    browser.show(site / "index.html")
    rows = {row[0]: row[2:5] for row in browser.each("section > .block tbody tr", "Array.from(e.cells, (c) => c.innerText)")}
    main = program.json("--quarter", "last")

    for name, report in {"v1.11.0": program.json("--release", "v1.11.0"), main["scope"]["name"]: main}.items():
        assert rows[name] == [str(report["summary"][key]) for key in ("merged", "authors", "reviewers")]
    badges = read_badges(site)
    tiles = dict(browser.each(".tiles > div", "[e.children[0].textContent, e.children[1].textContent]"))
    assert badges["merged"] == [f"merged in {main['scope']['name']}", str(main["summary"]["merged"])]
    assert badges["first-review"][1] == tiles["Median wait for a first review"]
    assert badges["release"] == ["release", "v1.11.0"]
    assert f"{len(json.loads(program.ok('queue', '--format', 'json', '--offline').stdout)['pulls'])} open" in browser.page_source


def follow(browser, text):
    browser.find_element(By.LINK_TEXT, text).click()
    return browser.find_element(By.TAG_NAME, "h1").text


@pytest.mark.parametrize("hosted", [False, True], ids=["folder", "sub-path"])
def test_no_link_is_dead_and_nothing_else_is_loaded(browser, site, host, hosted):
    root = f"{host}docs/our%20reviews/" if hosted else f"{site.as_uri()}/"
    browser.show(site / "index.html")
    browser.get_log("performance")
    to_visit, anchors, links = [f"{root}index.html"], {}, set()
    while to_visit:
        browser.get(url := to_visit.pop())
        anchors[url] = set(browser.each("[id]", "e.id"))
        # What follows "#" and holds "=" is a state of the page's own script.
        found = {link for link in browser.execute_script(LIST_LINKS) if "=" not in link}
        links |= {link for link in found if not link.startswith("https://github.com/acme/widgets/pull/")}
        to_visit = [page for page in {urldefrag(link).url for link in links} - set(anchors) if page.endswith(".html")]
        assert all(link.startswith(root) for link in links)

    opener = build_opener(ProxyHandler({}))
    for target in {urldefrag(link).url for link in links}:
        opener.open(target).close()
    for target, anchor in map(urldefrag, links):
        assert not anchor or unquote(anchor) in anchors[target], f"{target}#{anchor}"
    files = {str(path.relative_to(site)) for path in site.rglob("*.*")} - {".pulltally-site"}
    assert {unquote(urldefrag(link).url[len(root):]) for link in links} == files
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    asked = {e["params"]["request"]["url"] for e in events if e["method"] == "Network.requestWillBeSent"}
    assert {url for url in asked if not url.startswith("data:")} == set(anchors)
    assert browser.get_log("browser") == []

    browser.get(root if hosted else f"{root}index.html")
    assert [follow(browser, text) for text in ("v1.11.0", "Quarters", "2026-Q3", "Queue", "Overview")] == [
        "widgets v1.11.0", "widgets", "widgets, 2026-Q3", "widgets, open pull requests", "widgets"]


@pytest.mark.parametrize("page", ["index.html", "queue.html"])
def test_its_own_pages_fit_a_phone(browser, site, page):
    browser.show(site / page, 320)
    assert browser.each("html", "e.scrollWidth") == [320]
    assert len(set(browser.each("nav.site a", "e.offsetTop"))) == 1
    assert all(browser.each(".badges img", "e.naturalWidth"))


def read_feed(site):
    feed = ElementTree.parse(site / "feed.xml").getroot()
    for element in [feed, *feed.findall("entry", ATOM)]:
        assert [len(element.findall(name, ATOM)) for name in ("id", "title", "updated")] == [1, 1, 1]
        assert uuid.UUID(element.findtext("id", "", ATOM)).version == 5
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", element.findtext("updated", "", ATOM))
    assert feed.findtext("author/name", "", ATOM)
    return {entry.findtext("id", "", ATOM): entry.find("link[@rel='alternate']", ATOM).get("href")
            for entry in feed.findall("entry", ATOM)}


def test_the_feed_keeps_its_ids_wherever_the_site_is(pulltally):
    load_repos(pulltally, made_up_repository(45))
    early = read_feed(make_site(pulltally, "acme/widgets", "--as-of", "2025-02-01", folder="early"))
    moved = read_feed(make_site(pulltally, "acme/widgets", "--site-url", "https://example.org/r&d"))
    first = uuid.uuid5(uuid.NAMESPACE_URL, "github.com/acme/widgets\nv1.1").urn

    assert early == {first: "releases/v1.1.html"}
    assert list(moved.values()) == [f"https://example.org/r&d/releases/{tag}.html" for tag in ("v1.2", "v1.1")]
    assert list(moved)[1] == first


def test_any_tag_gets_its_own_page_and_stays_text(pulltally):
    tags = ["a/v1", "a-v1", "A/v1", "<b>&é#?%41-v1", "unreleased"]
    records = made_up_repository(5) + [
        {"type": "tag", "name": tag, "sha": f"{index:040x}", "at": f"2025-01-0{index + 2}T00:00:00Z"}
        for index, tag in enumerate(tags, 1)]
    load_repos(pulltally, records)
    (pulltally.cwd / "pulltally.ini").write_text("[train all]\ntags = *\n")
    site = make_site(pulltally, "acme/widgets")
    index = Page((site / "index.html").read_text())
    pages = [unquote(link) for link in read_feed(site).values()]

    assert len({page.lower() for page in pages}) == len(tags) == len(list((site / "releases").iterdir())) - 1
    assert all(tag in Page((site / page).read_text()).text for tag, page in zip(reversed(tags), pages))
    assert {f"./{page}" for page in pages} < set(map(unquote, index.values("a", "href")))
    assert tags[3] in index.text


def test_several_repositories_share_the_quarters_and_keep_their_releases(pulltally):
    load_repos(pulltally, made_up_repository(25), made_up_repository(21, "acme/gadgets"))
    site = make_site(pulltally, "acme/widgets", "acme/gadgets")

    for page, args in {"releases/acme-gadgets-v1.1": ["acme/gadgets"],
                       "quarters/2025-Q1": ["acme/widgets", "acme/gadgets", "--quarter", "2025-Q1"]}.items():
        pulltally.ok("report", *args, "-o", "single.html", "--offline")
        assert read_figures(site / f"{page}.html") == read_figures(pulltally.cwd / "single.html")
    assert len(read_feed(site)) == 2


def test_what_is_not_known_is_not_zero_on_a_badge(pulltally):
    load(pulltally, [pull("ann", Q2 + hour, merged=Q2 + hour + 2, lacks=["reviews", "timeline"]) for hour in range(3)])
    badges = read_badges(make_site(pulltally, "acme/widgets"))

    assert {name: texts[1] for name, texts in badges.items()} == {
        "release": "unknown", "merged": "3", "reviewers": "unknown", "first-review": "unknown", "until-merge": "too few"}


@pytest.mark.parametrize("flag", ["--anonymize", "--no-people"])
def test_a_site_without_names_has_none_left(pulltally, flag):
    load(pulltally, [pull("annabel", Q2 + hour, review("bobbie", Q2 + hour + 1), title="Secret plan",
                          merged=Q2 + hour + 2 if hour else None) for hour in range(7)])
    private = re.compile("annabel|bobbie|Secret plan|/pull/")
    site = make_site(pulltally, "acme/widgets")
    assert private.search((site / "queue.html").read_text())

    make_site(pulltally, "acme/widgets", flag)
    assert not [path for path in site.rglob("*.*") if private.search(path.read_text())]
    assert not [path for path in site.rglob("*.*") if "queue.html" in path.read_text()]


def test_online_it_fetches_once_for_all_pages(tmp_path):
    with serve(tmp_path, made_up_repository(45)) as github:
        whole = Collector(tmp_path / "sync", github)
        whole.sync()
        by_sync = operations(github).count("Pulls")
        github.clear_requests()
        program = Collector(tmp_path / "site", github).program
        program.ok("site", "acme/widgets", "-o", "site", *whole.online)
        assert 0 < operations(github).count("Pulls") <= by_sync

    synced = make_site(whole.program, "acme/widgets")
    for page in ("releases/v1.1.html", "releases/v1.2.html"):
        assert read_figures(program.cwd / "site" / page) == read_figures(synced / page)


@pytest.mark.parametrize("status, args, cause", [
    (2, [], "-o DIR/"),
    (2, ["-o", "index.html"], "needs a folder"),
    (2, ["-o", "site/", "--site-url", "example.org"], "https://"),
    (2, ["-o", "site/", "--since", "May"], "not a date"),
    (2, ["-o", "site/", "--quarter", "last"], "does not take"),
    (1, ["-o", "site/", "--label", "nope"], "'nope'"),
    (1, ["-o", "in.jsonl"], "cannot write"),
])
def test_mistakes_are_named(pulltally, status, args, cause):
    load(pulltally, [pull("ann", 1)])
    assert cause in pulltally.fails(status, "site", "acme/widgets", *args, "--offline")


def test_an_index_with_archives_opens_at_its_top(pulltally, browser):
    days = [f"{2014 + n // 4}-{n % 4 * 3 + 1:02}-10T00:00:00Z" for n in range(25)]
    records = [{"type": "archive", "version": 1, "repo": "acme/old", "as_of": "2020-03-01T00:00:00Z"}]
    for n, day in enumerate(days, 1):
        sha = f"{n:040}"
        records += [
            {"type": "commit", "sha": sha, "parents": [f"{n - 1:040}"] * (n > 1), "at": day},
            {"type": "tag", "name": f"v1.{n}.0", "sha": sha},
            {"type": "pull", "number": n, "author": "ann", "state": "merged", "merge_sha": sha, "created_at": day, "closed_at": day},
        ]
    load_repos(pulltally, records)
    browser.show(make_site(pulltally, "acme/old") / "index.html")
    assert browser.each("details.full", "[e.id, e.open]") == [["all-releases", False], ["all-quarters", False]]
    assert browser.execute_script("return scrollY") == 0
