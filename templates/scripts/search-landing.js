// Goes on from a hit's section to its paragraph, which `?found=` names by a count and a few of its words.

/** @param {string} found */
const land = (found) => {
  let place = document.querySelector(":target") ?? document.querySelector("article");
  const [count, cue] = found.split(/-(.*)/);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  if (!place) return;
  walker.currentNode = place;
  for (let left = +count; left && walker.nextNode(); ) {
    const { parentElement, textContent } = walker.currentNode;
    const block = parentElement?.closest("article :is(.equation,p,li,tr,dt,dd,pre,div)");
    // The index has no help in it, so its count passes over that.
    if (block?.closest("details:is(.callout-hint,.callout-solution),.question-feedback")) continue;
    if (block && block !== place && textContent?.replace(/\s+/g, " ").includes(cue)) {
      place = block;
      left--;
    }
  }
  for (let fold = place.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  // Tabs open for this.
  place.dispatchEvent(new Event("beforematch", { bubbles: true }));
  place.classList.add("search-found");
  place.scrollIntoView();
};

const found = new URLSearchParams(location.search).get("found");
if (found) {
  addEventListener("load", () => {
    land(found);
    const address = new URL(location.href);
    address.searchParams.delete("found");
    history.replaceState(null, "", address);
  });
}
document.addEventListener("carom:found", (event) => land(/** @type {CustomEvent} */ (event).detail));
