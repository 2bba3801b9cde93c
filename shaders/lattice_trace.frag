// Walks each pixel's ray through the lattice, so the cost follows the pixels and not the sites.
// Follows lattice_space.glsl, lattice_walk.glsl, lattice_bodies.glsl and lattice_surface.glsl.

uniform bool has_faded_layers;
uniform float most_passed; // After so many filled cells, the last counts as hit.

// The solid lies between two planes across each of these directions.
const int slab_count = 16;
uniform vec3 slab_normals[slab_count];
uniform vec2 slab_ranges[slab_count];
uniform vec4 bounding_ball; // And, before the spread, within this centre and radius.

const float most_surfaces = 3.0;
const float most_steps = 8192.0; // More than crosses the largest volume; rounding can never stall a walk for long.
const float longest_empty_run = 8.0;
const float faded_opacity = 0.2;

vec2 span_between(vec2 range, float start, float speed) {
    vec2 ends = (range - start) / (abs(speed) < 1e-7 ? 1e-7 : speed);
    return vec2(min(ends.x, ends.y), max(ends.x, ends.y));
}

vec2 span_in_fence(Ray ray) {
    mat3 unspread = site_to_rest * space_to_site;
    vec3 from_middle = unspread * ray.start - bounding_ball.xyz;
    vec3 heading = unspread * ray.direction;
    float closest = -dot(from_middle, heading) / dot(heading, heading);
    vec3 miss = from_middle + heading * closest;
    float reach = sqrt(max(bounding_ball.w * bounding_ball.w - dot(miss, miss), 0.0) / dot(heading, heading));
    vec2 span = vec2(max(closest - reach, ray.eye), closest + reach);
    for (int i = 0; i < slab_count; ++i) {
        vec2 slab = span_between(slab_ranges[i], dot(slab_normals[i], ray.start), dot(slab_normals[i], ray.direction));
        span = vec2(max(span.x, slab.x), min(span.y, slab.y));
    }
    return span;
}

// Front to back, so that a partly covered pixel or a faded layer lets the next surface show.
Seen trace(Ray ray, vec2 span) {
    Course course = plan_course(ray.start, ray.direction);
    prepare_bodies(ray.direction);
    vec3 grid_start = in_grid(ray.start);
    vec3 grid_heading = space_to_site * ray.direction * site_to_grid;
    vec2 active_span = span_between(vec2(-1.2, 1.2), dot(layer_measure, vec4(grid_start, 1.0)),
                                    dot(layer_measure.xyz, grid_heading));
    vec3 key = key_light();
    
    Seen seen = Seen(vec4(0.0), 0.0, 0.0, vec3(0.0), vec3(0.0), never);
    bool wants_faded = has_faded_layers;
    float t = span.x;
    float steps = 0.0;
    float walked_to = -never;
    float passed = 0.0;
    vec3 next = vec3(0.0);
    vec4 exit = vec4(0.0);
    do {
        t = skip_empty_blocks(grid_start, grid_heading, t, span.y);
        next = t == walked_to ? next : nearest_site(ray.start + ray.direction * t);
        exit = t == walked_to ? exit : vec4(0.0);
        float empty_run = 0.0;
        do {
            vec3 site;
            vec4 texel;
            float entered;
            vec3 entry_step;
            float above;
            bool is_there;
            do {
                site = next;
                entered = t;
                texel = texel_of(site);
                above = layers_above(site);
                is_there = texel.a > 0.0 && (wants_faded || is_solid_layer(above));
                empty_run = is_there ? 0.0 : empty_run + 1.0;
                entry_step = exit.xyz;
                exit = cell_exit(course, site);
                next += exit.xyz;
                t = ++steps < most_steps ? max(t, exit.w) : never;
            } while (!is_there && empty_run < longest_empty_run && t <= span.y);
            walked_to = t;

#ifdef CELLS_TOUCH
            // The body is the very cell that the walk has just crossed.
            Surface surface = between_faces(vec4(site_to_rest * -entry_step, 0.0),
                                            vec4(site_to_rest * exit.xyz, max(exit.w - entered, 0.0)), ray.direction);
            is_there = is_there && entry_step != vec3(0.0);
#else
            Surface surface = meet_body(site, ray.start + ray.direction * entered - center_of(site), ray.direction);
#endif
#ifdef BODY_BALL_AND_STICK
            passed += is_there ? 1.0 : 0.0;
            if (passed >= most_passed) {
                surface = Surface(0.0, -ray.direction, never);
            }
#endif
            float along = surface.distance + entered;
            if (is_there && along >= ray.eye && along < 0.5 * never) {
                float pixel = pixel_at(along);
                bool is_faded = !is_solid_layer(above);
                // Bodies near a pixel in size are left whole: thinning them would let the background through.
                bool is_whole = ++seen.count == most_surfaces || pixel > 0.2;
                float cover = is_whole ? 1.0 : clamp(surface.inset / pixel + 0.15, 0.0, 1.0);
                float share = (1.0 - seen.color.a) * cover * (is_faded ? faded_opacity : 1.0);
                seen.color += share * vec4(body_color(texel, above, surface.normal, key, pixel), 1.0);
                if (share > seen.chief_share) {
                    seen = Seen(seen.color, seen.count, share, site, surface.normal, along);
                }
                // Behind a faded surface, only the active layer counts.
                if (is_faded) {
                    wants_faded = false;
                    empty_run = longest_empty_run;
                    t = max(t, active_span.x);
                    span.y = min(span.y, active_span.y);
                }
                t = seen.color.a > 0.97 || seen.count == most_surfaces ? never : t;
            }
        } while (empty_run < longest_empty_run && t <= span.y);
    } while (t <= span.y);
    return seen;
}

void main() {
    Ray ray = ray_through(gl_FragCoord.xy);
    vec2 span = span_in_fence(ray);
    // Software renderers run both sides of a branch, but do stop at a discard.
    if (span.x >= span.y) {
        discard;
    }
    Seen seen = trace(ray, span);
    if (seen.count == 0.0) {
        discard;
    }
    write_surface(ray, seen);
}
