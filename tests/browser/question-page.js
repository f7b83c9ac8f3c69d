// Writing a question, and answering it as a reader does.

import { box } from "./widget-page.js";

/** `head` is its options and text. */
export const question = (head, ...parts) =>
  `::::::{question}\n${head}\n${parts.map((part) => `:::::{part}\n${part}\n:::::\n`).join("")}::::::\n\n`;

/** Gives the verdict. */
export async function answer(root, text) {
  await box(root, "answer").fill(text);
  await box(root, "answer").press("Enter");
  return root.getAttribute("data-verdict");
}

export const given = async (root, name) => parseFloat(await root.locator(`[data-given=${name}]`).first().textContent());
