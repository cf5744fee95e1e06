// Marks an exercise as tools/exercises/marking.py does: the reader's shaders and ours, both drawn on this machine.
import { element } from "../player/dom.js";
import { compare } from "./compare.js";
import { playerFrame, playerIn } from "./frame.js";

const PINK = [255, 40, 120];
const targets = new Map(); // by view

function pixelsOf(canvas) {
  const { width, height } = canvas;
  const sheet = element("canvas", { width, height }).getContext("2d");
  sheet.drawImage(canvas, 0, 0);
  return sheet.getImageData(0, 0, width, height);
}

/** Runs the program out of sight. Gives its `pixels`, what it `said`, and whether it was `clean` of OpenGL errors. */
async function draw(job) {
  const frame = Object.assign(playerFrame("Marking"), { className: "marking-frame", tabIndex: -1 });
  document.body.append(frame);
  try {
    const player = await playerIn(frame);
    let [said, failure] = ["", ""];
    player.inView = false;
    await player.start(job, { printed: (text) => (said += `${text}\n`), ended: (text) => (failure = text) });
    const clean = await player.finish();
    return failure ? { said: failure } : { pixels: pixelsOf(player.picture()), said, clean };
  } finally {
    frame.remove();
  }
}

/** The wrong pixels, over the target dimmed. */
function difference(target, wrong) {
  const shown = new ImageData(target.width, target.height);
  wrong.forEach((isWrong, at) => {
    const dim = Math.max(...target.data.subarray(4 * at, 4 * at + 3)) >> 2;
    shown.data.set([...(isWrong ? PINK : [dim, dim, dim]), 255], 4 * at);
  });
  return shown;
}

function judge(view, target, { pixels, said, clean }, tolerance) {
  if (!pixels) {
    const summary = said.includes("does not compile")
      ? "A shader does not compile."
      : "It stopped before it had drawn a frame.";
    return { summary, said };
  }
  const { problem, wrong } = compare(target, pixels, tolerance);
  const error = clean ? "" : "It made an OpenGL error.";
  if (!problem) return { summary: error, said };
  const panels = { Yours: pixels, [`Target, at ${view.seconds} s`]: target, "Wrong pixels": difference(target, wrong) };
  return { summary: [error, view.if_alone, `Not yet: ${problem}.`].filter(Boolean).join(" "), said, panels };
}

/** Gives the verdict on the first view that fails: its `summary`, which is "" for a pass, `said` and `panels`. */
export async function mark(material, name, onView) {
  const { program, views, given, solution } = material.exercises[name];
  const job = (view, shaders) => ({ program, lesson: material.lesson, flags: view.flags, shaders });
  const yours = material.exerciseEdits(name).shaders;
  let verdict;
  for (const view of views) {
    onView(views.indexOf(view) + 1, views.length);
    if (!targets.has(view)) {
      const ours = await draw(job(view, { ...material.shaders, ...given, ...solution }));
      if (!ours.pixels) throw new Error(`Our solution does not run in this browser:\n${ours.said}`);
      targets.set(view, ours.pixels);
    }
    verdict = judge(view, targets.get(view), await draw(job(view, yours)), material.tolerance);
    if (verdict.summary) break;
  }
  return verdict;
}
