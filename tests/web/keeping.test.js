import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, profile, Visitor } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

async function savedMap(visitor) {
    const { bytes } = await visitor.downloaded(async () => {
        await visitor.press("Control+Shift+s");
        await visitor.click("Download");
    });
    return bytes.toString();
}

const painted = new Map();

/** What `paint` leaves, from a profile of its own. */
async function paintedMap(t, height = 0.45) {
    if (!painted.has(height)) {
        const visitor = await Visitor.arrive(await profile(t, browser));
        await visitor.paint(height);
        painted.set(height, await savedMap(visitor));
    }
    return painted.get(height);
}

test("paint and settings survive a reload, which asks first", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.click("Show this at start");
    await visitor.reload();
    assert.deepEqual(visitor.dialogs, []);
    assert.doesNotMatch(await visitor.text(), /Welcome/);
    await visitor.paint();
    await visitor.reload();
    assert.deepEqual(visitor.dialogs, ["beforeunload"]);
    await visitor.click("Recover");
    assert.equal(await savedMap(visitor), await paintedMap(t));
    await visitor.reload();
    assert.equal(visitor.dialogs.length, 1);
    assert.doesNotMatch(await visitor.text(), /Recover/);
});

test("two tabs keep their own maps, and each other's settings", async (t) => {
    const context = await profile(t, browser);
    const first = await Visitor.arrive(context);
    await first.paint(0.45);
    await first.page.waitForTimeout(3000);
    const second = await Visitor.arrive(context);
    assert.doesNotMatch(await second.text(), /Recover/);
    await first.press("t");
    await second.paint(0.7);
    await second.command("odd-q");
    await second.page.waitForTimeout(3000);
    await first.page.close();
    await second.page.close();

    const maps = [];
    for (const _ of [first, second]) {
        const next = await Visitor.arrive(context);
        const settings = await next.page.evaluate(() =>
            hexscope.program.FS.readFile("/state/window.ini", { encoding: "utf8" }),
        );
        assert.match(settings, /theme=light/);
        await next.click("Recover");
        maps.push(await savedMap(next));
    }
    assert.deepEqual(maps, [await paintedMap(t, 0.7), await paintedMap(t, 0.45)]);
});

test("two tabs keep their own lessons", async (t) => {
    const context = await profile(t, browser);
    const tabs = [await Visitor.arrive(context), await Visitor.arrive(context)];
    for (const [index, tab] of tabs.entries()) {
        await tab.command("Make a new lesson");
        await tab.click("Lesson title");
        await tab.type(`Tab ${index}`);
        await tab.page.waitForTimeout(2000);
    }
    await Promise.all(tabs.map((tab) => tab.page.close()));
    await (await Visitor.arrive(context)).sees(/Tab 0.* was not saved/);
    await (await Visitor.arrive(context)).sees(/Tab 1.* was not saved/);
});

test("storage that is denied is reported, and the page works", async (t) => {
    const context = await profile(t, browser);
    await context.addInitScript(() => {
        IDBFactory.prototype.open = IDBFactory.prototype.databases = () => {
            throw new DOMException("denied", "SecurityError");
        };
    });
    const visitor = await Visitor.arrive(context);
    await visitor.page.getByText("denies this page its storage").click();
    await visitor.paint();
    assert.equal(await savedMap(visitor), await paintedMap(t));
});

test("storage that is full is reported", async (t) => {
    const context = await profile(t, browser);
    const visitor = await Visitor.arrive(context);
    await visitor.page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
    });
    await visitor.page.getByText("storage is full").waitFor({ state: "detached" });
    await visitor.press("t");
    await visitor.page.getByText("storage is full").waitFor();
});

test("a lost context comes back with the same picture and the same work", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.paint();
    await visitor.press("1");
    const before = await visitor.page.screenshot();
    await visitor.page.evaluate(() => {
        window.loser = hexscope.frames.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        loser.loseContext();
    });
    await visitor.page.getByText("taken the graphics away").waitFor();
    await visitor.page.evaluate(() => loser.restoreContext());
    await visitor.page.getByText("taken the graphics away").waitFor({ state: "detached" });
    await visitor.settle();
    assert.ok(before.equals(await visitor.page.screenshot()));
    assert.equal(await savedMap(visitor), await paintedMap(t));
});

test("a map too large for the page's memory is refused, and the open one stays", async (t) => {
    const side = 16_000;
    const rows = Buffer.from(Uint32Array.from({ length: side * side }, (_, i) => 1 + (i % 7)).buffer);
    const layer = `<layer name="a" width="${side}" height="${side}"><data encoding="base64" compression="gzip">
        ${gzipSync(rows, { level: 1 }).toString("base64")}</data></layer>`;
    const map = `<map orientation="hexagonal" width="${side}" height="${side}" tilewidth="14" tileheight="16"
        hexsidelength="8" staggeraxis="y" staggerindex="odd">${layer}${layer}</map>`;
    const visitor = await Visitor.arrive(await profile(t, browser));
    visitor.page.setDefaultTimeout(200_000);
    await visitor.paint();
    await visitor.open({ name: "vast.tmx", mimeType: "text/xml", buffer: Buffer.from(map) });
    await visitor.sees(/not enough memory/);
    assert.equal(await savedMap(visitor), await paintedMap(t));
});

test("if the program stops, the work is there after a reload", async (t) => {
    const context = await profile(t, browser);
    const visitor = await Visitor.arrive(context);
    await visitor.paint();
    await visitor.page.evaluate(() => hexscope.program.page.fail("there is not enough memory in this page."));
    await visitor.page.getByText("Any unsaved work was kept").waitFor();
    assert.match(context.faults.pop(), /not enough memory/);
    await visitor.reload();
    await visitor.click("Recover");
    assert.equal(await savedMap(visitor), await paintedMap(t));
});
