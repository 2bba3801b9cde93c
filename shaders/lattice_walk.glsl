// A ray's walk through the Voronoi cells. The core's RayWalk does the same for picking.

uniform sampler3D clearances; // For each block of 4 sites a side, the blocks to the nearest that has a body.
uniform vec3 clearances_size;

// A prism's one above and one below each come three times.
const vec3 neighbor_steps[12] = vec3[](
    vec3(3, 0, 0), vec3(0, 3, 0), vec3(-3, 3, 0), vec3(-3, 0, 0), vec3(0, -3, 0), vec3(3, -3, 0),
    vec3(1, 1, 1), vec3(-2, 1, 1), vec3(1, -2, 1), vec3(1, 1, -1), vec3(-2, 1, -1), vec3(1, -2, -1));

vec3 step_to_neighbor(int index, vec3 letter) {
    float lean = index < 6 ? 1.0 : index < 9 ? letter.y : letter.z;
    return neighbor_steps[index] * vec3(lean, lean, 1.0);
}

// Runs VISIT(step) for the step to each neighbour. Mesa would not unroll a loop, and be a third slower.
#define THREE_STEPS(VISIT, n) VISIT(step_to_neighbor(n, letter)) VISIT(step_to_neighbor(n + 1, letter)) VISIT(step_to_neighbor(n + 2, letter))
#define EACH_NEIGHBOR(VISIT) THREE_STEPS(VISIT, 0) THREE_STEPS(VISIT, 3) THREE_STEPS(VISIT, 6) THREE_STEPS(VISIT, 9)

vec3 center_of(vec3 site) { return site_to_space * (site - origin_site); }

float layers_above(vec3 site) { return floor(dot(layer_measure, vec4(site * site_to_grid, 1.0)) + 0.5); }

bool is_solid_layer(float above) { return above > solid_layers.x && above < solid_layers.y; }

vec4 texel_of(vec3 site) {
    vec3 at = floor(vec3((site.xy + 0.5) / 3.0, site.z));
    vec3 inside = clamp(at, vec3(0.0), volume_size - 1.0);
    return at == inside ? texelFetch(sites, ivec3(inside), 0) : vec4(0.0);
}

// The step that brings a site nearest to a point, and in w by how much.
vec4 nearer(vec4 best, vec3 move, vec3 from_center) {
    vec3 apart = site_to_space * move;
    float gain = dot(apart, from_center - 0.5 * apart);
    return gain > best.w ? vec4(move, gain) : best;
}

vec3 nearest_in_layer(vec2 place, float layer) {
    float shift = letter_of(layer).x;
    vec2 axial = (place - shift) / 3.0;
    vec2 cell = floor(axial + 0.5);
    vec2 rest = axial - cell;
    vec2 mend = floor(rest + 0.5 * rest.yx + 0.5);
    cell += abs(rest.x) >= abs(rest.y) ? vec2(mend.x, 0.0) : vec2(0.0, mend.y);
    return vec3(cell * 3.0 + shift, layer);
}

vec3 nearest_site(vec3 point) {
    vec3 place = space_to_site * point + origin_site;
    vec3 lower = nearest_in_layer(place.xy, floor(place.z));
    vec3 upper = nearest_in_layer(place.xy, floor(place.z) + 1.0);
    vec3 to_lower = site_to_space * (lower - place);
    vec3 to_upper = site_to_space * (upper - place);
    vec3 site = dot(to_lower, to_lower) < dot(to_upper, to_upper) ? lower : upper;
#ifdef SLANTED_SPREAD
    for (int i = 0; i < 8; ++i) {
        vec3 letter = letter_of(site.z);
        vec3 from_center = point - center_of(site);
        vec4 best = vec4(0.0, 0.0, 0.0, 1e-5);
#define TRY_NEARER(move) best = nearer(best, move, from_center);
        EACH_NEIGHBOR(TRY_NEARER)
        if (best.xyz == vec3(0.0)) {
            break;
        }
        site += best.xyz;
    }
#endif
    return site;
}

