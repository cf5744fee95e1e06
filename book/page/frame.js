// A lesson runs in a frame of its own, so that removing the frame frees everything.
import { element } from "../player/dom.js";
import { notLoaded } from "../player/download.js";

export function playerFrame(title) {
  return element("iframe", { src: new URL("../play/player.html", import.meta.url), title });
}

/** Waits for the frame, which has just been put in the page, and gives its player. */
export async function playerIn(frame) {
  await new Promise((loaded) => (frame.onload = loaded));
  const player = frame.contentDocument?.defaultView.player; // a browser's own error page gives no document
  if (!player) throw notLoaded("the lesson");
  return player;
}
