// Finds, clones and fills the template's elements. Users' text only ever goes in as text.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {Kind}
 */
export function one(selector, root = document) {
  return /** @type {Kind} */ (root.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement[]}
 */
export function all(selector, root = document) {
  return Array.from(root.querySelectorAll(selector));
}

/**
 * Leaves equal text alone, which spares the browser a layout and a screen reader a repeat.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} condition
 * @param {Record<string, any>} fields
 */
function holds(condition, fields) {
  const [field, value] = condition.split(":");
  return String(fields[field] || "") === (value.startsWith("=") ? fields[value.slice(1)] : value);
}

/**
 * @param {HTMLElement} list
 * @param {{team: string}[]} voters
 * @param {string | null} suggested
 */
function fillRows(list, voters, suggested) {
  while (list.children.length > voters.length) list.lastElementChild?.remove();
  voters.forEach((voter, place) => {
    const row = /** @type {HTMLElement} */ (list.children[place] ?? list.appendChild(blankRow(`${list.dataset.rows}`)));
    row.dataset.suggested = String(voter.team === suggested);
    fill(row, voter);
  });
}

/**
 * Fills the slots that result.html.jinja describes.
 * @param {HTMLElement} root
 * @param {Record<string, any>} fields
 */
export function fill(root, fields) {
  const slots = all("[data-text], [data-bar], [data-rows], [data-when], [data-unless]", root);
  // The slots in a list's rows take the fields of their own row.
  for (const slot of slots.filter((slot) => (slot.closest("[data-rows] > *") ?? root) === root)) {
    const { text, bar, rows, when, unless } = slot.dataset;
    if (text) setText(slot, String(fields[text] ?? ""));
    else if (bar) slot.setAttribute("width", `${fields[bar]}%`);
    else if (rows) fillRows(slot, fields[rows], fields.team);
    else slot.hidden = when ? !holds(when, fields) : holds(`${unless}`, fields);
  }
}

/** @param {string} name */
export function blankRow(name) {
  const template = /** @type {HTMLTemplateElement} */ (one(`#${name}-row`));
  return /** @type {HTMLElement} */ (document.importNode(one("*", template.content), true));
}
