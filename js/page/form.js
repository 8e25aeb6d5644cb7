// Answers a course as it is typed, or as an example fills it in.

import { all, one } from "./elements.js";
import { showAnswer } from "./result.js";

/** @import { Engine } from "./engine.js" */

/** @param {Engine} engine */
export function connectForm(engine) {
  const title = /** @type {HTMLInputElement} */ (one("#title"));
  // The chapters, code and so on: only those that this catalogue has.
  const details = /** @type {HTMLInputElement[]} */ (all(".detail"));
  const light = /** @type {HTMLInputElement | null} */ (one("#light"));
  const examples = all(".examples button");
  // The fields that an example filled, and nobody has edited since.
  let borrowed = new Set(details);

  /** @param {HTMLElement | null} picked */
  function answer(picked) {
    const isLight = light?.checked ?? false;
    const course = { title: title.value, ...Object.fromEntries(details.map(({ id, value }) => [id, value])) };
    for (const example of examples) example.ariaPressed = String(example === picked);
    one("#chapters")?.classList.toggle("ignored", isLight);
    showAnswer(title.value.trim() ? engine.answer(course, isLight) : null, isLight);
  }

  for (const field of [title, ...details]) field.readOnly = false;
  title.addEventListener("input", () => {
    // Left in place, an example's chapters or code would decide for a course that they do not belong to.
    for (const field of borrowed) field.value = "";
    borrowed.clear();
    answer(null);
  });
  for (const field of details) {
    field.addEventListener("input", () => {
      borrowed.delete(field);
      answer(null);
    });
  }
  light?.addEventListener("change", () => answer(one('.examples [aria-pressed="true"]')));
  for (const example of examples) {
    example.addEventListener("click", () => {
      for (const field of [title, ...details]) field.value = example.dataset[field.id] ?? "";
      borrowed = new Set(details);
      answer(example);
    });
  }
}
