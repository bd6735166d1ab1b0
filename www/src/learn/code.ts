// The method's code under a scene, with the lines of each step lit and their values written out.

import type { Listings } from "../page/app/contract.js";
import { words } from "../page/app/words.js";
import { h } from "../page/lib/dom.js";
import { recall, remember } from "../page/lib/storage.js";
import { ListingView } from "../page/ui/panels/listing.js";
import { choice } from "./controls.js";
import type { Figure } from "./figure.js";
import { Playback, type Script } from "./playback.js";

const LANGUAGES: (keyof Listings)[] = ["Java", "Python", "C++", "JavaScript"];

export async function showCode(figure: Figure, script: Script, firstStep: number): Promise<void> {
  const listings = await (await script.stage()).scene.listings();
  const remembered = LANGUAGES.indexOf(recall("code-language") as keyof Listings);
  const language = choice(
    words().codeLanguage,
    LANGUAGES.map((name) => [name, name]),
    Math.max(0, remembered),
  );
  language.element.oninput = () => remember("code-language", language.value());
  // The page has the code already, for a reader without scripts.
  const box = figure.element.querySelector("pre") ?? h("pre");
  box.tabIndex = 0;
  const view = new ListingView(box);
  const playback = new Playback(figure, {
    ...script,
    say: () => "",
    follow({ scene }, step) {
      view.show(listings[language.value()]);
      view.light(scene.litLines(step));
    },
  });
  figure.add(language.element);
  await playback.start(firstStep);
}
