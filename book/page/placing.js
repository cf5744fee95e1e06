// A page has one live lesson, which goes to wherever the reader asks for it.
import { button, element } from "../player/dom.js";

export class Placing {
  #lab;
  #home; // stands in for it at the top of the page

  constructor(lab) {
    this.#lab = lab;
    const { program } = lab;
    const comeHome = () => {
      this.#home.after(lab.root);
      this.#home.hidden = true;
      lab.workOn();
      lab.run(program, "");
    };
    const picture = lab.part("stage").querySelector("img").cloneNode();
    const start = button(element("span", {}, "Run it here"), comeHome, "lab-return");
    this.#home = element("div", { className: "lab-home", hidden: true }, picture, start);
    if (!lab.root.hidden) lab.root.before(this.#home);
  }

  /** The page is scrolled so that `place` stays where the reader has it. */
  moveAfter(place) {
    const top = place.getBoundingClientRect().top;
    place.after(this.#lab.root);
    this.#home.hidden = false;
    scrollBy(0, place.getBoundingClientRect().top - top);
  }
}
