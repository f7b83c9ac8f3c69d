import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, test } from "./harness.js";
import { box, find, hits, lesson, open, status } from "./searching.js";

const FILLER = "Nothing much is said in this paragraph.\n\n".repeat(40);

const COURSE = {
  "content/index.md": lesson("Home", 'Welcome.\n\n<input aria-label="Notes">'),
  "content/a.md": lesson("Carts", "Two carts collide. The impulse is small, and the impulse is brief."),
  "content/b.md": lesson("Forces", "## Impulse and time\n\nA force acts on bodies."),
  "content/c.md": lesson("Impulse", "A push that lasts."),
  "content/Week 1/Über Stöße.md": lesson(
    "Bouncing",
    `${FILLER}## Élan of a ball\n\n${FILLER}Ampère measured the restitution $\\frac{\\alpha}{2}$ at 9.81.\n\n${FILLER}`,
  ),
};
const BOUNCING = "week-1/über-stöße.html";

for (const [where, address] of [["over HTTP", "url"], ["from disk", "fileUrl"]]) {
  test(`a hit leads to its paragraph, ${where}`, async ({ page, build }) => {
    const site = await build(COURSE);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(site[address]("a.html"));
    expect(requests.filter((url) => url.includes("/search/"))).toEqual([]);

    await page.keyboard.type("/restitution");
    await expect(hits(page).locator("mark")).toHaveText(["restitution"]);
    await expect(hits(page)).toContainText("Ampère measured the restitution");
    await expect(hits(page)).not.toContainText(/\\|frac/);
    await page.keyboard.press("Enter");
    await expect(page.locator(":target")).toContainText("Élan of a ball");
    await expect(page.getByText("Ampère measured")).toBeInViewport();

    await page.waitForLoadState();
    await page.keyboard.press("/");
    await expect(status(page)).not.toBeEmpty();
    expect(await find(page, "push")).toEqual(["Impulse"]);
    await hits(page).click();
    await expect(page).toHaveURL(site[address]("c.html"));
  });
}

test("a title outranks a heading, which outranks the text", async ({ page, build }) => {
  await open(page, (await build(COURSE)).url());
  expect(await find(page, "impulse")).toEqual(["Impulse", "Forces", "Carts"]);
});

test("words side by side outrank the same words apart", async ({ page, build }) => {
  const site = await build({
    "content/a.md": lesson("Apart", "The mass of the disc is spread about its centre."),
    "content/b.md": lesson("Together", "## One\n\nA mass of clay hits the centre.\n\n## Two\n\nFind the centre of mass."),
  });
  await open(page, site.url("a.html"));
  expect(await find(page, "centre of mass")).toEqual(["Together", "Apart"]);
  await expect(hits(page).first().locator("mark")).toHaveText(["centre of mass"]);
});

test("relatives, prefixes and plain spellings are found", async ({ page, build }) => {
  await open(page, (await build(COURSE)).url());
  for (const [query, title, marked] of [
    ["colliding", "Carts", "collide"],
    ["body", "Forces", "bodies"],
    ["measurements", "Bouncing", "measured"],
    ["restit", "Bouncing", "restitution"],
    ["AMPERE's", "Bouncing", "Ampère"],
    ["9.81", "Bouncing", "9.81"],
    ["bounce elan", "Bouncing", "Élan"],
    ["impulse brief", "Carts", "brief"],
  ]) {
    expect(await find(page, query), query).toEqual([title]);
    await expect(hits(page).locator("mark").last(), query).toHaveText(marked);
  }
  for (const query of ["cartoon", "impulse zebra", "constructor", "?!"]) expect(await find(page, query), query).toEqual([]);
  expect(await find(page, "why carts collide")).toEqual(["Carts"]);
  await expect(status(page)).toContainText("No page has every word");
});

test("a Spanish course is stemmed in Spanish", async ({ page, build }) => {
  const site = await build({
    "content/course.toml": 'language = "es"',
    "content/a.md": lesson("Uno", "La energía se conserva cuando las partículas chocan en una colisión."),
  });
  await open(page, site.url("a.html"));
  for (const query of ["energias", "conservación", "conservacion", "particula", "chocaron", "choque", "colisiones"]) {
    expect(await find(page, query), query).toEqual(["Uno"]);
  }
});

test("every script is found, in a course that is split over many files", async ({ page, build }) => {
  const samples = [
    ["碰撞前后系统的动量守恒。", "动量", "动量守恒", "恒", "撞"],
    ["ばねのエネルギーは保存される", "エネルギー", "保存"],
    ["운동량은 보존된다", "운동량"],
    ["การอนุรักษ์โมเมนตัม", "โมเมนตัม"],
    ["𠮷野家", "𠮷野"],
    ["Импульс", "Импульс"],
    ["संवेग", "संवेग"],
    ["quokka", "quokka"],
  ];
  const files = samples.map(([text], at) => [`content/${at}.md`, lesson(`Page ${at}`, `${text}\n\n${FILLER.repeat(20)}`)]);
  const site = await build({
    ...Object.fromEntries(files),
    "content/folded.md": lesson("Folded", "Straße Ørsted ΟΡΜΉΣ ﬁeld İvme תֶּנַע using"),
  });
  expect(fs.readdirSync(path.join(site.out, "_carom/search")).length).toBeGreaterThan(10);
  await open(page, site.fileUrl("0.html"));
  for (const [at, [, ...queries]] of samples.entries()) {
    for (const query of queries) {
      expect(await find(page, query), query).toEqual([`Page ${at}`]);
      await expect(hits(page).locator("mark")).toHaveText([query]);
    }
  }
  expect(await find(page, "strasse orsted ορμης field ivme תנע used")).toEqual(["Folded"]);
  await expect(status(page)).toHaveText("1 page found");
  expect(await find(page, "qu")).toEqual(["Page 7"]);
  expect(await find(page, "量动")).toEqual([]);
});

