// Tells a chart's exact values at the pointer or the keyboard's place. They are read from the chart's own table.

const TIP_GAP = 8;

class Reader {
  constructor(plot) {
    this.plot = plot;
    this.figure = plot.closest("figure");
    this.table = this.figure.querySelector("table");
    this.spots = plot.dataset.spots.split(";").filter(Boolean).map((spot) => {
      const [x, y, width, height, row, column] = spot.split(" ").map(Number);
      return { box: { x, y, width, height }, row, column };
    });
    this.mark = document.createElementNS(plot.namespaceURI, "rect");
    this.mark.classList.add("spot");
    this.tip = make("div", { className: "tip" });
    this.tip.setAttribute("role", "status");
    this.figure.append(this.tip);
    plot.tabIndex = 0;
    plot.setAttribute("aria-description", "The arrow keys read its values.");
    this.listen();
  }

  listen() {
    const on = (type, handle) => this.plot.addEventListener(type, handle);

    on("pointermove", (event) => this.show(this.findNearest(event)));
    on("pointerdown", (event) => {
      this.touched = event.pointerType === "touch";
      this.show(this.findNearest(event));
    });
    on("pointerleave", (event) => event.pointerType === "touch" || this.hide());
    // A finger has no other way to read a value, so its tap leads nowhere.
    on("click", () => this.touched || this.findLink()?.click());
    on("focus", () => this.show(this.spot ?? this.spots[0]));
    on("blur", () => this.hide());
    on("keydown", (event) => this.press(event));
  }

  findNearest(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.plot.getScreenCTM().inverse());
    const beyond = (place, from, length) => Math.max(from - place, place - from - length, 0);
    const distance = ({ box }) => Math.hypot(beyond(at.x, box.x, box.width), beyond(at.y, box.y, box.height));

    return this.spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best));
  }

  press(event) {
    const across = this.spots.filter((spot) => spot.row === 0).length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    const ends = { Home: 0, End: this.spots.length - 1 };
    const index = this.spot ? this.spots.indexOf(this.spot) + steps[event.key] : 0;

    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.hide();
    else if (event.key === "Enter") this.findLink()?.click();
    else if (event.key in ends) this.show(this.spots[ends[event.key]]);
    else if (event.key in steps) this.show(this.spots[index] ?? this.spot);
    else return;
    event.preventDefault();
  }

  // The link of the cell or of the row's name; or else the row's only one.
  findLink() {
    const row = this.spot && this.table.tBodies[0].rows[this.spot.row];
    const links = row && !this.spot.column ? row.querySelectorAll("a") : [];

    return row?.cells[this.spot.column].querySelector("a") ?? (links.length === 1 ? links[0] : null);
  }

  // Returns a heading, and then a name and a value for each line.
  read({ row, column }) {
    const titles = Array.from(this.table.tHead.rows[0].cells, (cell) => cell.textContent);
    const texts = Array.from(this.table.tBodies[0].rows[row].cells, (cell) => cell.textContent);
    const { across, unit } = this.figure.querySelector("details").dataset;

    if (column) return [[titles[0], texts[0]], [across, titles[column]], [unit, texts[column]]];
    return texts.map((text, i) => [titles[i], text]);
  }

  show(spot) {
    if (spot === this.spot) return;
    this.spot = spot;
    for (const [name, length] of Object.entries(spot.box)) this.mark.setAttribute(name, length);
    this.plot.append(this.mark);
    this.tip.replaceChildren();
    for (const [name, value] of this.read(spot)) {
      const line = make("p");

      line.append(make("span", { textContent: name }), " ", make("b", { textContent: value }));
      this.tip.append(line);
    }
    this.plot.classList.toggle("leads", Boolean(this.findLink()));
    if (this.findLink() && !this.touched) this.tip.append(make("small", { textContent: "Click or Enter lists them" }));
    this.place();
  }

  // Beside a tall spot, else above it, or below where the window has no room; and always within the figure's width.
  place() {
    const [spot, figure, tip] = [this.mark, this.figure, this.tip].map((element) => element.getBoundingClientRect());
    const sides = [spot.right + TIP_GAP, spot.left - TIP_GAP - tip.width];
    const beside = spot.height > 2 * spot.width && sides.find((x) => x >= figure.left && x + tip.width <= figure.right);
    const above = spot.top - TIP_GAP - tip.height;
    const left = beside || spot.left + (spot.width - tip.width) / 2;
    const top = beside ? spot.top : above >= 0 ? above : spot.bottom + TIP_GAP;

    this.tip.style.translate = `${Math.max(0, Math.min(left - figure.left, figure.width - tip.width))}px ${top - figure.top}px`;
  }

  hide() {
    this.spot = null;
    this.mark.remove();
    this.tip.replaceChildren();
  }
}
