// Makes Chromium lack what the oldest Safari lacks. A feature is renamed to one that no browser has,
// so that Chromium itself decides what is dropped, and which way `@supports` goes.

import { generate, parse, walk } from "css-tree";
import { data, lackingGlobals, lackingMembers, lacks } from "./minimum.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const UNITS = /^(r?lh|cq\w+|cap|r(cap|ch|ex|ic))$/;
const functions = { ...types, ...types.color, ...types.image };

/** The stylesheet as that Safari reads it, and what it lacks of it outside `@supports`. */
export function disabled(css) {
  const tree = parse(css, { parseCustomProperty: true });
  const lacking = new Set();
  const ancestors = [];
  const enter = (node) => {
    const within = (type, name) => ancestors.findLast((it) => it.type === type && (!name || it.name === name));
    const property = within("Declaration")?.property;
    const note = (label) => within("Atrule", "supports") || lacking.add(label);
    const disable = (key, label) => {
      note(label);
      node[key] = `x-${node[key]}`;
    };
    const { type, name } = node;
    if (type === "Raw" && node.value.trim()) lacking.add(`unread: ${node.value}`);
    if (type === "NestingSelector" || (["Rule", "Atrule"].includes(type) && within("Rule"))) lacking.add("nesting");
    if (type === "FeatureRange") lacking.add("a media range");
    if (type === "Declaration" && lacks(properties[node.property])) disable("property", node.property);
    if (type === "Identifier" && lacks(properties[property]?.[name])) disable("name", `${property}: ${name}`);
    if (type === "Function" && lacks(functions[name])) disable("name", `${name}()`);
    if (type === "Dimension" && UNITS.test(node.unit)) disable("unit", `${property}: ${node.unit}`);
    if (/^Pseudo/.test(type) && !name.startsWith("-") && lacks(selectors[name])) disable("name", `:${name}`);
    if (type === "Atrule" && lacks(atRules[name])) disable("name", `@${name}`);
    if (type === "Feature" && lacks(atRules.media[name])) disable("name", `@media ${name}`);
    ancestors.push(node);
  };
  walk(tree, { enter, leave: () => void ancestors.pop() });
  return { css: withoutPopovers(generate(tree)), lacking: [...lacking] };
}

const withoutPopovers = (text) =>
  text.replace(/(?<=[[:])popover|(?<=<[^<>]* )popover(?=[ >]|target)/g, "x-popover");

export async function actAsOldSafari(context) {
  await context.route(/127\.0\.0\.1.*\.(css|html|js)$/, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    const body = route.request().url().endsWith(".css") ? disabled(text).css : withoutPopovers(text);
    await route.fulfill({ response, body });
  });
  // Playwright's own scripts need these.
  const kept = ["Iterator", "Symbol"];
  await context.addInitScript(
    ([globals, members]) => {
      for (const { owner, name } of members) {
        const objects = owner === "Window" ? [window] : [window[owner], window[owner]?.prototype];
        for (const object of objects) if (object) Reflect.deleteProperty(object, name);
      }
      for (const name of globals) Reflect.deleteProperty(window, name);
    },
    [lackingGlobals.filter((name) => !kept.includes(name)), lackingMembers.filter(({ owner }) => !kept.includes(owner))],
  );
}
