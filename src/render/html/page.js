"use strict";

const FEWEST_ROWS_TO_FILTER = 16;
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// What is not known sorts last in both directions.
function sortRows(table, column, numeric, sign) {
  const keyOf = (cell) => (numeric ? cell.dataset.value : cell.textContent.replace(/^–$/, "") || undefined);
  const compare = numeric ? (a, b) => a - b : collator.compare;
  const body = table.tBodies[0];
  const keyed = Array.from(body.rows, (row) => [keyOf(row.cells[column]), row]);

  keyed.sort(([a], [b]) =>
    a === undefined || b === undefined ? (a === undefined) - (b === undefined) : sign * compare(a, b),
  );
  body.replaceChildren();
  for (const [, row] of keyed) body.append(row);
}

function addSorting(table, header) {
  const button = document.createElement("button");

  button.append(...header.childNodes);
  header.append(button);
  button.addEventListener("click", () => {
    const column = header.cellIndex;
    const numeric = Array.from(table.tBodies[0].rows).some((row) => "value" in row.cells[column].dataset);
    const before = header.getAttribute("aria-sort");
    const descending = before ? before === "ascending" : numeric;

    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", descending ? "descending" : "ascending");
    sortRows(table, column, numeric, descending ? -1 : 1);
  });
}

function addFilter(table) {
  const input = Object.assign(document.createElement("input"), { type: "search", placeholder: "Filter rows" });
  const count = document.createElement("output");

  input.setAttribute("aria-label", `Filter: ${table.parentNode.getAttribute("aria-label")}`);
  table.parentNode.before(input, count);
  input.addEventListener("input", () => {
    const wanted = input.value.trim().toLowerCase();
    const rows = Array.from(table.tBodies[0].rows);

    for (const row of rows)
      row.hidden = !Array.from(row.cells).some((cell) => cell.textContent.toLowerCase().includes(wanted));
    count.value = wanted ? `${rows.filter((row) => !row.hidden).length} of ${rows.length}` : "";
  });
}

for (const table of document.querySelectorAll("table.sortable")) {
  for (const header of table.tHead.rows[0].cells) addSorting(table, header);
  if (table.tBodies[0].rows.length >= FEWEST_ROWS_TO_FILTER) addFilter(table);
}
