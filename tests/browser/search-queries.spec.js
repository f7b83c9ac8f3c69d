import { expect, test } from "./harness.js";
import { box, find, firstPlace, hits, lesson, open, status } from "./searching.js";

// Model-labelled from the lessons, before any ranking was tuned. Each is where the first hit should lead.
// The rows for v_cm and Δu were changed afterwards: a symbol leads to where it is used most, not to its definition.
// With no `#`, any place in that page will do.
const QUERIES = [
  ["momentum", "conservation-laws#term-momentum"],
  ["impulse", "conservation-laws#term-impulse"],
  ["kinetic energy", "conservation-laws#term-kinetic-energy"],
  ["centre of mass", "conservation-laws#term-centre-of-mass"],
  ["coefficient of restitution", "restitution#term-coefficient-of-restitution"],
  ["elastic", "restitution#term-elastic"],
  ["reduced mass", "restitution#term-reduced-mass"],
  ["Lever arms", "resolving-an-impulse#term-lever-arm"],
  ["angular impulse", "resolving-an-impulse#term-angular-impulse"],
  ["moment of inertia", "angular-impulse#term-moment-of-inertia"],
  ["normal", "collisions-in-a-plane#term-normal"],
  ["damping ratio", "inside-an-impact#term-damping-ratio"],
  ["restitution", "restitution"],
  ["glossary", "glossary"],
  ["homework", "homework"],
  ["glancing impacts", "collisions-in-a-plane#glancing-impacts"],
  ["hitting a wall", "reduced-mass#hitting-a-wall"],
  ["why is momentum conserved", "conservation-laws#why-momentum-is-conserved"],
  ["gravity", "angular-impulse#what-about-gravity"],
  ["rough contact", "many-bodies#a-rough-contact"],
  ["symbols", "index#symbols-and-signs"],
  ["neutron", "problems#neutron"],
  ["restitusion", "restitution"],
  ["impluse", "conservation-laws#term-impulse"],
  ["reduced mss", "restitution#term-reduced-mass"],
  ["nomentum", "conservation-laws#term-momentum"],
  ["mpulse", "conservation-laws#term-impulse"],
  ["kenetic enrgy", "conservation-laws#term-kinetic-energy"],
  ["efective mass", "angular-impulse#term-effective-mass"],
  ["center of mass", "conservation-laws#term-centre-of-mass"],
  ["coeficiant of friction", "many-bodies#term-coefficient-of-friction"],
  ["raleigh distribution", "many-bodies#term-rayleigh-distribution"],
  ["omega", "angular-impulse"],
  ["\\omega", "angular-impulse"],
  ["ω", "angular-impulse"],
  ["zeta", "inside-an-impact"],
  ["pi", "many-bodies#counting-to-π"],
  ["v_cm", "reduced-mass"],
  ["v_{cm}", "reduced-mass"],
  ["m_\\mathrm{eff}", "angular-impulse"],
  ["Δu", "collisions-in-a-plane"],
  ["\\Delta u", "collisions-in-a-plane"],
  ["mu", "restitution"],
  ["Figure 2.1", "restitution#fig-approach"],
  ["fig. 1.1", "conservation-laws#fig-forces"],
  ["(1.3)", "conservation-laws#eq:momentum"],
  ["eq 1.4", "conservation-laws#eq:vcm"],
  ["Equation (1.1)", "conservation-laws#eq:impulse"],
  ["Question 8.3", "problems#neutron"],
  ["q 11.2", "homework#skittle"],
];

test("each query of the bundled course finds its place first", async ({ page, bundled }) => {
  test.slow();
  await open(page, bundled.url());
  const found = [];
  for (const [query, place] of QUERIES) {
    const first = await firstPlace(page, query);
    found.push([query, place.includes("#") ? first : first?.split("#")[0]]);
  }
  expect(found).toEqual(QUERIES);
});

const FILLER = "Nothing much is said in this paragraph.\n\n".repeat(40);
const excerpts = (page) => page.locator(".search-excerpt");

test("a correction is announced, and a word of the course is never corrected", async ({ page, build }) => {
  const body = "The impulse on a mass, a mess.\n\n:::{solution}\nA moss.\n:::";
  await open(page, (await build({ "content/a.md": lesson("A", body) })).fileUrl("a.html"));
  for (const query of ["impluse", "umpulse", "mipluse", "impls"]) {
    expect(await find(page, query), query).toEqual(["A"]);
    await expect(status(page)).toHaveText("Showing results for “impulse”. 1 page found");
  }
  await find(page, "mess");
  await expect(status(page)).toHaveText("1 page found");
  for (const query of ["moss", "umpolze"]) expect(await find(page, query), query).toEqual([]);
});

test("a rare word of a large vocabulary is corrected at either end", async ({ page, build }) => {
  const word = (number) => `ba${[...number.toString(20)].map((digit) => "cdfghjklmnpqrstvwxyz"[parseInt(digit, 20)]).join("o")}`;
  const common = Array.from({ length: 5200 }, (_, at) => word(at)).join(" ");
  const files = { "content/a.md": lesson("A", `${common} `.repeat(3)), "content/b.md": lesson("B", "A zymurgist.") };
  await open(page, (await build(files)).url("b.html"));
  for (const query of ["cymurgist", "zymurgsit"]) expect(await find(page, query), query).toEqual(["B"]);
});

