import { download } from "./files";
import { banner, type MemoryFiles, nameOf, putFile } from "./program";

export const stateFolder = "/state";

interface StoredFile {
    path: string;
    bytes: Uint8Array<ArrayBuffer>;
    time: number;
}

function outcome<Value>(request: IDBRequest<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function holdsWork(path: string): boolean {
    return /\.(hexmap|draft)$/.test(path);
}

/** Keeps the program's state folder in the browser's database, and the same in every tab. */
export class StoredFiles {
    private database: IDBDatabase | undefined;
    private readonly known = new Set<string>();
    private readonly unsent = new Set<string>();
    private readonly channel = new BroadcastChannel("hexscope state");
    private sending: Promise<unknown> = Promise.resolve();
    private hasWarned = false;

    constructor(private readonly files: MemoryFiles) {}

    async start(): Promise<void> {
        const { files } = this;
        const { rename, unlink } = files;
        files.mkdirTree(stateFolder);
        // The program writes each file beside its place and renames it.
        files.rename = (from, to) => {
            rename(from, to);
            if (to.startsWith(`${stateFolder}/`)) {
                this.send(from, { path: to, bytes: files.readFile(to), time: Date.now() });
            }
        };
        files.unlink = (path) => {
            unlink(path);
            if (this.known.has(path)) {
                this.send(path);
            }
        };
        this.channel.onmessage = ({ data }: MessageEvent<string | StoredFile>) => {
            if (typeof data !== "string") {
                this.take(data);
            } else if (this.known.delete(data) && files.analyzePath(data).exists) {
                unlink(data);
            }
        };
        try {
            const request = indexedDB.open("hexscope", 1);
            request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
            this.database = await outcome(request);
            const all = this.database.transaction("files").objectStore("files").getAll();
            for (const file of await outcome<StoredFile[]>(all)) {
                this.take(file);
            }
        } catch (cause) {
            this.warn(cause);
        }
    }

    /** Downloads the autosaves that the browser would not keep. True if there were any. */
    async downloadUnsent(): Promise<boolean> {
        await this.sending;
        const paths = [...this.unsent].filter(holdsWork);
        for (const path of paths) {
            download(nameOf(path).replace(".draft", ".hexlesson"), this.files.readFile(path));
        }
        return paths.length > 0;
    }

    private take(file: StoredFile): void {
        putFile(this.files, file.path, file.bytes);
        this.files.utime(file.path, file.time, file.time);
        this.known.add(file.path);
    }

    /** In one transaction, so that a full disk cannot remove the old copy without keeping the new. */
    private send(removed: string, added?: StoredFile): void {
        const wasKnown = this.known.delete(removed);
        this.unsent.delete(removed);
        if (added) {
            this.known.add(added.path);
            this.unsent.add(added.path);
        }
        const sent = new Promise((resolve, reject) => {
            const transaction = this.database?.transaction("files", "readwrite");
            if (!transaction) {
                throw new Error("there is no database");
            }
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            transaction.objectStore("files").delete(removed);
            if (added) {
                transaction.objectStore("files").put(added);
            }
            transaction.commit(); // At once, for the page may be closing.
        });
        const announced = sent.then(
            () => this.announce(wasKnown ? removed : undefined, added),
            (cause) => this.warn(cause),
        );
        this.sending = Promise.all([this.sending, announced]).then(() => undefined);
    }

    private announce(removed?: string, added?: StoredFile): void {
        if (removed) {
            this.channel.postMessage(removed);
        }
        // A map's autosave may be large, and only a tab that is starting looks for one.
        if (added && !added.path.endsWith(".hexmap")) {
            this.channel.postMessage(added);
        }
        this.unsent.delete(added?.path ?? "");
        if (this.hasWarned && this.unsent.size === 0) {
            this.hasWarned = false;
            banner("");
        }
    }

    private warn(cause: unknown): void {
        if (this.hasWarned) {
            return;
        }
        this.hasWarned = true;
        const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
        banner(
            (isFull ? "The browser's storage is full" : "The browser denies this page its storage") +
                ", so autosave and settings will not outlast the tab. Save your work often. Click here to go on.",
        );
    }
}
