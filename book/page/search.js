// Mends to the theme's search.
const QUERY = 2; // the kind of message that takes a query to the theme's worker

/** What readers type, and what the book calls it. A word matches any that it begins, so "rasteri" finds both spellings. */
const OUR_WORDS = [
  [/\b(col|neighb|behavi)or/gi, "$1our"],
  [/\b(cent|met|kilomet|centimet)er/gi, "$1re"],
  [/\bcentred/gi, "centre"],
  [/\bgray/gi, "grey"],
  [/\bcounter-?clockwise/gi, "anticlockwise"],
  [/\b(\w{3,}[^s\s][iy])z(e[drs]?|ers|ing|ations?)?\b/gi, "$1"],
  [/\b[ei]bos?\b/gi, "index buffer"],
  [/\bfbos?\b/gi, "framebuffer"],
  [/\bubos?\b/gi, "uniform block"],
  [/\bssbos?\b/gi, "storage buffer"],
  [/\bndc\b/gi, "device coordinates"],
  [/\bz-?buffer/gi, "depth buffer"],
  [/\bpixel shader/gi, "fragment shader"],
];

function searchInOurWords() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const data = message?.type === QUERY && OUR_WORDS.reduce((query, pair) => query.replace(...pair), message.data);
    postMessage.call(this, data ? { ...message, data } : message, ...rest);
  };
}

/** On a phone the theme locks the page while searching, and then puts it back where it was, whatever was chosen. */
function followResultsWithinThePage() {
  let wanted;
  document.querySelector(".md-search").addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (link?.pathname !== location.pathname || link.search !== location.search) return;
    wanted = document.getElementById(decodeURIComponent(link.hash.slice(1))) ?? document.body;
    const open = document.getElementById("__search");
    if (open.checked) open.click();
  });
  new MutationObserver(() => {
    if (!document.body.hasAttribute("data-md-scrolllock")) wanted?.scrollIntoView();
    wanted = undefined;
  }).observe(document.body, { attributeFilter: ["data-md-scrolllock"] });
}

export function mendSearch() {
  searchInOurWords();
  followResultsWithinThePage();
}
