// Shades pixels, not cells: each finds its cell and fetches that cell's colour. Row 0 is the view's top.
// Coordinates count texels from the first one in view. A texel is a cell, or a block of them when zoomed out.

uniform sampler2DArray pages; // Together, one large image that wraps around.
uniform ivec2 image_size;
uniform ivec2 image_start;
uniform int pages_across;

uniform vec2 half_viewport;
uniform vec2 middle;
uniform mat2 pixel_to_cell;
uniform float zoom;
uniform bool square;
uniform bool coarse;

uniform vec3 background;
uniform vec3 line_color;
uniform float line_width;
uniform float line_strength;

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

// The step across the nearest edge, and in z the distance to that edge.
vec3 nearest_edge(vec2 from_center) {
    float q = from_center.x;
    float r = from_center.y;
    vec3 toward = square ? vec3(q, r, 0.0) : vec3(q + 0.5 * r, r + 0.5 * q, 0.5 * (r - q));
    vec3 size = abs(toward);
    vec3 edge = size.x >= size.y ? vec3(1.0, 0.0, toward.x) : vec3(0.0, 1.0, toward.y);
    edge = size.z > abs(edge.z) ? vec3(-1.0, 1.0, toward.z) : edge;
    return vec3(edge.xy * sign(edge.z), 0.5 - abs(edge.z));
}

void main() {
    vec2 point = middle + pixel_to_cell * (gl_FragCoord.xy - half_viewport);
    vec2 cell = square || coarse ? floor(point + 0.5) : nearest_hexagon(point);
    vec3 edge = nearest_edge(point - cell);
    float pixels_inside = edge.z * zoom;

    vec4 here = mix(texel(cell + edge.xy), texel(cell), clamp(pixels_inside + 0.5, 0.5, 1.0));
    vec3 color = here.rgb + background * (1.0 - here.a);

    // Lines part filled cells with the background, and mark out empty ones.
    float on_line = clamp(0.5 * line_width + 0.5 - pixels_inside, 0.0, 1.0) * line_strength;
    fragment = vec4(mix(color, mix(line_color, background, here.a), on_line), 1.0);
}
