// What the oldest Safari that carom serves lacks, from MDN's data. The lint and the tests both read it.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const SAFARI = 15.6;
export const BROWSERS = [`safari ${SAFARI}`, `ios_saf ${SAFARI}`, "firefox 128", "chrome 109"];

/** False for a feature that the data does not know. One that needs a prefix is lacking. */
export function lacks(feature) {
  const support = feature?.__compat?.support.safari;
  const isThere = ({ version_added, version_removed, prefix, alternative_name, flags }) =>
    parseFloat(String(version_added).replace("≤", "")) <= SAFARI &&
    !(parseFloat(version_removed) <= SAFARI) &&
    !(prefix || alternative_name || flags);
  return support !== undefined && ![support].flat().some(isThere);
}

const interfaces = Object.entries({ ...data.javascript.builtins, ...data.api });
const members = interfaces
  .filter(([, api]) => !lacks(api))
  .flatMap(([owner, api]) => Object.entries(api).map(([key, feature]) => ({ owner, key, isLacking: lacks(feature) })))
  .map(({ key, ...member }) => ({ ...member, name: key.replace(/_static$/, "") }))
  .filter(({ name }) => !name.includes("_") && /^\w+$/.test(name));

export const lackingGlobals = interfaces.filter(([, api]) => lacks(api)).map(([name]) => name);
export const lackingMembers = members.filter((member) => member.isLacking);

const present = new Set(members.filter((member) => !member.isLacking).map(({ name }) => name));
/** The names that no object has, so that a call is wrong whatever it is called on. */
export const lackingNames = [...new Set(lackingMembers.map(({ name }) => name))].filter((name) => !present.has(name));