test("markup in a title, a text or a query stays text", async ({ page, build }) => {
  const title = `</script><img src=x onerror="alert(1)"> 'trap' ]]>`;
  const site = await build({ "content/a.md": lesson(title, "A trap: `<script>alert(2)</script>`.") });
  await open(page, site.url("a.html"));
  expect(await find(page, "trap")).toEqual([title]);
  await expect(hits(page)).toContainText("<script>alert(2)</script>");
  for (const query of ['<video src=y onplay="boom">', "$& {count} (.*[\\", "__proto__ ]]>"]) {
    await find(page, query);
    await expect(status(page)).toHaveText(`Nothing found for “${query}”.`);
  }
  await expect(page.locator("dialog.search :is(img, script, video)")).toHaveCount(0);
});

test("drafts, comments and hidden solutions are not in the index", async ({ page, build }) => {
  const exercise = "::::{exercise}\nFind the wombat.\n\n:::{solution}\nA numbat.\n:::\n::::\n\n<!-- bilby -->";
  const files = { "content/a.md": lesson("Open", exercise), "content/b.md": "---\ndraft: true\n---\nA quokka." };
  const site = await build(files, ["--solutions", "hide"]);
  const index = fs.readdirSync(path.join(site.out, "_carom/search")).map((name) => site.read(`_carom/search/${name}`));
  expect(index.join()).not.toMatch(/numbat|bilby|quokka/);
  await open(page, site.url("a.html"));
  expect(await find(page, "wombat")).toEqual(["Open"]);
});

test("the keyboard does everything, and a slash in a field is only a slash", async ({ page, build }) => {
  const site = await build(COURSE);
  await page.goto(site.url());
  await page.getByLabel("Notes").pressSequentially("m/s");
  await expect(page.getByLabel("Notes")).toHaveValue("m/s");
  await expect(box(page)).toBeHidden();

  await page.locator(".search-button").press("Enter");
  await page.keyboard.type("impuls");
  await expect(hits(page)).toHaveCount(3);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(hits(page).nth(1)).toBeFocused();
  await page.keyboard.type("e");
  await expect(box(page)).toHaveValue("impulse");
  await page.keyboard.press("Escape");
  await expect(box(page)).toBeHidden();
  await expect(page.locator(".search-button")).toBeFocused();

  await open(page, site.url(BOUNCING));
  await box(page).fill("ampere");
  await page.keyboard.press("Enter");
  await expect(box(page)).toBeHidden();
  await expect(page.locator("article").getByText("Ampère measured")).toBeInViewport();
});

test("a long list comes a part at a time", async ({ page, build }) => {
  const files = Array.from({ length: 11 }, (_, at) => [`content/${at}.md`, lesson(`Page ${at}`, "A pendulum.")]);
  await open(page, (await build(Object.fromEntries(files))).url("0.html"));
  expect(await find(page, "pendulum")).toHaveLength(8);
  await expect(status(page)).toHaveText("11 pages found");
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(hits(page).nth(8)).toBeFocused();
  await expect(hits(page)).toHaveCount(11);
  await expect(page.locator(".search-more")).toBeHidden();
});

test("a site that is published again under an open dialog is searched as it now is", async ({ page, build }) => {
  const site = await build(COURSE);
  const next = await build({ "content/new.md": lesson("New", "A fresh impulse.") });
  await open(page, site.url());
  fs.cpSync(next.out, site.out, { recursive: true });
  expect(await find(page, "impulse")).toEqual(["New"]);
});

test("a lost connection is reported, and search recovers with it", async ({ page, build, allowErrors }) => {
  allowErrors(/ERR_FAILED/);
  const site = await build(COURSE);
  for (const lost of [/search\/index/, /search\/words/, /search\/text/]) {
    await page.route(lost, (route) => route.abort());
    await open(page, site.url());
    await box(page).fill("impulse");
    await expect(status(page)).toContainText("could not be loaded");
    await page.unroute(lost);
    await box(page).fill("push");
    await expect(hits(page)).toHaveCount(1);
  }
});

test("the dialog is accessible and fits, on a phone and a desktop, light and dark", async ({ page, build }) => {
  const site = await build(COURSE);
  for (const [width, colorScheme] of [[360, "light"], [1280, "dark"]]) {
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    await open(page, site.url());
    await expectAccessible(page);
    await find(page, "impulse");
    await expectAccessible(page);
    await find(page, "x".repeat(200));
    expect(await page.locator(".search-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    await (width === 360 ? page.locator(".search-close").click() : page.mouse.click(5, 300));
    await expect(box(page)).toBeHidden();
  }
});