// From `t` on to the first block that has a body, or past `end`. `start` and `heading` are in the grid.
float skip_empty_blocks(vec3 start, vec3 heading, float t, float end) {
    vec3 first = (start + vec3(0.9, 0.9, 0.95)) / 4.0;
    vec3 ahead = step(0.0, heading) * 2.0 - 1.0;
    vec3 pace = ahead * max(abs(heading) / 4.0, 1e-9);
    vec3 slowness = 1.0 / pace;
    vec3 to_face = 0.5 - 0.5 * ahead - first;
    float clearance;
    do {
        vec3 block = floor(first + pace * t);
        clearance = texelFetch(clearances, ivec3(clamp(block, vec3(0.0), clearances_size - 1.0)), 0).r * 255.0;
        vec3 exits = (block + to_face + ahead * clearance) * slowness;
        t = clearance > 0.0 ? max(t, min(exits.x, min(exits.y, exits.z))) + 0.01 : t;
    } while (clearance > 0.0 && t <= end);
    return t;
}

// What a ray's walk needs at every step. A dot product with a step in space is, in these forms, one with the
// step's whole numbers; each vec3 of results is for the three sides or the three hollows.
struct Course {
    mat3 metric;
    vec3 start;
    vec3 heading;
    vec3 side_sign; // Which of each pair of opposite sides lies ahead.
    vec3 side_gap;
    vec3 side_slowness;
    vec3 hollow_approach;
    vec3 hollow_gap;
    vec3 hollow_tilt;
};

const vec3 side_q = vec3(3.0, 0.0, -3.0);
const vec3 side_r = vec3(0.0, 3.0, 3.0);
const vec3 hollow_q = vec3(1.0, -2.0, 1.0);
const vec3 hollow_r = vec3(1.0, 1.0, -2.0);

vec3 half_squares(mat3 metric, vec3 q, vec3 r) {
    return 0.5 * (metric[0].x * q * q + metric[1].y * r * r) + metric[0].y * q * r;
}

Course plan_course(vec3 start, vec3 direction) {
    mat3 metric = transpose(site_to_space) * site_to_space;
    vec3 heading = direction * site_to_space;
    vec3 side_approach = side_q * heading.x + side_r * heading.y;
    return Course(metric, start * site_to_space, heading, step(0.0, side_approach) * 2.0 - 1.0,
                  half_squares(metric, side_q, side_r), 1.0 / max(abs(side_approach), 1e-9),
                  hollow_q * heading.x + hollow_r * heading.y, half_squares(metric, hollow_q, hollow_r),
                  hollow_q * metric[2].x + hollow_r * metric[2].y);
}

// Keeps the first of three crossings if it comes before `best`.
vec4 earlier(vec4 best, vec3 t, vec3 q, vec3 r, float rise) {
    best = t.x < best.w ? vec4(q.x, r.x, rise, t.x) : best;
    best = t.y < best.w ? vec4(q.y, r.y, rise, t.y) : best;
    return t.z < best.w ? vec4(q.z, r.z, rise, t.z) : best;
}

vec4 earlier_hollow(vec4 best, Course course, vec3 from_center, float lean, float rise) {
    vec3 approach = lean * course.hollow_approach + rise * course.heading.z;
    vec3 gap = lean * (lean * course.hollow_gap + rise * course.hollow_tilt -
                       hollow_q * from_center.x - hollow_r * from_center.y) +
               0.5 * course.metric[2].z - rise * from_center.z;
    vec3 t = mix(vec3(never), gap / approach, greaterThan(approach, vec3(1e-5)));
    return earlier(best, t, lean * hollow_q, lean * hollow_r, rise);
}

// The step through the face by which the ray leaves the site's cell, and in w where along the ray that is.
vec4 cell_exit(Course course, vec3 site) {
    vec3 letter = letter_of(site.z);
    vec3 from_center = course.start - course.metric * (site - origin_site);
    vec3 side_gap = course.side_gap - course.side_sign * (side_q * from_center.x + side_r * from_center.y);
    vec3 t = mix(vec3(never), side_gap * course.side_slowness, lessThan(course.side_slowness, vec3(1e5)));
    vec4 best = earlier(vec4(0.0, 0.0, 0.0, never), t, course.side_sign * side_q, course.side_sign * side_r, 0.0);
    best = earlier_hollow(best, course, from_center, letter.y, 1.0);
    return earlier_hollow(best, course, from_center, letter.z, -1.0);
}
