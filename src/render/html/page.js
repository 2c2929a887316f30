// The address holds all that the reader chose, so that Back and a copy of it restore the page:
// #all-pulls?pulls.list=approved/ann&pulls.filter=fix+docs&pulls.sort=-wait

const sheets = new Map();
let typingIn = null; // The sheet whose filter made the latest step of the history.

function readAddress() {
  const [, anchor, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return { anchor, query: new URLSearchParams(query) };
}

function writeAddress(anchor, query) {
  const text = String(query).replaceAll("%2F", "/").replaceAll("%7E", "~");
  return `#${anchor}${text && "?"}${text}`;
}

function showAddress() {
  const { query } = readAddress();

  for (const [name, sheet] of sheets) {
    const read = (part) => query.get(`${name}.${part}`) ?? "";
    sheet.show({ list: read("list"), filter: read("filter"), sort: read("sort") });
  }
}

function changeView(name, changes) {
  const { query } = readAddress();
  const typing = Object.keys(changes).join() === "filter" ? name : null;
  const step = typing && typing === typingIn ? "replaceState" : "pushState";

  for (const [part, value] of Object.entries(changes)) {
    if (value) query.set(`${name}.${part}`, value);
    else query.delete(`${name}.${part}`);
  }
  typingIn = typing;
  history[step]({ seen: true }, "", writeAddress(sheets.get(name).details.id, query));
  showAddress();
}

// The browser finds no anchor that has a query, and itself restores the place in a step that was seen before.
function arrive() {
  const { anchor } = readAddress();
  const sheet = Array.from(sheets.values()).find(({ details }) => details.id === anchor);

  typingIn = null;
  showAddress();
  if (!sheet) return;
  sheet.details.open = true;
  if (history.state?.seen) return;
  history.replaceState({ seen: true }, "");
  sheet.details.scrollIntoView();
  sheet.banner?.focus({ preventScroll: true });
}

function linkFigures(name, sheet) {
  for (const figure of document.querySelectorAll("[data-list]")) {
    const query = new URLSearchParams({ [`${name}.list`]: figure.dataset.list });
    const link = make("a", { className: "trail", href: writeAddress(sheet.details.id, query) });

    link.title = sheet.lists.get(figure.dataset.list).title;
    link.append(...figure.childNodes);
    figure.append(link);
    figure.hidden = false;
  }
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a.trail");

    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.pushState(null, "", link.hash);
    arrive();
  });
}

for (const details of document.querySelectorAll("details.full")) {
  const name = details.id.replace(/^all-/, "");
  const sheet = new Sheet(details, (changes) => changeView(name, changes));

  sheets.set(name, sheet);
  if (sheet.lists) linkFigures(name, sheet);
}
for (const plot of document.querySelectorAll('.plot[data-spots]:not([data-spots=""])'))
  if (plot.closest("figure").querySelector("table")) new Reader(plot);
addEventListener("popstate", arrive);
arrive();
