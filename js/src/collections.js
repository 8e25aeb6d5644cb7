// What Python has built in: code-point order, and maps that fill themselves.

const FROM_SURROGATES_UP = /[\ud800-\uffff]/;

/**
 * Orders by code point. `<` orders by UTF-16 unit, which puts emoji before U+E000 to U+FFFF.
 * @param {string} one
 * @param {string} other
 */
export function compareText(one, other) {
  if (one === other) return 0;
  if (!FROM_SURROGATES_UP.test(one)) return one < other ? -1 : 1;
  let place = 0;
  while (one[place] === other[place]) place += 1;
  return (one.codePointAt(place) ?? -1) - (other.codePointAt(place) ?? -1);
}

/**
 * The key's value, made and stored on first use.
 * @template Key, Value
 * @param {Map<Key, Value>} map
 * @param {Key} key
 * @param {(key: Key) => Value} make
 */
export function ensure(map, key, make) {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

/**
 * @template Key, Item
 * @param {Map<Key, Item[]>} map
 * @param {Key} key
 * @param {Item} item
 */
export function append(map, key, item) {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

/**
 * @template Key
 * @param {Map<Key, number>} counts
 * @param {Key} key
 * @param {number} amount
 */
export function add(counts, key, amount) {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/**
 * Each key once, with the same count.
 * @template Key
 * @param {Key[]} keys
 * @param {number} count
 */
export function fromKeys(keys, count) {
  /** @type {Map<Key, number>} */
  const counts = new Map();
  for (const key of keys) counts.set(key, count);
  return counts;
}

/**
 * How often each item occurs.
 * @template Item
 * @param {Iterable<Item>} items
 */
export function counted(items) {
  /** @type {Map<Item, number>} */
  const counts = new Map();
  for (const item of items) add(counts, item, 1);
  return counts;
}

/** @type {<Item>(items: Iterable<Item>) => Item[]} */
export const distinct = (items) => [...new Set(items)];

/** @type {<Item>(items: Item[], test: (item: Item, at: number) => unknown) => number[]} */
export const placesWhere = (items, test) => items.map((_, at) => at).filter((at) => test(items[at], at));

/** @type {<Item>(items: Iterable<Item>, amount?: (item: Item) => number | boolean) => number} */
export function sum(items, amount = Number) {
  let total = 0;
  for (const item of items) total += +amount(item);
  return total;
}

/** @type {<Item>(items: Iterable<Item>, size?: (item: Item) => number) => Item} The first of the largest. */
export const largest = (items, size = Number) =>
  [...items].reduce((best, item) => (size(item) > size(best) ? item : best));

/**
 * In place; equals keep their order.
 * @type {<Item>(items: Item[], size: (item: Item) => number | boolean) => Item[]}
 */
export const largestFirst = (items, size) => items.sort((one, other) => +size(other) - +size(one));

/** @type {<Value>(make: () => Value) => () => Value} The same function, which works its value out on first use. */
export function once(make) {
  /** @type {ReturnType<typeof make> | undefined} */
  let value;
  return () => (value ??= make());
}

// Enough texts for any one catalogue, yet bounded for a process that lives long.
const REMEMBERED = 1 << 17;

/**
 * The same function, which works each text out once.
 * @template Value
 * @param {(text: string) => Value} make
 * @returns {(text: string) => Value}
 */
export function remembered(make) {
  /** @type {Map<string, Value>} */
  const values = new Map();
  return (text) => {
    let value = values.get(text);
    if (value === undefined) {
      if (values.size > REMEMBERED) values.clear();
      values.set(text, (value = make(text)));
    }
    return value;
  };
}

/** @type {(text: string) => string[]} */
export const split = (text) => text.split(" ");

/** @type {(words: string[]) => string} */
export const join = (words) => (words.length === 1 ? words[0] : words.join(" "));

/** @type {<Item>(lists: Iterable<Item[]>) => Item[]} Many times quicker than `flat`. */
export function chained(lists) {
  const items = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}

/** @type {(text: string, blank: string, filling: string) => string} Unlike `replace`, it takes `$` as it is. */
export const filled = (text, blank, filling) => text.split(blank).join(filling);

/** @type {(text: string, count: number) => string} Counted in code points, which take one or two UTF-16 units. */
export const startOf = (text, count) =>
  text.length > count && FROM_SURROGATES_UP.test(text)
    ? [...text.slice(0, 2 * count)].slice(0, count).join("")
    : text.slice(0, count);

/** @type {<Value>(map: Map<string, Value>) => [string, Value][]} */
export const sortedByKey = (map) => [...map].sort((one, other) => compareText(one[0], other[0]));
