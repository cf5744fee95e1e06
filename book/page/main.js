// Every page of the site starts here.
import { offerCommands } from "./commands.js";
import { Exercise } from "./exercises.js";
import { offerFigures } from "./figures.js";
import { Lab } from "./lab.js";
import { Placing } from "./placing.js";
import { mendSearch } from "./search.js";
import { offerSharing } from "./sharing.js";

// The theme, which listens on the window, would turn the page for these. Chapters give them to their lessons.
document.addEventListener(
  "keydown",
  (event) => /^[np,.]$/.test(event.key) && !event.target.closest(".md-search") && event.stopPropagation(),
);

mendSearch();
offerFigures();

const root = document.querySelector(".lab");
const lab = root && new Lab(root);
const placing = lab && new Placing(lab);
if (lab) {
  offerCommands(lab, placing);
  offerSharing(lab);
}
for (const exercise of document.querySelectorAll(".exercise")) new Exercise(exercise, lab, placing);
