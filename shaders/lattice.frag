// Walks each pixel's ray through the lattice, so the cost follows the pixels and not the sites.
// Follows lattice_walk.glsl, lattice_bodies.glsl and lattice_light.glsl. Row 0 is the view's top.

uniform vec2 half_viewport;
uniform vec3 target;
uniform float zoom;
uniform float convergence;
uniform bool lit;

// The solid lies between two planes across each of these directions.
const int slab_count = 16;
uniform vec3 slab_normals[slab_count];
uniform vec2 slab_ranges[slab_count];

out vec4 fragment;

const int most_surfaces = 4;
const float faded_opacity = 0.2;

vec2 span_in_solid(vec3 start, vec3 direction) {
    vec2 span = vec2(-never, never);
    for (int i = 0; i < slab_count; ++i) {
        float speed = dot(slab_normals[i], direction);
        vec2 ends = (slab_ranges[i] - dot(slab_normals[i], start)) / (abs(speed) < 1e-7 ? 1e-7 : speed);
        span = vec2(max(span.x, min(ends.x, ends.y)), min(span.y, max(ends.x, ends.y)));
    }
    return span;
}

// Front to back, so that a partly covered pixel or a faded layer lets the next surface show.
vec4 trace(vec3 start, vec3 direction, vec2 span, float eye) {
    vec4 seen = vec4(0.0);
    float t = span.x;
    vec3 next = nearest_site(start + direction * t);
    float least_presence = faded;
    for (int count = 1; count <= most_surfaces && seen.a < 0.99; ++count) {
        Surface surface = missed;
        vec3 site = next;
        float presence = hidden;
        while (surface.distance == never && t <= span.y) {
            float entered = t;
            presence = hidden;
            while (presence < least_presence && t <= span.y) {
                site = next;
                entered = t;
                presence = presence_of(site);
                vec4 exit = cell_exit(site, start + direction * t, direction);
                next += exit.xyz;
                t += exit.w;
            }
            if (presence >= least_presence) {
                surface = meet_body(site, start + direction * entered - center_of(site), direction);
                surface.distance = surface.distance + entered < eye ? never : surface.distance + entered;
            }
        }
        if (surface.distance == never) {
            break;
        }
        vec3 point = start + direction * surface.distance - center_of(site);
        float pixel = (1.0 + surface.distance * convergence) / zoom;
        // Bodies near a pixel in size are left whole: thinning them would let the background through.
        float cover = count == most_surfaces || pixel > 0.2 ? 1.0 : clamp(surface.inset / pixel + 0.15, 0.0, 1.0);
        vec3 color = texel_of(site).rgb;
        if (lit) {
            float seam = clamp(1.2 - distance_to_seam(site, point) / pixel, 0.0, 1.0) * smoothstep(0.25, 0.06, pixel);
            color = light(site, point, surface.normal, direction, surface.distance) * (1.0 - 0.4 * seam);
        }
        if (presence == faded) {
            cover *= faded_opacity;
            least_presence = solid;
        }
        seen += (1.0 - seen.a) * cover * vec4(color, 1.0);
    }
    return seen;
}

void main() {
    vec2 from_middle = (gl_FragCoord.xy - half_viewport) / zoom;
    vec3 aside = view_axes * vec3(from_middle.x, -from_middle.y, 0.0);
    vec3 heading = view_axes[2] + aside * convergence;
    vec3 direction = normalize(heading);
    float eye = -length(heading) / max(convergence, 1e-9);

    vec2 span = span_in_solid(target + aside, direction);
    span.x = max(span.x, eye);
    vec4 seen = vec4(0.0);
    if (span.x < span.y) {
        seen = trace(target + aside, direction, span, eye);
    }
    fragment = vec4(seen.rgb + background * (1.0 - seen.a), 1.0);
}
