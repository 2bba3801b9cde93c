// A page cannot read the system's fonts, but it can draw with them. So a character that the program's own fonts
// lack is drawn, traced, and handed over as a TrueType font of that one letter.

const em = 128;
const side = 2 * em;
const origin = { x: em / 4, y: 1.25 * em };
const unitsAPixel = 8;

type Box = [left: number, bottom: number, right: number, top: number];

let context: CanvasRenderingContext2D | null = null;

function drawn(character: string): { pixels: Uint8ClampedArray; advance: number } {
    if (!context) {
        const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
        context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
        context.font = `${em}px sans-serif`;
    }
    context.clearRect(0, 0, side, side);
    context.fillText(character, origin.x, origin.y);
    return {
        pixels: context.getImageData(0, 0, side, side).data,
        advance: context.measureText(character).width,
    };
}

/** Runs of ink, each joined to the same run in the row above. */
function traced(pixels: Uint8ClampedArray): Box[] {
    const boxes: Box[] = [];
    const latest = new Map<number, Box>();
    const isInk = (x: number, y: number): boolean => x < side && (pixels[4 * (y * side + x) + 3] ?? 0) >= 128;
    for (let y = 0; y < side; y += 1) {
        for (let x = 0; x < side; x += 1) {
            const left = x;
            while (isInk(x, y)) {
                x += 1;
            }
            const above = latest.get(left * side + x);
            if (above?.[1] === origin.y - y) {
                above[1] -= 1;
            } else if (x > left) {
                const box: Box = [left - origin.x, origin.y - y - 1, x - origin.x, origin.y - y];
                boxes.push(box);
                latest.set(left * side + x, box);
            }
        }
    }
    return boxes.map((box) => box.map((value) => value * unitsAPixel) as Box);
}

/** Every number here is a 16-bit word. */
const long = (value: number): number[] => [value >>> 16, value & 0xffff];
const zeros = (count: number): number[] => new Array<number>(count).fill(0);

function glyphWords(boxes: Box[], bounds: Box): number[] {
    const steps = (values: number[]): number[] =>
        values.map((value, index) => value - (values[index - 1] ?? 0));
    return [
        boxes.length,
        ...bounds,
        ...boxes.map((_, index) => 4 * index + 3),
        0, // No hints.
        ...zeros(2 * boxes.length).fill(0x0101), // Each point is on the outline.
        ...steps(boxes.flatMap(([left, , right]) => [left, left, right, right])),
        ...steps(boxes.flatMap(([, bottom, , top]) => [bottom, top, top, bottom])),
    ];
}

function fontFile(code: number, boxes: Box[], advance: number): Uint8Array {
    const edge = (index: number, pick: (...values: number[]) => number): number =>
        pick(...boxes.map((box) => box[index] ?? 0));
    const bounds: Box = [edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)];
    const glyph = glyphWords(boxes, bounds);
    const units = em * unitsAPixel;
    const family = [..."sans-serif"].map((letter) => letter.charCodeAt(0));
    const tables: Record<string, number[]> = {
        cmap: [0, 1, 3, 10, ...long(12), 12, 0, ...[28, 0, 1, code, code, 1].flatMap(long)],
        glyf: glyph,
        head: [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, units, ...zeros(8), ...bounds, 0, 8, 2, 1, 0],
        hhea: [1, 0, units, -units / 4, 0, advance, 0, 0, bounds[2], 1, ...zeros(7), 2],
        hmtx: [advance, 0, advance, bounds[0]],
        loca: [0, 0, 2 * glyph.length].flatMap(long),
        maxp: [1, 0, 2, 4 * boxes.length, boxes.length, 0, 0, 2, ...zeros(8)],
        name: [0, 1, 18, 3, 1, 0x409, 1, 2 * family.length, 0, ...family],
    };
    const directory = [1, 0, 8, 128, 3, 0];
    const body: number[][] = [];
    let offset = 12 + 16 * 8;
    for (const [tag, words] of Object.entries(tables)) {
        const name = [0, 2].map((at) => tag.charCodeAt(at) * 256 + tag.charCodeAt(at + 1));
        directory.push(...name, ...[0, offset, 2 * words.length].flatMap(long));
        body.push(words, zeros(words.length % 2));
        offset += 4 * Math.ceil(words.length / 2);
    }
    return Uint8Array.from([directory, ...body].flat().flatMap((word) => [word >> 8, word]));
}

/** Empty if the system has no font with the character. */
export function fontWith(code: number): Uint8Array {
    const { pixels, advance } = drawn(String.fromCodePoint(code));
    const missing = drawn("\u{10fffd}").pixels;
    const boxes = pixels.every((value, index) => value === missing[index]) ? [] : traced(pixels);
    return boxes.length > 0 ? fontFile(code, boxes, Math.round(advance * unitsAPixel)) : new Uint8Array();
}
