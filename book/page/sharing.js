// The Share button, and opening the link that it gives.
import { commandLine, without, words } from "../player/flags.js";
import { commandInAddress, linkTo, sceneInAddress } from "./links.js";
import { Material } from "./material.js";

async function share(lab) {
  const { player } = lab;
  const typed = without(words(lab.ranWith), "screenshot");
  const moment = player?.running ? player.moment(typed) : { flags: typed, settings: {}, paused: false };
  const shaders = (await Material.of(lab.lesson)).differing(lab.shaders);
  const link = await linkTo({ program: lab.program, ...moment, shaders });

  const box = lab.part("link");
  box.value = link;
  lab.part("shared").hidden = false;
  box.focus();
  box.select();
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const files = lab.hasOwnFiles ? " Your own files are not in it." : "";
  lab.part("shared").querySelector("span").textContent = (copied ? "The link is copied." : "Copy this link.") + files;
}

function programFor(lab, word) {
  const program = lab.find(word);
  if (!program) throw new Error(`The link asks for ${word}, which does not run in this chapter.`);
  return program;
}

async function openScene(lab) {
  const scene = await sceneInAddress();
  if (!scene) return;
  const program = programFor(lab, scene.program);
  const edits = (await Material.of(lab.lesson)).linkEdits(scene.shaders);
  const names = Object.keys(scene.shaders).map((path) => path.split("/").pop());
  const changes = names.length ? `, which changes ${[...new Set(names)].join(", ")}` : "";
  lab.workOn({
    edits,
    first: Object.keys(scene.shaders)[0],
    caption: `This is a shared link${changes}. Your own edits are kept apart.`,
    leave: () => history.replaceState(null, "", location.pathname),
  });
  lab.reveal();
  // A link must not put a file among the reader's downloads.
  await lab.run(program, commandLine(without(scene.flags, "screenshot")), { focus: false });
  if (lab.player?.running) lab.player.restore(scene);
}

function chooseCommand(lab) {
  const [, word, flags] = commandInAddress()?.match(/^ *(\S+) *(.*)/) ?? [];
  if (!word) return;
  lab.choose(programFor(lab, word), flags);
  lab.reveal();
}

export function offerSharing(lab) {
  const attempt = async (action) => {
    try {
      await action(lab);
    } catch (error) {
      lab.say(error.message);
    }
  };
  lab.part("share").addEventListener("click", () => attempt(share));
  addEventListener("hashchange", () => attempt(openScene));
  attempt(chooseCommand);
  attempt(openScene);
}
