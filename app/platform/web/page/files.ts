import { type Bringing, type BroughtFile, isHidden } from "./bringing";
import { nameOf, type Program, putFile } from "./program";

const mostFiles = 20_000;
const mostBytes = 2 ** 30;
const writingFlags = 3;

/** Deep enough that a map's `../../tiles.png` is the same path when it is saved again. */
const depth = `${"/_".repeat(8)}/this page`;
const root = /^\/files\/\w+\//;

function newFolder(): string {
    return `/files/${crypto.getRandomValues(new Uint32Array(2)).join("")}${depth}`;
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file on the user's disk, as it was last seen. */
interface Original {
    handle: FileSystemFileHandle;
    seen: File;
    isInUse: boolean;
}

function isSame(a: File, b: File): boolean {
    return a.lastModified === b.lastModified && a.size === b.size;
}

/** Copies the user's files into the program's memory, each lot into its own folder, and sends out what it writes. */
export class UserFiles {
    readonly ownFolder = newFolder();
    private readonly originals = new Map<string, Original>();
    private readonly loose = new Map<string, string>();
    private diskWork = Promise.resolve();
    private writesUnderWay = 0;

    constructor(private readonly program: Program) {
        const files = program.FS;
        const { open, stat, rename } = files;
        files.mkdirTree(this.ownFolder);
        files.stat = (path, noFollow) => stat(this.standIn(path), noFollow);
        files.open = (path, flags, mode) => {
            if (typeof path !== "string" || typeof flags !== "number" || !root.test(path)) {
                return open(path, flags, mode);
            }
            if ((flags & writingFlags) !== 0) {
                files.mkdirTree(path.slice(0, path.lastIndexOf("/"))); // A recovered map's is gone.
                return open(path, flags, mode);
            }
            const original = this.originals.get(path);
            if (original) {
                original.isInUse = true;
            }
            return open(this.standIn(path), flags, mode);
        };
        // The program writes each file beside its place and renames it.
        files.rename = (from, to) => {
            rename(from, to);
            if (root.test(to)) {
                this.sendOut(to, files.readFile(to));
            }
        };
        setInterval(() => this.followOriginals(), 1000);
    }

    get isWriting(): boolean {
        return this.writesUnderWay > 0;
    }

    isBrought(folder: string): boolean {
        return root.test(folder);
    }

    writesBack(path: string): boolean {
        return this.originals.has(path);
    }

    withoutFolders(text: string): string {
        return text.replace(/\/files\/\d+(\/_)*(\/this page)?\//g, "");
    }

    async bring(bringing: Bringing | Promise<Bringing>, wasAskedFor: boolean): Promise<void> {
        try {
            const folder = newFolder();
            const paths: string[] = [];
            for (const { path, file, handle } of await this.listed(await bringing)) {
                const copy = `${folder}/${path}`;
                putFile(this.program.FS, copy, new Uint8Array(await file.arrayBuffer()));
                paths.push(copy);
                if (handle) {
                    this.originals.set(copy, { handle, seen: file, isInUse: false });
                }
                if (!path.includes("/")) {
                    this.loose.set(root.exec(copy) + path, copy);
                }
            }
            if (paths.length > 0) {
                this.program.takeFiles(paths, wasAskedFor);
            }
        } catch (cause) {
            this.program.warn(
                "Could not take those files",
                cause instanceof Error ? cause.message : String(cause),
            );
        }
    }

    /** Before any is read, so that too much is refused quickly. */
    private async listed(bringing: Bringing): Promise<BroughtFile[]> {
        const all: BroughtFile[] = [];
        let bytes = 0;
        for await (const brought of bringing) {
            if (!isHidden(brought.path)) {
                all.push(brought);
                bytes += brought.file.size;
            }
            if (all.length > mostFiles || bytes > mostBytes) {
                throw new Error(
                    "The page takes 20,000 files and 1 GiB at a time. Choose a map with its tile sets.",
                );
            }
        }
        return all;
    }

    /** Files that were chosen together have lost their folders, so a map finds them by name alone. */
    private standIn(path: string): string {
        const namesake = this.loose.get(root.exec(path) + nameOf(path));
        return namesake && !this.program.FS.analyzePath(path).exists ? namesake : path;
    }

    private sendOut(path: string, bytes: Uint8Array<ArrayBuffer>): void {
        const original = this.originals.get(path);
        if (!original) {
            download(nameOf(path), bytes);
            return;
        }
        this.writesUnderWay += 1;
        this.diskWork = this.diskWork
            .then(() => this.writeBack(original, bytes))
            .catch((cause: Error) => {
                this.originals.delete(path);
                download(nameOf(path), bytes);
                this.program.warn(`${nameOf(path)} was downloaded, and not written back`, cause.message);
            })
            .finally(() => {
                this.writesUnderWay -= 1;
            });
    }

    private async writeBack(original: Original, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
        // The browser may ask the user first, and replaces the file only once all is written.
        const stream = await original.handle.createWritable();
        if (!isSame(await original.handle.getFile(), original.seen)) {
            await stream.abort();
            throw new Error("Another program has just changed the file.");
        }
        await stream.write(bytes);
        await stream.close();
        original.seen = await original.handle.getFile();
    }

    /** So that the program notices another's changes, as it does on a desktop. */
    private followOriginals(): void {
        for (const [path, original] of this.originals) {
            if (original.isInUse && !this.isWriting && !document.hidden) {
                // A file that cannot be read now is tried again.
                this.diskWork = this.diskWork.then(() => this.refresh(path, original)).catch(() => undefined);
            }
        }
    }

    private async refresh(path: string, original: Original): Promise<void> {
        const file = await original.handle.getFile();
        if (!isSame(file, original.seen) && file.size <= mostBytes) {
            const bytes = new Uint8Array(await file.arrayBuffer());
            if (!this.isWriting) {
                putFile(this.program.FS, path, bytes);
                original.seen = file;
            }
        }
    }
}
