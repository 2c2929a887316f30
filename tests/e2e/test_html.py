"""The HTML report, in a browser."""

import base64
import json
import re
import subprocess
from types import SimpleNamespace

import made_up
import pytest
from markup import Page
from program import SAMPLES, Program
from receivers import parse
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PULLS = "#all-pulls"
QUARTER = ["--quarter", "last"]
# For each chart: its id, what focus and then each press of an arrow key tell, its table, and whether it is a heatmap.
READ_BY_KEYS = """
const texts = (elements) => Array.from(elements, (e) => e.textContent);
return Array.from(document.querySelectorAll(".plot")).filter((plot) => plot.clientWidth).map((plot) => {
  const figure = plot.closest("figure");
  plot.focus();
  const readings = Array.from(plot.dataset.spots.match(/;/g), () => {
    const reading = texts(figure.querySelectorAll(".tip b"));
    plot.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    return reading;
  });
  const table = Array.from(figure.querySelectorAll("tr"), (row) => texts(row.cells));
  return [figure.id, readings, table, Boolean(figure.querySelector("[data-across]"))];
});
"""
# For each chart of a mail: its width, the colours of its card and its title, and all those of its picture.
LOOK_AT_CARDS = """
return Array.from(document.querySelectorAll(".card"), (card) => {
  const image = card.querySelector("img"), { naturalWidth: width, naturalHeight: height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d"), colours = new Set();
  canvas.drawImage(image, 0, 0);
  const pixels = new DataView(canvas.getImageData(0, 0, width, height).data.buffer);
  for (let at = 0; at < pixels.byteLength; at += 4) colours.add(pixels.getUint32(at) >>> 8);
  return [image.width, getComputedStyle(card).backgroundColor, getComputedStyle(card.querySelector("h2")).color, [...colours]];
});
"""


@pytest.fixture(scope="module", name="program")
def program_fixture(tmp_path_factory, sample_store):
    return Program(tmp_path_factory.mktemp("html")).take_sample(sample_store)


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
    return shown_numbers(browser)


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


def at(page, fragment):
    """Stands for `page`, with `fragment` after its address."""
    return SimpleNamespace(as_uri=lambda: page.as_uri() + fragment)


def shown_numbers(browser):
    return browser.each(f"{PULLS} tbody tr", "Number(e.cells[0].textContent.slice(1))")


def test_a_filter_takes_words_in_any_order(browser, program, page):
    pulls = program.json(*QUARTER)["pulls"]
    expected = [pull["number"] for pull in pulls if "fix" in pull["title"].lower() and pull["author"] == "june-marten"]
    browser.show(at(page, PULLS))
    browser.find_element(By.CSS_SELECTOR, f"{PULLS} input").send_keys("MARTEN  fíx")
    assert shown_numbers(browser) == expected != []
    assert browser.each(f"{PULLS} output", "e.value")[0].startswith(f"{len(expected)} of {len(pulls)} ")


def test_back_and_a_copied_address_restore_the_view(browser, page):
    def view():
        sorted_by = browser.each(f"{PULLS} [aria-sort]", "e.textContent + e.ariaSort")
        return shown_numbers(browser), browser.each(f"{PULLS} input", "e.value"), sorted_by

    browser.show(page)
    link = browser.find_element(By.CSS_SELECTOR, '[data-list="approved/mira-otter"] a')
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", link)
    views, place = [view()], browser.execute_script("return scrollY")
    link.click()
    views.append(view())
    assert browser.switch_to.active_element.text.startswith("Approved by Mira Otter in 2026-Q3")
    browser.find_element(By.CSS_SELECTOR, f"{PULLS} input").send_keys("the merged")
    views.append(view())
    sort_by(browser, "Wait")
    last, address = view(), browser.current_url
    assert len({str(numbers) for numbers, _, _ in [*views, last]}) == 4
    for earlier in reversed(views):
        browser.back()
        assert view() == earlier
    WebDriverWait(browser, 10, 0.05).until(lambda _: browser.execute_script("return scrollY") == place)

    browser.show(at(page, address[address.index("#") :]))
    assert view() == last and 0 <= browser.each(".behind", "e.getBoundingClientRect().top")[0] < 700
    browser.find_element(By.CSS_SELECTOR, ".behind button").click()
    assert view() == views[0]
    browser.show(at(page, f"{PULLS}?pulls.list=approved/nobody&pulls.sort=%zz"))
    assert shown_numbers(browser) == [] and "no such list" in browser.each(".behind", "e.innerText")[0]


@pytest.mark.parametrize("width", [375, 1000])
def test_the_table_of_pulls_cuts_no_column(browser, program, page, width):
    browser.show(at(page, f"{PULLS}?pulls.list=reviewer/mira-otter"), width)
    scroller = f"{PULLS} .scroll"
    assert browser.each("html", "e.scrollWidth") == [width]
    assert not any(browser.each(f"{scroller}, {PULLS} :is(td, th)", "e.scrollWidth > e.clientWidth + 1"))
    assert browser.each(scroller, "(e.scrollTop = 300, e.scrollTop)") == [300]
    pulls = {pull["number"]: pull for pull in program.json(*QUARTER)["pulls"]}
    dates = [pulls[number]["ended_at"] or pulls[number]["created_at"] for number in sort_by(browser, "Date")]
    assert dates == sorted(dates, reverse=True) and browser.each(scroller, "e.scrollTop") == [0]


