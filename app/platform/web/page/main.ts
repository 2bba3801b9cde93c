import { chosen, dropped, plainFiles } from "./bringing";
import { UserFiles } from "./files";
import { fontWith } from "./fonts";
import { Frames } from "./frames";
import { isMac, Keyboard } from "./keyboard";
import { Locks } from "./locks";
import { followMouse } from "./mouse";
import { element, type Page, type Program } from "./program";
import { StoredFiles, stateFolder } from "./storage";
import { Fingers } from "./touch";

declare function createHexscope(options: {
    wasmBinary: ArrayBuffer;
    printErr(line: string): void;
}): Promise<Program>;

/** Taken before anything changes it, for copies of the page. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

function copyOpeningOn(link: string): string {
    (pristine.querySelector("#opens-on") as HTMLElement).textContent = link.replace(/[^\w=&-]/g, "");
    return `<!doctype html>\n${pristine.outerHTML}\n`;
}

/** What follows the `#`, if it is ours. A sentence may have left its full stop on the end. */
function linkInAddress(): string {
    return /^#((?:lesson|view|map)=[\w=&-]*)/.exec(location.hash)?.[1] ?? "";
}

/** See `as_text` in make_page.sh. */
function unpackedProgram(): Promise<ArrayBuffer> {
    const digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&~>()[]{}@%$#";
    const values = Uint8Array.from({ length: 128 }, (_, code) => digits.indexOf(String.fromCharCode(code)));
    const [length = "", text = ""] = (element("#program").textContent ?? "").trim().split(" ");
    const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
    for (let index = 0, word = 0; index < text.length; index += 1) {
        word = 85 * word + (values[text.charCodeAt(index)] ?? 0);
        if (index % 5 === 4) {
            words.setUint32(((index - 4) / 5) * 4, word);
            word = 0;
        }
    }
    const packed = new Blob([words]).slice(0, Number(length));
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function causeOf(failure: unknown): string {
    return failure instanceof Error ? failure.message : String(failure);
}

/** The program while it runs. */
class Session {
    readonly frames: Frames;
    private readonly keyboard: Keyboard;
    private readonly files: UserFiles;
    private readonly stored: StoredFiles;

    constructor(
        private readonly program: Program,
        private readonly locks: Locks,
    ) {
        this.frames = new Frames(program, (cause) => this.fail(cause));
        this.keyboard = new Keyboard(program, this.frames);
        this.files = new UserFiles(program);
        this.stored = new StoredFiles(program.FS);
        program.page = this.page();
    }

    /** False if the program would not start. */
    async start(): Promise<boolean> {
        await this.stored.start();
        if (this.program.callMain([]) !== 0) {
            this.frames.isStopped = true;
            return false;
        }
        this.frames.start();
        followMouse(this.frames);
        new Fingers(this.program, this.frames);
        this.keyboard.start((files) => this.files.bring(plainFiles(files), false));
        this.followPage();
        return true;
    }

    private page(): Page {
        const { frames, keyboard, files, locks } = this;
        return {
            wake: () => frames.wake(),
            frameDrawn: (cursor) => {
                frames.canvas.style.cursor = cursor;
                frames.drawn += 1;
                if (frames.drawn === 1) {
                    element("#message").textContent = "";
                    performance.mark("first frame");
                }
            },
            fail: (cause) => queueMicrotask(() => this.fail(cause)),
            width: () => frames.canvas.width,
            height: () => frames.canvas.height,
            scale: () => Math.min(Math.max(devicePixelRatio, 0.5), 4),
            isHidden: () => frames.isHidden,
            isMac: () => isMac,
            setTitle: (title) => {
                if (document.title !== title) {
                    document.title = title;
                }
            },
            clipboard: () => keyboard.clipboard(),
            setClipboard: (text) => keyboard.setClipboard(text),
            fontWith,
            stateFolder: () => stateFolder,
            takeLock: (path) => locks.take(path),
            releaseLock: (lock) => locks.release(lock),
            choose: (isFolder) => files.bring(chosen(isFolder), true),
            ownFolder: () => files.ownFolder,
            isBrought: (folder) => files.isBrought(folder),
            writesBack: (path) => files.writesBack(path),
            withoutFolders: (text) => files.withoutFolders(text),
            address: () => location.href.replace(/#.*/s, ""),
            opensOn: () => linkInAddress() || (element("#opens-on").textContent ?? ""),
            copyOpeningOn,
        };
    }

    private followPage(): void {
        const { program, frames } = this;
        const keepWork = (): boolean => !frames.isStopped && program.keepWork(false);
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            if (event.dataTransfer && !frames.isStopped) {
                this.files.bring(dropped(event.dataTransfer), false);
            }
        });
        addEventListener("hashchange", () => {
            if (linkInAddress() !== "" && !frames.isStopped) {
                program.openLink(linkInAddress());
            }
        });
        // A phone closes a hidden tab without a word.
        document.addEventListener("visibilitychange", () => document.hidden && keepWork());
        addEventListener("beforeunload", (event) => {
            keepWork();
            if (this.files.isWriting || (!frames.isStopped && program.hasUnsavedWork())) {
                event.preventDefault();
            }
        });
    }

    private async fail(cause: unknown): Promise<void> {
        // What a lost context makes fail is made again with the next.
        if (this.frames.isStopped || this.frames.canvas.getContext("webgl2")?.isContextLost()) {
            return;
        }
        this.frames.isStopped = true;
        console.error(cause);
        let isKept = false;
        try {
            isKept = this.program.keepWork(true);
        } catch (failure) {
            console.error(failure);
        }
        const work = (await this.stored.downloadUnsent())
            ? "Your unsaved work has been downloaded."
            : isKept
              ? "Any unsaved work was kept: reload the page to recover it."
              : "Reload the page to recover your last autosave.";
        element("#message").textContent = `Hexscope has stopped: ${causeOf(cause)}\n${work}`;
        history.replaceState(null, "", location.href.replace(/#.*/s, "")); // The link may be the cause.
    }
}

async function start(): Promise<void> {
    const locks = new Locks();
    const locksKnown = locks.start().catch(() => undefined); // Without storage there is nothing to guard.
    const said: string[] = [];
    const printErr = (line: string): void => {
        said.push(line);
        console.warn(line);
    };
    const program = await createHexscope({ wasmBinary: await unpackedProgram(), printErr });
    await locksKnown;
    const session = new Session(program, locks);
    if (!(await session.start())) {
        throw new Error(said.join("\n").replace(/^hexscope: /, ""));
    }
    Object.assign(window, { hexscope: { program, frames: session.frames } }); // For tests and benchmarks.
}

start().catch((failure: unknown) => {
    element("#message").textContent = `Hexscope cannot start: ${causeOf(failure)}`;
});
