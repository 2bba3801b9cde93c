// Shades pixels, not cells: each finds its cell and fetches that cell's colour. Row 0 is the view's top.
// Coordinates count texels from the first one in view. A texel is a cell, or a block of them when zoomed out.
// Software renderers run both sides of a branch, so there are variants: CELLS, COARSE for blocks, and LINES for
// the grid alone, to lay over tile images.

uniform sampler2DArray pages; // Together, one large image that wraps around.
uniform ivec2 image_size;
uniform ivec2 image_start;
uniform int pages_across;

uniform vec2 middle_pixel;
uniform vec2 middle;
uniform mat2 pixel_to_cell;
uniform vec3 edge_zoom; // Pixels per step, across each of the three pairs of edges.
uniform bool square;

uniform vec3 background;
uniform vec3 line_color;
uniform float line_width;
uniform float line_strength;
uniform float softness; // 1 where lines only darken the cells, so that they do not cut up a picture.

out vec4 fragment;

const int page_bits = 9;

vec4 texel(vec2 cell) {
    ivec2 at = ivec2(cell) + image_start;
    at -= image_size * ivec2(greaterThanEqual(at, image_size));
    ivec2 page = at >> page_bits;
    return texelFetch(pages, ivec3(at - (page << page_bits), page.y * pages_across + page.x), 0);
}

vec2 nearest_hexagon(vec2 point) {
    vec3 cube = vec3(point, -point.x - point.y);
    vec3 cell = floor(cube + 0.5);
    vec3 error = abs(cell - cube);
    // The coordinate that was rounded furthest is recomputed from the other two.
    vec2 worst = vec2(error.x > error.y && error.x > error.z, error.y >= error.x && error.y > error.z);
    return cell.xy - worst * (cell.x + cell.y + cell.z);
}

// The step across the nearest edge, and in z the pixels to that edge.
vec3 nearest_edge(vec2 from_center) {
    float q = from_center.x;
    float r = from_center.y;
    vec3 toward = square ? vec3(q, r, 0.0) : vec3(q + 0.5 * r, r + 0.5 * q, 0.5 * (r - q));
    vec3 pixels = (0.5 - abs(toward)) * edge_zoom;
    vec3 way = sign(toward);
    vec3 edge = pixels.x <= pixels.y ? vec3(way.x, 0.0, pixels.x) : vec3(0.0, way.y, pixels.y);
    return pixels.z < edge.z ? vec3(-way.z, way.z, pixels.z) : edge;
}

// Blends the three texels around the point, so that the picture changes smoothly as the view moves.
vec4 blended(vec2 point) {
    vec2 low = floor(point);
    vec2 part = point - low;
    float far = step(1.0, part.x + part.y);
    vec2 weights = mix(part, 1.0 - part.yx, far);
    return texel(low + far) * (1.0 - weights.x - weights.y) + texel(low + vec2(1.0, 0.0)) * weights.x +
           texel(low + vec2(0.0, 1.0)) * weights.y;
}

void main() {
    vec2 point = middle + pixel_to_cell * (gl_FragCoord.xy - middle_pixel);
#ifdef COARSE
    vec4 here = blended(point);
    fragment = vec4(here.rgb + background * (1.0 - here.a), 1.0);
#else
    vec2 cell = square ? floor(point + 0.5) : nearest_hexagon(point);
    vec3 edge = nearest_edge(point - cell);
    float on_line = clamp(0.5 * line_width + 0.5 - edge.z, 0.0, 1.0) * line_strength;
#ifdef LINES
    fragment = vec4(line_color, 1.0) * on_line;
#else
    vec4 here = mix(texel(cell + edge.xy), texel(cell), clamp(edge.z + 0.5, 0.5, 1.0));
    vec3 color = here.rgb + background * (1.0 - here.a);

    // Lines part filled cells with the background, and mark out empty ones.
    vec3 parting = mix(background, mix(color, vec3(0.24, 0.25, 0.33), 0.42), softness);
    fragment = vec4(mix(color, mix(line_color, parting, here.a), on_line), 1.0);
#endif
#endif
}
