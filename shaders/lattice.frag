// Walks each pixel's ray through the lattice, so the cost follows the pixels and not the sites.
// Follows lattice_walk.glsl, lattice_bodies.glsl and lattice_light.glsl. Row 0 is the view's top.

uniform vec2 middle_pixel;
uniform vec3 target;
uniform float zoom;
uniform float convergence;
uniform bool lit;

// The solid lies between two planes across each of these directions.
const int slab_count = 16;
uniform vec3 slab_normals[slab_count];
uniform vec2 slab_ranges[slab_count];
uniform vec4 bounding_ball; // And, before the spread, within this centre and radius.
uniform vec3 background;

out vec4 fragment;

const int most_surfaces = 4;
const int most_steps = 8192; // More than crosses the largest volume; rounding can never stall a walk for long.
const float faded_opacity = 0.2;

vec2 span_in_fence(vec3 start, vec3 direction) {
    mat3 unspread = site_to_rest * space_to_site;
    vec3 from_middle = unspread * start - bounding_ball.xyz;
    vec3 heading = unspread * direction;
    float closest = -dot(from_middle, heading) / dot(heading, heading);
    vec3 miss = from_middle + heading * closest;
    float reach = sqrt(max(bounding_ball.w * bounding_ball.w - dot(miss, miss), 0.0) / dot(heading, heading));
    vec2 span = closest + vec2(-reach, reach);
    for (int i = 0; i < slab_count; ++i) {
        float speed = dot(slab_normals[i], direction);
        vec2 ends = (slab_ranges[i] - dot(slab_normals[i], start)) / (abs(speed) < 1e-7 ? 1e-7 : speed);
        span = vec2(max(span.x, min(ends.x, ends.y)), min(span.y, max(ends.x, ends.y)));
    }
    return span;
}

// Shading within a site fades out as it shrinks to a pixel, where it would only make moire.
float detail(float pixel) { return 1.0 - smoothstep(0.35, 0.9, pixel); }

struct Hit {
    vec3 site;
    float presence;
    Surface surface;
};

// Walks on from `next`, whose cell the ray enters at `t`, to the first body that is present enough.
Hit next_hit(Course course, vec3 start, vec3 direction, float end, float eye, float least_presence,
             inout vec3 next, inout float t, inout int steps) {
    Hit hit = Hit(next, hidden, missed);
    do {
        float entered;
        do {
            hit.site = next;
            entered = t;
            hit.presence = presence_of(next);
            vec4 exit = cell_exit(course, next);
            next += exit.xyz;
            t = ++steps < most_steps ? max(t, exit.w) : never;
        } while (hit.presence < least_presence && t <= end);
        hit.surface = meet_body(hit.site, start + direction * entered - center_of(hit.site), direction);
        float along = hit.surface.distance + entered;
        hit.surface.distance = hit.presence < least_presence || along < eye ? never : along;
    } while (hit.surface.distance == never && t <= end);
    return hit;
}

// Front to back, so that a partly covered pixel or a faded layer lets the next surface show.
vec3 trace(vec3 start, vec3 direction, vec2 span, float eye) {
    Course course = plan_course(start, direction);
    float t = span.x;
    vec3 next = nearest_site(start + direction * t);
    float least_presence = faded;
    vec4 seen = vec4(0.0);
    float hazed = 0.0;
    // Shade from neighbours is costly, so the surface with the largest share of the pixel decides it.
    Hit chief = Hit(next, hidden, Surface(0.0, missed.normal, 0.0));
    float chief_share = 0.0;
    int count = 0;
    int steps = 0;
    do {
        Hit hit = next_hit(course, start, direction, span.y, eye, least_presence, next, t, steps);
        ++count;
        if (hit.surface.distance < never) {
            float pixel = (1.0 + hit.surface.distance * convergence) / zoom;
            // Bodies near a pixel in size are left whole: thinning them would let the background through.
            bool whole = count == most_surfaces || pixel > 0.2;
            float cover = whole ? 1.0 : clamp(hit.surface.inset / pixel + 0.15, 0.0, 1.0);
            float share = (1.0 - seen.a) * cover * (hit.presence == faded ? faded_opacity : 1.0);
            least_presence = hit.presence == faded ? solid : least_presence;
            vec3 color = texel_of(hit.site).rgb;
            color = lit ? mix(0.9 * color, light(hit.site, hit.surface.normal, direction), detail(pixel)) : color;
            float haze = lit ? haze_at(hit.site, hit.surface.distance) : 0.0;
            seen += share * vec4(color * (1.0 - haze), 1.0);
            hazed += share * haze;
            if (share > chief_share) {
                chief = hit;
                chief_share = share;
            }
        }
    } while (count < most_surfaces && seen.a < 0.99 && t <= span.y);

    if (lit) {
        vec3 point = start + direction * chief.surface.distance - center_of(chief.site);
        float pixel = (1.0 + chief.surface.distance * convergence) / zoom;
        float seam = clamp(1.2 - distance_to_seam(chief.site, point) / pixel, 0.0, 1.0);
        seen.rgb *= mix(1.0, openness(chief.site, point, chief.surface.normal), detail(pixel)) *
                    (1.0 - 0.4 * seam * (1.0 - smoothstep(0.06, 0.25, pixel)));
    }
    return seen.rgb + background * (1.0 - seen.a + hazed);
}

void main() {
    vec2 from_middle = (gl_FragCoord.xy - middle_pixel) / zoom;
    vec3 aside = view_axes * vec3(from_middle.x, -from_middle.y, 0.0);
    vec3 heading = view_axes[2] + aside * convergence;
    vec3 direction = normalize(heading);
    float eye = -length(heading) / max(convergence, 1e-9);

    vec2 span = span_in_fence(target + aside, direction);
    span.x = max(span.x, eye);
    // Software renderers run both sides of a branch, but do stop at a discard.
    if (span.x >= span.y) {
        discard;
    }
    fragment = vec4(trace(target + aside, direction, span, eye), 1.0);
}
