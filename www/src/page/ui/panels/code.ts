// The idea and the code, folded until they are wanted, with the current step's lines lit.

import { copyText } from "../../app/clipboard.js";
import type { Listings } from "../../app/contract.js";
import { state, watch } from "../../app/state.js";
import { byId } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { ListingView, plainListing } from "./listing.js";
import { watchStep } from "./step.js";

const card = byId<HTMLDetailsElement>("code-card");
const menu = byId<HTMLSelectElement>("code-language");
const view = new ListingView(byId("code"));
let listing = "";

export function mountCode(): void {
  menu.value = recall("code-language") ?? "";
  menu.value ||= "Python";
  menu.onchange = () => {
    remember("code-language", menu.value);
    void showListing();
  };
  card.ontoggle = showListing;
  byId("copy-code").onclick = () => copyText(plainListing(listing));
  watch(["scene", "hidden"], () => {
    card.hidden = state.hidden;
    void showListing();
  });
  watchStep(light);
}

async function showListing(): Promise<void> {
  const { scene } = state;
  if (!card.open) return;
  const wanted = (await scene.listings())[menu.value as keyof Listings];
  if (scene !== state.scene) return;
  if (wanted !== listing) view.show(wanted);
  listing = wanted;
  light();
}

function light(): void {
  if (card.open && !card.hidden) view.light(state.scene.litLines(state.step), state.playing);
}
