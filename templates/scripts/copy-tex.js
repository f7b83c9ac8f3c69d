// Copying a selection gives each formula in it as its TeX.

/** @param {Node} node */
const formulaAround = (node) =>
  (node instanceof Element ? node : node.parentElement)?.closest(".katex");

document.addEventListener("copy", (event) => {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !event.clipboardData) return;

  // Half a formula has no TeX, so the selection grows to hold whole ones.
  const range = selection.getRangeAt(0).cloneRange();
  const first = formulaAround(range.startContainer);
  const last = formulaAround(range.endContainer);
  if (first) range.setStartBefore(first.closest(".katex-display") ?? first);
  if (last) range.setEndAfter(last.closest(".katex-display") ?? last);

  const copy = document.createElement("div");
  copy.append(range.cloneContents());
  const formulas = copy.querySelectorAll(".katex");
  if (formulas.length === 0) return;
  for (const formula of formulas) {
    const tex = formula.querySelector("annotation")?.textContent?.trim() ?? "";
    const source = document.createElement("span");
    // A line break may be what ends a TeX comment.
    source.style.whiteSpace = "pre-wrap";
    source.textContent = formula.closest(".katex-display") ? `$$\n${tex}\n$$` : `$${tex}$`;
    formula.replaceWith(source);
  }

  // innerText keeps paragraphs apart only for an element that is laid out.
  document.body.append(copy);
  event.clipboardData.setData("text/plain", copy.innerText);
  copy.remove();
  event.clipboardData.setData("text/html", copy.innerHTML);
  event.preventDefault();
});
