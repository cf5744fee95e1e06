// The picture, and the running lesson that covers it. Its state is picture, loading, running, finished or failed.
import { valueOf } from "../player/flags.js";
import { playerFrame, playerIn } from "./frame.js";

export class Stage {
  #lab;
  #root;
  #frame;
  #player;
  #size; // from --size
  #inView = true;

  constructor(lab) {
    this.#lab = lab;
    this.#root = lab.querySelector(".lab-stage");
    new ResizeObserver(() => this.#fit()).observe(this.#root);
    new IntersectionObserver((changes) => {
      this.#inView = changes.at(-1).isIntersecting;
      if (this.#player) this.#player.inView = this.#inView;
    }).observe(this.#root);
  }

  get state() {
    return this.#lab.dataset.state;
  }

  /** The player, once it has something to show. */
  get player() {
    return ["running", "finished"].includes(this.state) ? this.#player : undefined;
  }

  /** `prepare()` gives the job for Player.start. Gives false if it failed, or was overtaken by another start or a stop. */
  async start(prepare, page) {
    this.stop();
    const frame = (this.#frame = playerFrame("The running lesson"));
    const progress = this.#root.querySelector("progress");
    [this.#lab.dataset.state, progress.value] = ["loading", 0];
    this.#root.append(frame);
    const ended = (failure) => {
      if (frame !== this.#frame) return;
      if (failure) this.stop(failure);
      else this.#lab.dataset.state = "finished";
      page.ended(failure);
    };
    try {
      const [player, job] = await Promise.all([playerIn(frame), prepare()]);
      if (frame !== this.#frame) return false;
      this.#player = player;
      player.inView = this.#inView;
      this.#size = valueOf(job.flags, "frames")
        ? undefined
        : valueOf(job.flags, "size")?.match(/^(\d{1,4})x(\d{1,4})$/i);
      this.#fit();
      await player.start(job, { ...page, ended, progress: (fraction) => (progress.value = fraction) });
    } catch (error) {
      ended(error.message);
    }
    if (frame === this.#frame && this.#player.running) this.#lab.dataset.state = "running";
    return frame === this.#frame;
  }

  /** Back to the picture, with a message if there is one. */
  stop(message = "") {
    this.#frame?.remove();
    this.#frame = this.#player = this.#size = undefined;
    this.#lab.dataset.state = message ? "failed" : "picture";
    this.#root.querySelector(".lab-message").textContent = message;
  }

  /** A window of a chosen size is made that large, and then scaled to fit. */
  #fit() {
    if (!this.#size) return;
    const [width, height] = this.#size.slice(1).map(Number);
    const scale = Math.min(this.#root.clientWidth / width, this.#root.clientHeight / height);
    const style = { width: `${width}px`, height: `${height}px`, maxWidth: "none", inset: "50% auto auto 50%" };
    Object.assign(this.#frame.style, style, { transform: `translate(-50%, -50%) scale(${scale})` });
  }
}
