// GLSL for CodeMirror.
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { classHighlighter } from "@lezer/highlight";

const wordSet = (text) => Object.fromEntries(text.split(" ").map((word) => [word, true]));
const mode = clike({
  name: "glsl",
  keywords: wordSet(
    "in out inout uniform const layout flat struct if else for while do switch case default break continue return " +
      "discard precision highp mediump lowp",
  ),
  types: (word) => /^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler\w+)$/.test(word),
  blockKeywords: wordSet("if else for while do switch struct"),
  atoms: wordSet("true false"),
  hooks: { "#": (stream) => (stream.skipToEnd(), "meta") },
});

export const glsl = [StreamLanguage.define(mode), syntaxHighlighting(classHighlighter)];
