// A lesson's panel as HTML controls. common/runner/panel_web.cpp lists the rows, and judges what is typed into them.
import { button, element } from "./dom.js";

const NOTCHES = 200; // on a slider, unless it has fewer whole numbers than this
const SLACK = 10; // pixels that a finger may stray sideways as it starts to scroll
const NUMBER = /-?\d[\d.]*(e[+-]?\d+)?/;

const nameOf = ({ label }) => label.replace(/##.*/, "");

/** A box that is left alone while the reader types in it, or has yet to correct it. */
function textBox(give, properties) {
  const box = element("input", { type: "text", spellcheck: false, autocomplete: "off", ...properties });
  box.setAttribute("autocapitalize", "off");
  let given = false;
  const commit = () => {
    given = true;
    give(box.value, box);
  };
  box.addEventListener("input", () => (given = false));
  box.addEventListener("change", () => given || commit());
  box.addEventListener("keydown", ({ key }) => key === "Enter" && commit());
  const show = (text) => {
    if (box !== document.activeElement && !box.hasAttribute("aria-invalid")) box.value = text;
  };
  return [box, show];
}

/** A finger moves the thumb as it lands. That counts only once it has lifted or gone sideways, and so is not scrolling. */
function onSlide(track, slide) {
  let finger;
  const listen = (type, action) => track.addEventListener(type, action);
  const settle = () => {
    finger = undefined;
    slide();
  };
  listen("pointerdown", ({ pointerType, clientX }) => {
    finger = pointerType === "touch" ? { clientX, value: track.value } : undefined;
  });
  listen(
    "pointermove",
    ({ clientX }) => finger && !finger.scrolling && Math.abs(clientX - finger.clientX) > SLACK && settle(),
  );
  listen("pointerup", () => finger && settle());
  listen("pointercancel", () => finger && ([track.value, finger.scrolling] = [finger.value, true]));
  listen("keydown", () => (finger = undefined));
  listen("input", () => (finger ? finger.scrolling && (track.value = finger.value) : slide()));
}

function slider(first, give) {
  const track = element("input", { type: "range", min: 0 });
  const [box, showNumber] = textBox(give, { className: "panel-number" });
  const label = element("span");
  track.setAttribute("aria-label", nameOf(first));
  box.setAttribute("aria-label", `${nameOf(first)}, as a number`);
  let row;
  let moving = false;
  const spread = (value) => (row.logarithmic && row.least > 0 ? Math.log(value) : value);
  const gathered = (place) => (row.logarithmic && row.least > 0 ? Math.exp(place) : place);
  const length = () => spread(row.most) - spread(row.least);

  onSlide(track, () => {
    const value = +gathered(spread(row.least) + (length() * track.value) / track.max).toPrecision(6);
    moving = true; // a value that is rounded must not pull the thumb back
    give(String(Math.min(Math.max(value, row.least), row.most)), track);
    moving = false;
  });
  const update = (next) => {
    const changed = ["value", "least", "most"].some((key) => next[key] !== row?.[key]);
    row = next;
    track.max = row.whole && !row.logarithmic ? Math.min(length(), NOTCHES) : NOTCHES;
    if (changed && !moving) track.value = (track.max * (spread(row.value) - spread(row.least))) / length();
    track.setAttribute("aria-valuetext", row.shown);
    const unit = row.shown.replace(NUMBER, "").trim();
    label.textContent = nameOf(row) + (unit && ` (${unit})`);
    showNumber(row.shown.match(NUMBER)?.[0] ?? "");
  };
  return [element("div", {}, label, box, track), update];
}

/** Each takes the row and give(text, control), and returns its element and update(row). */
const KINDS = {
  slider,
  text() {
    const words = element("div");
    return [words, ({ value }) => (words.textContent = value)];
  },
  button: (row, give) => [button(nameOf(row), ({ target }) => give("", target)), () => {}],
  tick(row, give) {
    const box = element("input", { type: "checkbox", onchange: () => give(String(box.checked), box) });
    return [element("label", {}, box, nameOf(row)), ({ value }) => (box.checked = value)];
  },
  list(row, give) {
    const list = element("select", { onchange: () => give(String(list.selectedIndex), list) });
    let shown;
    const update = ({ names, value }) => {
      if (shown === (shown = JSON.stringify([names, value])) && list.selectedIndex === value) return;
      list.replaceChildren(...names.map((name) => new Option(name)));
      list.selectedIndex = value;
    };
    return [element("label", {}, element("span", {}, nameOf(row)), list), update];
  },
  field(row, give) {
    const [box, show] = textBox(give);
    return [element("label", {}, element("span", {}, nameOf(row)), box), ({ value }) => show(value)];
  },
};

export class Panel {
  #root;
  #change;
  #rows = [];
  #made = new Map();
  #complaint = element("div", { className: "panel-complaint" });

  /** `change(label, text)` gives the lesson's reason for refusing the text, or "". */
  constructor(root, change) {
    this.#root = root;
    this.#change = change;
    this.#complaint.setAttribute("role", "alert");
  }

  /** A row that stays keeps its element, and so the focus. */
  show(rows) {
    const made = new Map();
    for (const row of rows) {
      let key = `${row.kind} ${row.label}`;
      while (made.has(key)) key += "'";
      made.set(key, this.#made.get(key) ?? this.#make(row));
      made.get(key).update(row);
    }
    for (const [key, { node }] of this.#made) if (!made.has(key)) node.remove();
    [...made.values()].forEach(({ node }, index) => {
      if (this.#root.children[index] !== node) this.#root.insertBefore(node, this.#root.children[index] ?? null);
    });
    [this.#made, this.#rows] = [made, rows];
  }

  #make(row) {
    const give = (text, control) => {
      for (const marked of this.#root.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
      this.#complaint.remove();
      control.setAttribute("aria-invalid", "true"); // so that its text stays until the lesson has judged it
      this.#complaint.textContent = this.#change(row.label, text);
      if (this.#complaint.textContent) node.append(this.#complaint);
      else control.removeAttribute("aria-invalid");
      this.show(this.#rows);
    };
    const [control, update] = KINDS[row.kind](row, give);
    const node = element("div", { className: `panel-row panel-${row.kind}`, title: row.help ?? "" }, control);
    return { node, update };
  }
}