def test_a_table_of_three_columns_fits_a_phone(browser, program):
    program.ok("report", "-o", "release.html", "--offline")
    browser.show(program.cwd / "release.html", 375)
    assert browser.each("#shipped .block > .scroll", "e.scrollWidth - e.clientWidth") == [0]


def test_a_table_that_scrolls_keeps_its_first_column_in_view(browser, page):
    browser.show(at(page, "#all-reviewers"), 375)
    assert browser.each("#all-reviewers .scroll", "(e.scrollLeft = 100, e.scrollLeft)") == [100]
    assert set(browser.each("#all-reviewers tr > :first-child", "e.getBoundingClientRect().left")) == {16}


def test_a_printed_table_repeats_its_head_and_keeps_every_column(browser, page):
    browser.show(at(page, f"{PULLS}?pulls.list=until-merge"), media="print")
    browser.each("main > :not(.appendix)", "e.remove()")
    pdf = base64.b64decode(browser.execute_cdp_cmd("Page.printToPDF", {"paperWidth": 8.27, "paperHeight": 11.69})["data"])
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    pages = [one for one in text.split("\f") if re.search(r"#\d+", one)]
    assert len(pages) > 1 and all(re.search("Number +Title +Until merge +Author .* Lines", one) for one in pages)


def test_the_name_of_a_quarter_never_breaks(browser, page):
    browser.show(page, 320)
    browser.each("details", "e.open = true")
    loose = "Array.from(e.childNodes).some((node) => /\\d{4}-Q\\d/.test(node.nodeValue)) && e.className"
    assert set(browser.each("body *:not(script)", loose)) == {False, "whole"}
    assert max(browser.each("span.whole", "e.getClientRects().length")) == 1


def read_tip(browser, figure):
    return browser.each(f"#{figure} .tip b", "e.textContent")


def test_every_chart_tells_its_values(browser, sample):
    names = [line.split()[0] for line in sample.ok("chart", "--list", "--offline").stdout.splitlines()]
    (sample.cwd / "all.ini").write_text(f"[section all]\ntitle = All\nshow = {', '.join(names)}\n")
    pulls = [made_up.pull("ann", 5000, made_up.review("bob", 5001), merged=5002, paths=["src/a.c", "doc/a.md"])] * 8
    made_up.load(sample, pulls, (SAMPLES / "pulltally.ini").read_text(), "acme/other", as_of=7000)
    told = set()
    for width, scope in (1200, ["--release", "latest"]), (375, ["acme/widgets", "acme/other", *QUARTER]):
        sample.ok("report", *scope, "--layout", "all.ini", "-o", "r.html", "--offline")
        browser.show(sample.cwd / "r.html", width)
        for figure, readings, table, cells in browser.execute_script(READ_BY_KEYS):
            told.add(figure.removeprefix("chart-"))
            if cells:
                head, rows = table[0], table[1 : 1 + len(readings) // (len(table[0]) - 1)]
                assert readings == [[row[0], head[i], row[i]] for row in rows for i in range(1, len(head))], figure
            else:
                assert readings == table[1:], figure
            assert "Value" not in table[0] and any(re.search(r"\d", text) for row in readings for text in row[1:])
        assert browser.each("html", "e.scrollWidth") == [width] and browser.get_log("browser") == []
    assert told == set(names)


def test_the_pointer_and_the_keys_read_a_chart(browser, program, page):
    report = program.json(*QUARTER)
    browser.show(page)
    plot = browser.find_element(By.CSS_SELECTOR, "#chart-labels .plot")
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", plot)
    ActionChains(browser, duration=0).move_to_element_with_offset(plot, 0, plot.size["height"] // 2 - 4).perform()
    assert read_tip(browser, "chart-labels")[:2] == [report["labels"][9]["name"], str(report["labels"][9]["pulls"])]
    plot.send_keys(Keys.HOME, Keys.DOWN)
    assert read_tip(browser, "chart-labels")[0] == report["labels"][1]["name"]
    ActionChains(browser).send_keys(Keys.ENTER).perform()
    assert len(shown_numbers(browser)) == report["labels"][1]["pulls"]

    curve = dict(browser.each("#chart-wait-curve tr", "[e.cells[0].textContent, e.cells[1].textContent]"))
    assert f"{curve['1 d']} were reviewed within a day" in browser.each("#chart-wait-curve .plot", "e.ariaLabel")[0]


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


def test_mail_charts_suit_a_phone_in_the_dark(browser, sample):
    (sample.cwd / "brand.ini").write_text("[report]\nrepos = acme/widgets\naccent = #7A1FA2\n")
    message = parse(sample.ok("mail", "--config", "brand.ini", "--eml", "-", "--offline", encoding=None).stdout)
    html = message.get_body(("html",)).get_content()
    for part in message.walk():
        if part.get_content_type() == "image/png":
            html = html.replace(f"cid:{part['content-id'][1:-1]}", f"data:image/png;base64,{part.get_payload()}")
    (sample.cwd / "mail.html").write_text(html)
    browser.show(sample.cwd / "mail.html", 375, "dark")
    charts = browser.execute_script(LOOK_AT_CARDS)
    assert len(charts) >= 3 and browser.each("html", "e.scrollWidth") == [375]
    for width, card, title, colours in charts:
        assert width / 396 * 1.5 * 8.5 >= 11, "an axis label's size in pixels"
        assert (card, title) == ("rgb(255, 255, 255)", "rgb(34, 34, 34)")
        assert 0xFFFFFF in colours and 0x7A1FA2 in colours and 0x0072B2 not in colours
