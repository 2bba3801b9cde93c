// Puts a square of pixels over one site's body. Follows lattice_space.glsl.

uniform ivec2 piece_size;
uniform vec2 depth_range;
uniform float body_reach;

layout(location = 0) in vec3 place;
flat out vec3 drawn_site;
flat out vec4 drawn_texel;
flat out float drawn_distance;

void main() {
    drawn_site = vec3(3.0 * place.xy + letter_of(place.z).x, place.z);
    drawn_texel = texelFetch(sites, ivec3(place), 0);
    vec3 seen = (site_to_space * (drawn_site - origin_site) - target) * view_axes;
    float farness = 1.0 + seen.z * convergence;
    vec2 pixel = middle_pixel + vec2(seen.x, -seen.y) * zoom / farness;
    // Perspective stretches a body that is off to one side.
    float radius = body_reach * zoom / farness * (1.02 + length(seen.xy) * convergence / farness * 0.25) + 0.05;
    // A point whose centre is outside the target would be dropped whole.
    vec2 inside = clamp(pixel, vec2(0.5), vec2(piece_size) - 0.5);
    float outside = max(abs(pixel.x - inside.x), abs(pixel.y - inside.y));
#ifdef SPECKS
    gl_PointSize = max(zoom / farness, 1.0);
#else
    gl_PointSize = max(2.0 * (radius + outside), 1.0);
#endif
    drawn_distance = seen.z * length(vec3(seen.xy * convergence / farness, 1.0)) - 0.5;

    // Bodies lie in Voronoi cells, and so hide each other in the order of their centres' distance from the eye.
    float from_eye = (2.0 * seen.z + dot(seen, seen) * convergence) / (1.0 + length(vec3(seen.xy * convergence, farness)));
    float above = dot(layer_measure, vec4(drawn_site * site_to_grid, 1.0));
    bool is_shown = drawn_texel.a > 0.0 && outside < radius && above > solid_layers.x && above < solid_layers.y;
    gl_Position = vec4(2.0 * inside / vec2(piece_size) - 1.0,
                       is_shown ? 2.0 * (from_eye - depth_range.x) / (depth_range.y - depth_range.x) - 1.0 : 2.0, 1.0);
}
