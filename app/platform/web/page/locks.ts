const prefix = "hexscope lock ";

/**
 * Locks that end with their tab. Each is an open database, which no other tab can delete meanwhile. The browser's
 * own locks would be missing on a site without HTTPS.
 */
export class Locks {
    private readonly elsewhere = new Set<string>();
    private readonly own = new Map<number, { path: string; database?: IDBDatabase }>();
    private readonly channel = new BroadcastChannel("hexscope locks");
    private taken = 0;
    private works = false;

    /** Finds those of other tabs. One that does not answer in time counts as held, which loses nothing. */
    async start(): Promise<void> {
        this.channel.onmessage = (event: MessageEvent<string>) => this.awaitRelease(event.data);
        const names = (await indexedDB.databases()).map((database) => database.name ?? "");
        this.works = true;
        const paths = names
            .filter((name) => name.startsWith(prefix))
            .map((name) => name.slice(prefix.length));
        await Promise.race([
            Promise.all(paths.map((path) => this.awaitRelease(path))),
            new Promise((resolve) => setTimeout(resolve, 1500)),
        ]);
    }

    /** Negative if it is held. */
    take(path: string): number {
        if (this.elsewhere.has(path) || [...this.own.values()].some((lock) => lock.path === path)) {
            return -1;
        }
        const number = this.taken++;
        this.own.set(number, { path });
        queueMicrotask(() => this.hold(number)); // Most are only a test, and gone by then.
        return number;
    }

    release(number: number): void {
        this.own.get(number)?.database?.close();
        this.own.delete(number);
    }

    private hold(number: number): void {
        const lock = this.own.get(number);
        if (lock && this.works) {
            const request = indexedDB.open(prefix + lock.path);
            request.onsuccess = () => {
                lock.database = request.result;
                this.own.has(number) ? this.channel.postMessage(lock.path) : request.result.close();
            };
        }
    }

    private awaitRelease(path: string): Promise<unknown> {
        this.elsewhere.add(path);
        return new Promise((resolve) => {
            indexedDB.deleteDatabase(prefix + path).onsuccess = () => resolve(this.elsewhere.delete(path));
        });
    }
}
