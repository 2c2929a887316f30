// A full table, which shows a view: {list, filter, sort}. Each is text, and empty where it does not apply.

const FEWEST_ROWS_TO_FILTER = 16;
const MOST_UNWRAPPED = 12; // Characters of a remark.
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const slug = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "column";
const count = (number) => number.toLocaleString("en");

const isNumeric = (rows, column) => rows.some((row) => "value" in row.cells[column].dataset);

// What is not known sorts last in both directions.
function sortRows(rows, column, sign) {
  const numeric = isNumeric(rows, column);
  const keyOf = (cell) => (numeric ? cell.dataset.value : cell.textContent.replace(/^–$/, "") || undefined);
  const compare = numeric ? (a, b) => a - b : collator.compare;

  return rows
    .map((row) => [keyOf(row.cells[column]), row])
    .sort(([a], [b]) => (a === undefined || b === undefined ? (a === undefined) - (b === undefined) : sign * compare(a, b)))
    .map(([, row]) => row);
}

const rowTexts = new WeakMap();

function filterRows(rows, filter) {
  const words = fold(filter).match(/\S+/g);

  if (!words) return rows;
  return rows.filter((row) => {
    if (!rowTexts.has(row)) rowTexts.set(row, fold(Array.from(row.cells, (cell) => cell.textContent).join(" ")));
    return words.every((word) => rowTexts.get(row).includes(word));
  });
}

class Sheet {
  // `change` is called with the parts of the view that the reader asks to change.
  constructor(details, change) {
    const lists = details.querySelector("template.lists")?.content;

    this.details = details;
    this.change = change;
    this.table = details.querySelector("table");
    this.scroller = this.table.parentNode;
    this.head = this.table.tHead.rows[0];
    this.own = Array.from(this.table.tBodies[0].rows);
    this.rows = this.own;
    this.view = { list: "", filter: "", sort: "" };
    for (const header of this.head.cells) this.addSorting(header);
    this.addFilter();
    if (lists) this.addLists(lists);
  }

  addSorting(header) {
    const button = make("button");
    const key = slug(header.textContent);

    header.dataset.key = key;
    button.append(...header.childNodes);
    header.append(button);
    button.addEventListener("click", () => {
      const before = header.getAttribute("aria-sort");
      const descending = before ? before === "ascending" : isNumeric(this.rows, header.cellIndex);

      this.change({ sort: descending ? `-${key}` : key });
    });
  }

  addFilter() {
    this.input = make("input", { type: "search", placeholder: "Filter by words" });
    this.output = make("output");
    this.input.hidden = this.own.length < FEWEST_ROWS_TO_FILTER;
    this.input.setAttribute("aria-label", `Filter: ${this.scroller.getAttribute("aria-label")}`);
    this.input.addEventListener("input", () => this.change({ filter: this.input.value }));
    this.scroller.before(this.input, this.output);
  }

  addLists(lists) {
    this.lists = new Map(Array.from(lists.querySelectorAll("p"), (list) => [list.dataset.key, list]));
    this.remarks = Array.from(lists.querySelectorAll("li"));
    this.all = [...this.own, ...this.details.querySelector("template.outside").content.querySelectorAll("tr")];
    this.banner = make("div", { className: "behind", hidden: true, tabIndex: -1 });
    this.input.before(this.banner);
    // On a phone each row wraps, and its cells name their columns.
    this.table.classList.add("cards");
    const labels = Array.from(this.head.cells, (header) => header.textContent);
    for (const row of this.all) labels.forEach((label, column) => (row.cells[column].dataset.label = label));
  }

  // Returns a copy of the row of an entry, with its remark in a cell of its own if the head has one for it.
  copyRow(entry) {
    const [row, remark] = entry.split(":");
    const copy = this.all[row].cloneNode(true);

    if (this.added) {
      const { textContent } = this.remarks[remark];
      const cell = make("td", { className: textContent.length > MOST_UNWRAPPED ? "remark" : "remark whole", textContent });

      Object.assign(cell.dataset, this.remarks[remark].dataset, { label: this.added.textContent });
      copy.cells[1].after(cell);
    }
    return copy;
  }

  showBanner(title, text) {
    const all = make("button", { textContent: `Show all ${count(this.own.length)}` });

    all.addEventListener("click", () => {
      this.change({ list: "", filter: "", sort: "" });
      this.scroller.focus({ preventScroll: true });
    });
    this.banner.replaceChildren(make("b", { textContent: title }), all, make("p", { textContent: text }));
  }

  takeList(key) {
    const list = this.lists.get(key);
    const column = list?.dataset.column;

    this.added?.remove();
    this.added = null;
    if (column && !Array.from(this.head.cells).some((header) => header.textContent === column)) {
      this.added = make("th", { scope: "col", className: "remark", textContent: column });
      this.head.cells[1].after(this.added);
      this.addSorting(this.added);
    }
    this.rows = list ? list.dataset.rows.split(" ").map((entry) => this.copyRow(entry)) : key ? [] : this.own;
    this.banner.hidden = !key;
    if (list) this.showBanner(list.title, list.textContent);
    else this.showBanner("This report has no such list", "The address may be that of another report.");
  }

  show(view) {
    if (Object.keys(view).every((part) => view[part] === this.view[part])) return;
    if (this.lists && view.list !== this.view.list) this.takeList(view.list);
    this.view = view;

    const descending = view.sort.startsWith("-");
    const header = Array.from(this.head.cells).find((cell) => cell.dataset.key === view.sort.replace(/^-/, ""));
    const kept = filterRows(this.rows, view.filter);
    const body = this.table.tBodies[0];

    this.head.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    header?.setAttribute("aria-sort", descending ? "descending" : "ascending");
    body.replaceChildren();
    for (const row of header ? sortRows(kept, header.cellIndex, descending ? -1 : 1) : kept) body.append(row);
    this.input.value = view.filter;
    this.input.hidden &&= !view.filter;
    this.output.value = view.filter.trim() && `${count(kept.length)} of ${count(this.rows.length)} match “${view.filter.trim()}”`;
    this.details.open ||= Object.values(view).some(Boolean);
    this.scroller.scrollTop = 0;
  }
}
