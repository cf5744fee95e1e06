// Runs the program of a page that ./course export --web has written from alone.html.
import { dropFromTransfer } from "./drops.js";
import { Panel } from "./panel.js";
import "./player.js";

const { player } = window;
const say = (text) => (document.querySelector("p").textContent = text);
const report = (text) => (/^error: /m.test(text) ? say(text) : console.log(text));
const controls = document.querySelector("details");
const panel = new Panel(controls.querySelector(".panel"), (label, text) => player.change(label, text));

// SDL listens to the whole window.
for (const type of ["keydown", "keyup"]) controls.addEventListener(type, (event) => event.stopPropagation());

const page = {
  progress: (fraction) => say(fraction < 1 ? `Loading: ${Math.round(100 * fraction)}%` : ""),
  printed: report,
  state({ rows }) {
    panel.show(rows);
    controls.hidden = !rows.length;
  },
  ended: say,
  left: () => document.activeElement.blur(),
  dropped: (transfer) =>
    dropFromTransfer(transfer)
      .then((drop) => player.open(drop))
      .then(say, (error) => say(error.message)),
};
// Sites that pass a link on add words of their own to it, such as utm_source=news.
const isOurs = (word) => word && !/^\w+=/.test(word);
const flags = location.search.slice(1).split("&").filter(isOurs).map(decodeURIComponent);
player.start({ program: document.title, lesson: document.body.dataset.lesson, flags }, page).then(
  () => player.focus(),
  (error) => say(error.message),
);
