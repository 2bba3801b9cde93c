// The ways in which files come: the browser's pickers and a drop.

import { banner } from "./program";

export interface BroughtFile {
    /** Within what was brought. */
    path: string;
    file: File;
    /** Where the browser allows writing back. */
    handle?: FileSystemFileHandle;
}

export type Bringing = Iterable<BroughtFile> | AsyncIterable<BroughtFile>;

declare global {
    // Only some browsers have these.
    var showOpenFilePicker: ((options: { multiple: boolean }) => Promise<FileSystemFileHandle[]>) | undefined;
    var showDirectoryPicker: (() => Promise<FileSystemDirectoryHandle>) | undefined;
    interface DataTransferItem {
        getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
    }
}

/** Such as .git and .godot, which are large and hold no maps. */
export function isHidden(path: string): boolean {
    return /\/\./.test(path);
}

export function plainFiles(files: Iterable<File>): BroughtFile[] {
    return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function* underHandles(
    handles: Iterable<FileSystemHandle> | AsyncIterable<FileSystemHandle>,
    folder = "",
): AsyncGenerator<BroughtFile> {
    for await (const handle of handles) {
        const path = folder + handle.name;
        if (handle instanceof FileSystemFileHandle) {
            yield { path, file: await handle.getFile(), handle };
        } else if (!isHidden(path)) {
            yield* underHandles((handle as FileSystemDirectoryHandle).values(), `${path}/`);
        }
    }
}

async function* underEntry(entry: FileSystemEntry): AsyncGenerator<BroughtFile> {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
        yield { path, file: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) };
    } else if (!isHidden(path)) {
        const reader = (entry as FileSystemDirectoryEntry).createReader();
        const next = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
        for (let batch = await next(); batch.length > 0; batch = await next()) {
            for (const inner of batch) {
                yield* underEntry(inner);
            }
        }
    }
}

export function dropped(transfer: DataTransfer): Bringing {
    // A drop's items can be read only while it is being handled.
    const items = [...transfer.items]
        .filter((item) => item.kind === "file")
        .map((item) => ({
            handle: item.getAsFileSystemHandle?.().catch(() => null),
            entry: item.webkitGetAsEntry(),
            file: item.getAsFile(),
        }));
    return (async function* () {
        for (const item of items) {
            const handle = await item.handle;
            if (handle) {
                yield* underHandles([handle]);
            } else if (item.entry?.isDirectory) {
                yield* underEntry(item.entry);
            } else if (item.file) {
                yield { path: item.file.name, file: item.file };
            }
        }
    })();
}

function chosenWithInput(isFolder: boolean): Promise<Bringing> {
    const input = document.createElement("input");
    input.type = "file";
    input.multiple = true;
    input.webkitdirectory = isFolder;
    return new Promise((resolve) => {
        input.onchange = () => resolve(plainFiles(input.files ?? []));
        input.click();
    });
}

/** Nothing if the user cancels. */
export async function chosen(isFolder: boolean): Promise<Bringing> {
    // Firefox does not count Ctrl+O as the user's doing.
    if (navigator.userActivation?.isActive === false) {
        await banner("Click here to choose the files.");
    }
    if (!globalThis.showOpenFilePicker || !globalThis.showDirectoryPicker) {
        return chosenWithInput(isFolder);
    }
    try {
        return underHandles(
            isFolder
                ? [await globalThis.showDirectoryPicker()]
                : await globalThis.showOpenFilePicker({ multiple: true }),
        );
    } catch (cause) {
        // A page within another site's, such as a course's, is refused these pickers.
        return cause instanceof DOMException && cause.name === "AbortError" ? [] : chosenWithInput(isFolder);
    }
}