test("a term outranks a definition, which outranks a title", async ({ page, build }) => {
  const site = await build({
    "content/a.md": lesson("Entropy", "Entropy, entropy and entropy."),
    "content/b.md": lesson("Defined", ":::{definition}\nThe *entropy* counts states.\n:::\n\nEnthalpy\n: Heat at one pressure."),
    "content/c.md": lesson("Term", "```{glossary}\nentropy\n  Disorder.\n```"),
    "content/d.md": lesson("Enthalpy", "Enthalpy again."),
  });
  await open(page, site.url("a.html"));
  expect(await find(page, "entropy")).toEqual(["Term", "Defined", "Entropy"]);
  expect(await find(page, "enthalpy")).toEqual(["Defined", "Enthalpy"]);
});

test("symbols and numbers are found in a Spanish course", async ({ page, build }) => {
  const site = await build({
    "content/course.toml": 'language = "es"',
    "content/a.md": lesson("Uno", "Hay mucho, mucho: $mu$."),
    "content/b.md": lesson("Dos", "$$L = I\\omega_0 + \\mu\\nabla f \\label{giro}$$"),
  });
  await open(page, site.url("a.html"));
  const number = /\((.*)\)/.exec(await find(page, "omega").then(() => page.locator(".search-heading").textContent()))[1];
  for (const query of ["mu", "omega_0", "\\omega_{0}", "ω₀", "nabla", "∇", `ecuación ${number}`, `ec. ${number}`, `(${number})`]) {
    expect(await firstPlace(page, query), query).toBe("b#giro");
  }
});

test("an excerpt reads as the page does, and gives no answer away", async ({ page, build }) => {
  const body = [
    ":::{widget} collision-1d\n:id: carts\n:m1: 2\n:m2: 2\n:u1: 3\n:u2: 0\n:e: 1\n:::",
    "Alpaca goes to {value}`carts.v2`, or $v = \\val{carts.v2}$.",
    "Badger: $2\\times10^{-25}$ and $\\frac{m_1 m_2}{m_1 + m_2} v_\\mathrm{cm}^2$.",
    "Gecko: $\\tfrac12 mv^2 + \\tfrac12\\mu$, $\\ddot s$ and $\\Delta\\vec p$.",
    "::::{question}\n:answer: 2\nCoyote?\n\n:::{hint}\nDingo.\n:::\n\n:::{solution}\nDingo.\n:::\n::::",
    "<details><summary>Solution</summary>\n\nDingo.\n\n</details>\n\nEgret.",
    "<details><summary>Solution</summary>Dingo.</details>",
    "<details><summary>Answer</summary>\n\n> Dingo.\n> </details>",
    "## Later\n\n<details><summary>On resolution</summary>\n\nFerret.\n\n</details>",
  ];
  await open(page, (await build({ "content/a.md": lesson("A", body.join("\n\n")) })).url("a.html"));
  await find(page, "alpaca");
  await expect(excerpts(page)).toContainText(/goes to 3(\.0+)?\sm\/s, or v = 3(\.0+)?\sm\/s\./);
  await find(page, "badger");
  await expect(excerpts(page)).toContainText("2 × 10⁻²⁵ and m₁ m₂/(m₁ + m₂) v_cm².");
  await find(page, "\\Delta p");
  await expect(excerpts(page)).toContainText("(1/2) mv² + (1/2) μ, s\u0308 and Δp.");
  expect(await find(page, "dingo")).toEqual([]);
  for (const query of ["coyote", "egret", "ferret"]) {
    await find(page, query);
    await expect(excerpts(page)).not.toContainText("Dingo");
  }
});

test("a hit shows its place, in a fold or a tab, from another page or its own", async ({ page, build }) => {
  const body = [
    "> [!note]- Folded\n> The alpaca is folded.",
    "::::{tab-set}\n:::{tab-item} One\nFirst.\n:::\n:::{tab-item} Two\nThe badger is tabbed.\n:::\n::::",
    "Nothing much is said in this paragraph. But see the coyote.",
    ":::{question}\n:answer: 2\nHow old is the dingo?\n:::",
    "$$\\text{egret} = 1$$",
  ];
  const files = { "content/a.md": lesson("A", ["", ...body, ""].join(`\n\n${FILLER}`)), "content/b.md": lesson("B", "Elsewhere.") };
  const site = await build(files);
  for (const from of ["b.html", "a.html"]) {
    for (const query of ["alpaca", "badger", "coyote", "dingo", "egret"]) {
      await page.goto("about:blank");
      await open(page, site.fileUrl(from));
      await find(page, query);
      await hits(page).click();
      await expect(page.locator("article").getByText(query).last(), `${query} from ${from}`).toBeInViewport();
      await expect(page).not.toHaveURL(/found/);
    }
  }
});

test("a hit unfolds no solution that starts with the same words, and keeps the rest of the address", async ({ page, build }) => {
  const start = "Momentum is conserved in every collision,";
  const text = `:::{solution}\n${start} so it is 42.\n:::\n\n${start} as the zebra knows.`;
  const site = await build({ "content/a.md": lesson("A", text), "content/b.md": lesson("B", "Elsewhere.") });
  await open(page, site.url("b.html"));
  await find(page, "zebra");
  const address = new URL(await hits(page).evaluate((link) => link.href));
  address.searchParams.set("seed", "7");
  await page.goto(address.href);
  await expect(page.locator(".search-found")).toContainText("zebra");
  await expect(page.getByText("it is 42")).toBeHidden();
  await expect(page).toHaveURL(/\?seed=7(#.*)?$/);
});

test("closing search and pressing Tab leaves the page where it was", async ({ page, bundled }) => {
  for (const opens of [() => page.keyboard.press("/"), () => page.locator(".search-button").dispatchEvent("click")]) {
    await page.goto(bundled.url("restitution.html"));
    await page.evaluate(() => scrollTo({ top: 2000, behavior: "instant" }));
    await opens();
    await expect(box(page)).toBeFocused();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await page.waitForTimeout(300);
    expect(await page.evaluate(() => scrollY)).toBe(2000);
  }
});
