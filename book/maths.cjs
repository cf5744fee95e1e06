// Typesets the maths in the pages named, once, so that readers need only KaTeX's style sheet.
const { readFileSync, writeFileSync } = require("node:fs");
const katex = require("katex");

const FORMULA = /<(span|div) class="arithmatex">\\[([](.*?)\\[)\]]<\/\1>/gs;
const unescaped = (html) => html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

for (const page of process.argv.slice(2)) {
  const typeset = (_, tag, formula) => {
    try {
      return katex.renderToString(unescaped(formula), { displayMode: tag === "div" });
    } catch (error) {
      console.error(`${page}: ${error.message}`);
      process.exitCode = 1;
      return formula;
    }
  };
  writeFileSync(page, readFileSync(page, "utf8").replace(FORMULA, typeset));
}
