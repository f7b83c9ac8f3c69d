// A lesson of things too wide for paper. Each has a word at either end, for a test to look for in the print.

const range = (count) => Array.from({ length: count }, (_, n) => n);
const sum = (terms) => range(terms).map((n) => `m_{${n}} v_{${n}}`).join("+");

/** Every word that must reach the paper. */
export const words = [];
const word = (name) => {
  words.push(name);
  return name;
};

const formula = (name, terms) => `\\text{${word(`${name}First`)}}+${sum(terms)}+\\text{${word(`${name}Last`)}}`;
const unbreakable = (name, terms = 22) => `\\left(${formula(name, terms)}\\right)`;

const table = (name, columns, rows = 2) => {
  const line = (cell) => `| ${range(columns).map(cell).join(" | ")} |`;
  const ends = { 0: word(`${name}First`), [columns - 1]: word(`${name}Last`) };
  const body = range(rows).map((row) => line((n) => (row === rows - 1 && ends[n]) || `${1000 + row}.${10 + n}`));
  return [line((n) => `Trial${n}`), line(() => "---"), ...body].join("\n");
};

const code = (name) => `\`\`\`python\n${word(`${name}First`)} = [${range(60).join(", ")}] + ${word(`${name}Last`)}\n\`\`\``;
const picture = (name, width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-size="60">
<rect width="100%" height="100%" fill="#def"/><text x="10" y="70">${word(`${name}First`)}</text>
<text x="${width - 10}" y="${height - 20}" text-anchor="end">${word(`${name}Last`)}</text></svg>`;

/** What a sheet or a slide can hold too. */
export const basics = `So $${unbreakable("inline")}$ holds.

$$${unbreakable("display")} \\tag{${word("tagA")}}$$

$$${formula("long", 60)} \\tag{${word("tagB")}}$$

${table("ten", 10)}

${table("twenty", 20)}

${code("code")}`;
export const basicWords = [...words];

const lesson = `# Wide things

${basics}

\\begin{align}
p &= ${formula("upper", 18)} \\tag{${word("tagC")}} \\\\
q &= ${formula("lower", 12)} \\tag{${word("tagD")}}
\\end{align}

$$${unbreakable("huge", 70)}$$

See [this](https://example.org/${"segment/".repeat(30)}${word("addressLast")}) and \`${"x".repeat(150)}\`.
[Drag the handle.]{.screen-only}

::: {.screen-only}
Press play.
:::

## Inside other blocks

::::{note}
- A list
  - with $${unbreakable("listed")}$ in it.

${table("noted", 14)}
::::

> [!note]- Folded
> $$${unbreakable("folded")}$$
>
> ![Folded away](folded.svg)

:::: {.columns}
::: {.column}
$$${unbreakable("left", 8)}$$
:::
::: {.column}
${table("right", 6)}
:::
::::

::::{tab-set}
:::{tab-item} One
${code("tabOne")}
:::
:::{tab-item} Two
$$${unbreakable("tabTwo")}$$

${table("tabbed", 12)}
:::
::::

<table><tr><td>${word("rawFirst")}</td>${"<td>1234.5678</td>".repeat(14)}<td>${word("rawLast")}</td></tr></table>

## Long and tall

${table("lengthy", 14, 70)}

\`\`\`{graphviz}
digraph { rankdir=LR; ${word("graphFirst")} -> ${range(14).map((n) => `step${n}`).join(" -> ")} -> ${word("graphLast")} }
\`\`\`

![A wide one](wide.svg)

:::{figure} tall.svg
${word("tallCaption")}
:::
`;

const output = { output_type: "stream", name: "stdout", text: `${word("outFirst")}\n${"line\n".repeat(50)}${"0.125 ".repeat(60)}${word("outLast")}\n` };
const frame = `<table><tr><td>${word("frameFirst")}</td>${"<td>1234.5678</td>".repeat(18)}<td>${word("frameLast")}</td></tr></table>`;
const cells = [
  { cell_type: "markdown", metadata: {}, source: "# Notebook" },
  { cell_type: "code", metadata: {}, source: "run()", outputs: [output, { output_type: "display_data", metadata: {}, data: { "text/html": frame } }] },
];
export const notebookWords = words.slice(-4);

export const files = {
  "content/course.toml": "notebooks = true\n",
  "content/a.md": lesson,
  "content/b.ipynb": JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: {}, cells }),
  "content/folded.svg": picture("hidden", 900, 200),
  "content/wide.svg": picture("wide", 3000, 400),
  "content/tall.svg": picture("tall", 600, 3000),
};
