// Shares out the keys, the wheel and touches. SDL would take them all, so it is shown only what the lesson has a use
// for, going by the table of controls that the lesson prints. The rest stay the browser's.
const TABLE = /^Controls:\n((?: {2}.*\n)*).*/m;
const ONLY_ON_A_DESKTOP = ["hide or show the panel", "quit"];
const BROWSERS_KEYS = /^(F\d+|Tab|Escape|PageUp|PageDown|Home|End|Arrow\w+|Browser\w+|ContextMenu)$/;
const MODIFIERS = ["Control", "Alt", "Meta"];

/** Takes the table out of what a lesson printed as it started. Each of its rows is [keys, effect]. */
export function takeControls(printed) {
  const table = printed.includes("Usage:") ? null : printed.match(TABLE);
  if (!table) return { controls: [], rest: printed };
  const rows = [...table[1].matchAll(/^ {2}(.+?) {2,}(.*)/gm)];
  const controls = rows.map(([, keys, effect]) => [keys, effect]);
  return {
    controls: controls.filter(([, effect]) => !ONLY_ON_A_DESKTOP.includes(effect)),
    rest: printed.replace(table[0], ""),
  };
}

/** `leave` is called for Escape, which is always a way out of the picture. */
export function shareInput(canvas, controls, leave) {
  const named = new Set(controls.flatMap(([keys]) => keys.toLowerCase().split(/[ ,]+/)));
  const uses = (word) => named.has(word.toLowerCase());
  const keepFromLesson = (type, unless) =>
    addEventListener(type, (event) => unless(event) || event.stopPropagation(), { capture: true, passive: true });

  const wantsKey = ({ key, ctrlKey, altKey, metaKey }) => {
    if (MODIFIERS.includes(key)) return true;
    if (ctrlKey || altKey || metaKey) return false;
    const arrow = key.startsWith("Arrow") && (uses("arrow") || uses("arrows") || uses(key.slice(5)));
    return !BROWSERS_KEYS.test(key) || uses(key) || arrow;
  };
  keepFromLesson("keydown", (event) => ![canvas, document.body].includes(event.target) || wantsKey(event));
  canvas.addEventListener("keydown", (event) => event.preventDefault()); // or Space would scroll the page too
  keepFromLesson("keypress", () => false);
  addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { capture: true });

  // A reader who is only scrolling past has not clicked the picture.
  keepFromLesson("wheel", ({ target }) => target === canvas && uses("wheel") && document.hasFocus());

  // A tap that the lesson is not shown comes back as a click.
  const dragged = uses("drag") || uses("wheel");
  canvas.style.touchAction = dragged ? "none" : "auto";
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) keepFromLesson(type, () => dragged);

  // SDL scales a pointer's place to the size that it last heard of. A browser tells of a new size, as when the panel
  // opens, only when it next paints, and a click can come sooner.
  const catchUp = () => {
    const stale = (pixels, points) => Math.abs(pixels / devicePixelRatio - points) > 1;
    if (stale(canvas.width, canvas.clientWidth) || stale(canvas.height, canvas.clientHeight))
      dispatchEvent(new Event("resize"));
  };
  for (const type of ["mouseenter", "mousemove", "touchstart"])
    addEventListener(type, catchUp, { capture: true, passive: true });

  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => dragged && event.preventDefault());
}
