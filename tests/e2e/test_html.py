"""The HTML report, in a browser."""

import json
import shutil

import pytest
from markup import Page
from program import SAMPLES, Program
from selenium.webdriver.common.by import By

PULLS = ".full:last-of-type"
QUARTER = ["--quarter", "last"]


@pytest.fixture(scope="module", name="program")
def program_fixture(tmp_path_factory, sample_store):
    program = Program(tmp_path_factory.mktemp("html"))
    shutil.copy(sample_store, program.db)
    shutil.copy(SAMPLES / "pulltally.ini", program.cwd)
    return program


@pytest.fixture(scope="module", name="page")
def page_fixture(program):
    program.ok("report", *QUARTER, "-o", "r.html", "--offline")
    return program.cwd / "r.html"


def test_it_is_well_formed_and_every_reference_resolves(page):
    parsed = Page(page.read_text())
    ids = [attributes["id"] for _, attributes in parsed.elements if "id" in attributes]
    targets = {url[1:] for url in parsed.values("use", "href") + parsed.values("a", "href") if url[0] == "#"}
    assert not parsed.open and len(ids) == len(set(ids))
    assert len(targets) > 100 and targets <= set(ids)


def test_the_same_data_gives_the_same_bytes(program, page):
    program.ok("report", *QUARTER, "-o", "first.pdf", "-o", "again.html", "--offline")
    assert (program.cwd / "again.html").read_bytes() == page.read_bytes()


def test_it_asks_for_nothing_and_logs_no_error(browser, page):
    browser.show(page)
    fonts = browser.execute_script("return document.fonts.ready.then((all) => Array.from(all, (f) => f.status))")
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    urls = {e["params"]["request"]["url"] for e in events if e["method"] == "Network.requestWillBeSent"}
    assert {url for url in urls if not url.startswith("data:")} == {page.as_uri()}
    assert fonts == ["loaded", "loaded"] and browser.get_log("browser") == []


def test_its_policy_refuses_other_scripts(browser, page):
    altered = page.with_name("altered.html")
    altered.write_text(page.read_text().replace("<main>", "<script>document.title = 'ran'</script><main>"))
    browser.show(altered)
    assert browser.title.startswith("widgets")
    assert "Content Security Policy" in browser.get_log("browser")[0]["message"]


@pytest.mark.parametrize("width", [320, 360, 700, 1200])
def test_it_fits_and_shows_each_chart_once(browser, page, width):
    browser.show(page, width)
    browser.each("details", "e.open = true")
    assert browser.each("html", "e.scrollWidth") == [width]
    scrolling = browser.each(".scroll", "e.scrollWidth > e.clientWidth + 2 && e.ariaLabel")
    assert width < 1200 or not list(filter(None, scrolling))
    shown = "Array.from(e.querySelectorAll('.plot')).filter((p) => p.clientWidth)"
    zooms = browser.each("figure", f"{shown}.map((p) => p.clientWidth / p.viewBox.baseVal.width)")
    assert len(zooms) > 10 and all(len(zoom) == 1 for zoom in zooms)
    assert min(zooms)[0] * 8.5 >= (9.5 if width < 360 else 10.5), "an axis label's size in pixels"


def test_page_and_charts_turn_dark_but_not_on_paper(browser, page):
    def colours(**options):
        browser.show(page, **options)
        fills = set(browser.each(".plot use", "getComputedStyle(e).fill"))
        return browser.each("body", "getComputedStyle(e).backgroundColor")[0], fills

    light, dark = colours(), colours(scheme="dark")
    assert light[0] == "rgb(255, 255, 255)" and "rgb(34, 34, 34)" in light[1] - dark[1]
    assert dark[0] == "rgb(21, 24, 29)" and "rgb(232, 234, 237)" in dark[1] - light[1]
    assert colours(scheme="dark", media="print") == light


def test_the_full_tables_hold_every_row(browser, program, page):
    report = program.json(*QUARTER)
    browser.show(page)
    rows = dict(browser.each(".full", "[e.querySelector('b').textContent, e.querySelector('tbody').rows.length]"))
    assert rows["All reviewers"] == len(report["reviewers"])
    assert rows["All pull requests"] == len(report["pulls"])
    assert rows["All labels"] == len(report["labels"])
    assert rows["All contributors"] >= report["summary"]["authors"]


def sort_by(browser, title):
    """Clicks a column's header, and returns the pull requests' numbers in their new order."""
    (button,) = [b for b in browser.find_elements(By.CSS_SELECTOR, f"{PULLS} th button") if b.text == title]
    button.click()
    return browser.each(f"{PULLS} tbody tr", "Number(e.cells[0].textContent.slice(1))")


def test_tables_sort_by_value_with_unknowns_last(browser, program, page):
    pulls = {pull["number"]: pull for pull in program.json(*QUARTER)["pulls"]}
    known = sorted(pull["to_merge_seconds"] for pull in pulls.values() if pull["to_merge_seconds"] is not None)
    unknown = [None] * (len(pulls) - len(known))
    browser.show(page)
    browser.find_element(By.CSS_SELECTOR, f"{PULLS} summary").click()
    assert unknown
    for direction, expected in (("descending", known[::-1]), ("ascending", known)):
        assert [pulls[number]["to_merge_seconds"] for number in sort_by(browser, "To merge")] == expected + unknown
        assert browser.each("[aria-sort]", "e.ariaSort") == [direction]
    initials = [pulls[number]["title"][0].lower() for number in sort_by(browser, "Title")]
    assert initials == sorted(initials)


def test_a_table_can_be_filtered(browser, program, page):
    expected = [pull for pull in program.json(*QUARTER)["pulls"] if "bump" in pull["title"].lower()]
    browser.show(page)
    browser.find_element(By.CSS_SELECTOR, f"{PULLS} summary").click()
    browser.find_element(By.CSS_SELECTOR, f"{PULLS} input").send_keys("BUMP")
    assert sum(browser.each(f"{PULLS} tbody tr", "e.checkVisibility()")) == len(expected) > 0


def test_a_layout_gets_only_what_it_names(sample):
    (sample.cwd / "own.ini").write_text("[section glance]\ntitle = In short\nshow = tiles\n")
    text = sample.ok("report", "--layout", "own.ini", "-o", "-", "--format", "html", "--offline").stdout
    assert "dl" in Page(text).tags() and "table" not in Page(text).tags()


def test_it_carries_the_brand(browser, sample):
    sample.ok("chart", "labels", "-o", "logo.png", "--scale", "1", "--offline")
    (sample.cwd / "brand.ini").write_text("[report]\nrepos = acme/widgets\nlogo = logo.png\naccent = #7A1FA2\n")
    sample.ok("report", "--config", "brand.ini", "-o", "r.html", "--offline")
    browser.show(sample.cwd / "r.html")
    assert browser.each("header img", "e.naturalWidth") == [720]
    assert "rgb(122, 31, 162)" in browser.each(".plot path", "getComputedStyle(e).fill")
