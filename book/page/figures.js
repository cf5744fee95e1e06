// A click, a tap or Enter shows a figure at its own size, for labels that are too small in a narrow column.
import { button, element } from "../player/dom.js";

const LEAST_WIDTH = 960; // diagrams are drawn to be read at about this width

function enlarge({ src, alt, naturalWidth }) {
  const large = element("img", { src, alt });
  large.style.width = `${Math.max(naturalWidth, LEAST_WIDTH)}px`;
  const close = button("Close", () => dialog.close());
  const dialog = element(
    "dialog",
    { className: "enlarged", ariaLabel: alt },
    close,
    element("div", { tabIndex: 0 }, large),
  );
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

export function offerFigures() {
  for (const image of document.querySelectorAll(".md-typeset p > img")) {
    if (image.closest(".hero")) continue;
    const opener = button("", () => enlarge(image), "figure");
    opener.title = "Enlarge";
    image.replaceWith(opener);
    opener.append(image);
  }
}
