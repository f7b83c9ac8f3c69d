/** Each script that `on-demand.js` may fetch, with a selector for what it serves. */
declare const ON_DEMAND: [file: string, selector: string][];
