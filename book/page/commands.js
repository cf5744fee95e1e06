// Gives a button to each `./course run` command in the text, unless it names a file on the reader's disk.
import { button } from "../player/dom.js";

const COMMAND = /^\.\/course run (\S+)([^#\n]*)/gm;
const FOR_A_DESKTOP = /\.[a-z]|[/|>\\~]|--headless/i;

export function offerCommands(lab, placing) {
  for (const block of document.querySelectorAll(".highlight")) {
    const commands = [...block.textContent.matchAll(COMMAND)];
    for (const [, word, flags] of commands) {
      const program = lab.find(word);
      if (!program || FOR_A_DESKTOP.test(flags.replace(/--screenshot[ =]\w+\.png/, ""))) continue;
      const run = () => {
        placing.moveAfter(block);
        lab.workOn();
        lab.run(program, flags.trim());
        lab.reveal();
      };
      block.append(button(commands.length > 1 ? `Run here: ${word} ${flags.trim()}` : "Run here", run, "run-here"));
    }
  }
}
