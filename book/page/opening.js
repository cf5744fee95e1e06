// The reader's own files: picked or dropped, and kept for as long as the page, so that each new run has them.
import { bytesIn, dropFromPicker, dropFromTransfer, listenForDrops, rootsOf } from "../player/drops.js";

const MOST_BYTES_KEPT = 512 * 2 ** 20;

export class OwnFiles {
  #root;
  #open;
  #restart;
  drops = [];

  /** `open(drop, keep)` shows a drop, calls `keep()` and gives what the lesson said. `restart()` runs it afresh. */
  constructor(root, open, restart) {
    [this.#root, this.#open, this.#restart] = [root, open, restart];
    listenForDrops((transfer) => this.dropped(transfer));
    for (const kind of ["file", "folder"]) {
      const picker = root.querySelector(`.lab-${kind}-picker`);
      root.querySelector(`.lab-open-${kind}`).addEventListener("click", () => picker.click());
      picker.addEventListener("change", async () => {
        if (picker.files.length) await this.#take(() => dropFromPicker(picker.files));
        picker.value = ""; // so that the same file can be picked again
      });
    }
    root.querySelector(".lab-forget").addEventListener("click", () => this.#forget());
  }

  dropped(transfer) {
    this.#take(() => dropFromTransfer(transfer));
  }

  say(text) {
    this.#root.querySelector(".lab-notice").textContent = text;
  }

  async #take(gather) {
    try {
      const drop = await gather();
      const said = await this.#open(drop, () => this.#keep(drop));
      drop.refused = said.match(/^error: /gm)?.length >= rootsOf(drop).length; // a flag may still name it
      this.say(said);
    } catch (error) {
      this.say(error.message);
    }
  }

  #keep(drop) {
    this.drops.push(drop);
    while (bytesIn(this.drops.flat()) > MOST_BYTES_KEPT) this.drops.shift();
    this.#root.querySelector(".lab-forget").hidden = false;
  }

  #forget() {
    this.drops = [];
    this.#root.querySelector(".lab-forget").hidden = true;
    this.#restart();
  }
}
