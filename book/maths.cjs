// Typesets the maths once, so that readers need only KaTeX's style sheet. It takes the search index, then the pages.
const { readFileSync, writeFileSync } = require("node:fs");
const katex = require("katex");

const IN_A_PAGE = /<(span|div) class="arithmatex">\\[([](.*?)\\[)\]]<\/\1>/gs;
const IN_THE_INDEX = /\\\((.*?)\\\)|\\\[(.*?)\\\]/gs;
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

function typeset(formula, options, file) {
  try {
    return katex.renderToString(
      formula.replace(/&(lt|gt|amp);/g, (entity) => ENTITIES[entity]),
      options,
    );
  } catch (error) {
    console.error(`${file}: ${error.message}`);
    process.exitCode = 1;
    return formula;
  }
}

/** A search result shows only the formula's letters and signs. */
function inPlainText(_, inline, displayed) {
  const mathml = typeset(inline ?? displayed, { output: "mathml", displayMode: true, throwOnError: false });
  return mathml.replace(/<annotation.*<\/annotation>|<[^>]*>/gs, "");
}

const [indexFile, ...pages] = process.argv.slice(2);
for (const page of pages) {
  const inHtml = (_, tag, formula) => typeset(formula, { displayMode: tag === "div" }, page);
  writeFileSync(page, readFileSync(page, "utf8").replace(IN_A_PAGE, inHtml));
}
const index = JSON.parse(readFileSync(indexFile, "utf8"));
for (const passage of index.docs) passage.text = passage.text.replace(IN_THE_INDEX, inPlainText);
writeFileSync(indexFile, JSON.stringify(index));
