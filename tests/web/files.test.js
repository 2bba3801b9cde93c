import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, profile, project, scratchFolder, served, Visitor } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

const realm = `${project}docs/examples/realm.hexmap`;

function run(...words) {
    execFileSync(`${project}build/web/node/hexscope`, words, { stdio: "ignore" });
}

/** maps/realm.tmx, whose tile image is in ../art. */
function tiledProject(t) {
    const folder = `${scratchFolder(t)}/game`;
    mkdirSync(`${folder}/maps`, { recursive: true });
    mkdirSync(`${folder}/art`);
    const map = `${folder}/maps/realm.tmx`;
    run("export", realm, "-o", map);
    const images = readdirSync(`${folder}/maps`).filter((name) => name.endsWith(".png"));
    for (const name of images) {
        renameSync(`${folder}/maps/${name}`, `${folder}/art/${name}`);
    }
    // Without our mark, it is another program's map, whose images are not made afresh.
    const foreign = readFileSync(map, "utf8").replaceAll("hexscope-kind", "kind");
    writeFileSync(map, foreign.replaceAll('<image source="', '<image source="../art/'));
    return { folder, map, images: images.map((name) => `${folder}/art/${name}`) };
}

test("a file that is opened and saved comes back the same", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.open(realm);
    await visitor.sees(/realm\.hexmap/);
    const saved = await visitor.downloaded(() => visitor.press("Control+s"));
    assert.equal(saved.name, "realm.hexmap");
    assert.equal(saved.bytes.toString(), readFileSync(realm, "utf8"));
});

test("a map finds its tile images among files chosen with it, or in a folder, and keeps their paths", async (t) => {
    const { folder, map, images } = tiledProject(t);
    const sources = (text) => text.match(/source=".*?"/g);
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.open(map);
    await visitor.sees(/Opened with \d+ warning/);
    assert.doesNotMatch(await visitor.text(), /\/files\//);
    for (const bring of [
        () => visitor.open([...images, map]),
        () => visitor.open(folder, () => visitor.command("Open a folder")),
    ]) {
        await visitor.command("Open the sample island");
        await bring();
        await visitor.sees(/realm\.tmx/);
        assert.doesNotMatch(await visitor.text(), /warning/);
        const saved = await visitor.downloaded(() => visitor.press("Control+s"));
        assert.deepEqual(sources(saved.bytes.toString()), sources(readFileSync(map, "utf8")));
    }

    await visitor.stroke(0.45);
    await visitor.reload();
    await visitor.click("Recover");
    const recovered = await visitor.downloaded(() => visitor.press("Control+s"));
    assert.deepEqual(sources(recovered.bytes.toString()), sources(readFileSync(map, "utf8")));
});

test("of several maps, it asks which", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.open([realm, `${project}docs/examples/wards.hexjson`]);
    await visitor.sees(/Which one/);
    await visitor.click("Entry: wards.hexjson");
    assert.equal(await visitor.page.title(), "wards.hexjson - Hexscope");
});

test("a folder can be dropped, and a file pasted", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    const session = await visitor.page.context().newCDPSession(visitor.page);
    const data = { items: [], files: [tiledProject(t).folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", { type, x: 100, y: 300, data });
    }
    await visitor.sees(/realm\.tmx/);
    assert.doesNotMatch(await visitor.text(), /warning/);
    await visitor.page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File(["q,r,depth\n0,0,4\n"], "lake.csv"));
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await visitor.sees(/lake\.csv/);
});

test("a bad file gets a message, and a legacy encoding is read", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser));
    await visitor.open({ name: "cut.tmx", mimeType: "text/xml", buffer: Buffer.from("<map>\n<layer") });
    await visitor.sees(/Could not open cut\.tmx\ncut\.tmx: line 2/);
    const table = Buffer.from("q,r,ground\n0,0,forêt\n1,0,désert\n", "latin1");
    await visitor.open({ name: "old.csv", mimeType: "text/csv", buffer: table });
    await visitor.sees(/forêt/);
});

test("where the browser allows, a file is written back, unless another program has changed it", async (t) => {
    const visitor = await Visitor.arrive(await profile(t, browser), await served(t));
    const original = readFileSync(realm, "utf8");
    // The site's own private disk gives real handles, with no dialog.
    await visitor.page.evaluate(async (text) => {
        const handle = await (await navigator.storage.getDirectory()).getFileHandle("realm.hexmap", {
            create: true,
        });
        window.read = async () => (await handle.getFile()).text();
        window.write = async (bytes) => new Blob([bytes]).stream().pipeTo(await handle.createWritable());
        window.showOpenFilePicker = async () => [handle];
        await write(text);
    }, original);
    const onDisk = () => visitor.page.evaluate(() => read());
    await visitor.press("Control+o");
    await visitor.sees(/realm\.hexmap/);
    await visitor.stroke(0.45);
    await visitor.press("Control+s");
    await visitor.page.waitForTimeout(500);
    assert.notEqual(await onDisk(), original);

    await visitor.stroke(0.6);
    await visitor.page.evaluate((text) => write(text), original);
    await visitor.page.waitForTimeout(2000);
    await visitor.press("Control+s");
    await visitor.sees(/Another program has changed/);
    assert.equal(await onDisk(), original);
});
