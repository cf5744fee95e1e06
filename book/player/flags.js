// A command line as a list of words. The lesson itself checks them.

/** Splits a line into words, keeping quoted spaces. */
export function words(line) {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
}

/** The line that `words` would split into these. */
export function commandLine(flags) {
  const quoted = (word) => (/^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', `"'"'"`)}"`);
  return flags.map(quoted).join(" ");
}

const names = (word, name) => word?.split("=")[0] === `--${name}`;

/** The last value of --name. It is "" for a switch, and undefined for a flag that is not there. */
export function valueOf(flags, name) {
  const at = flags.findLastIndex((word) => names(word, name));
  if (at < 0) return undefined;
  return flags[at].includes("=") ? flags[at].slice(name.length + 3) : (flags[at + 1] ?? "").replace(/^--.*/, "");
}

export function without(flags, name) {
  const isValue = (word, at) => flags[at - 1] === `--${name}` && !word.startsWith("--");
  return flags.filter((word, at) => !names(word, name) && word !== `--no-${name}` && !isValue(word, at));
}
