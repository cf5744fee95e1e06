// Shows the reader's stored texts that no longer apply to a file.
import { button, element, saveAs } from "../player/dom.js";

function entry({ copy, path, text, discard }) {
  const name = path.replace("shaders/", "");
  const why = copy.startsWith("link-") ? "which you edited in a shared link" : "which has changed since you edited it";
  const remove = () => {
    if (!confirm(`Discard your text of ${name} for good?`)) return;
    discard();
    made.remove();
  };
  const download = () => saveAs(path.split("/").pop(), new Blob([text]));
  const made = element(
    "details",
    {},
    element("summary", {}, `Your text of ${name}, ${why}`),
    element("textarea", { readOnly: true, rows: 10, value: text, ariaLabel: `Your text of ${name}` }),
    element("div", { className: "lab-row" }, button("Download", download), button("Discard", remove)),
  );
  return made;
}

export function showEarlier(root, texts) {
  root.replaceChildren(...texts.map(entry));
}
