// The lattice, and a ray's walk through its Voronoi cells. The core's RayWalk does the same for picking.
// A site is (3q + shift, 3r + shift, layer), counted from the corner of the volume: whole numbers in floats.

uniform sampler3D sites; // Colour; alpha is 0 for nothing, a half for a site and 1 for a marked one.
uniform vec3 volume_size;
uniform sampler2D letters; // Per letter of the stacking word: its shift, and the leans up and down plus 1.
uniform vec2 word;         // Its length, and the letter of the volume's first layer.

uniform vec3 origin_site;
uniform mat3 site_to_space; // With the spread.
uniform mat3 space_to_site;

uniform vec4 layer_measure; // Gives a site's layers above the active one.
uniform vec2 other_layers;  // How present those below and above are.

const float hidden = 0.0;
const float faded = 1.0;
const float solid = 2.0;
const float never = 1e30;

vec3 letter_of(float layer) {
    float index = layer + word.y;
    index -= word.x * floor((index + 0.5) / word.x);
#ifdef STACKING_FCC
    return vec3(index, 1.0, -1.0);
#else
    return floor(texelFetch(letters, ivec2(index, 0), 0).xyz * 255.0 + 0.5) - vec3(0.0, 1.0, 1.0);
#endif
}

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

float layers_above(vec3 site) { return floor(dot(layer_measure, vec4(site, 1.0)) + 0.5); }

vec4 texel_of(vec3 site) {
    vec3 at = floor(vec3((site.xy + 0.5) / 3.0, site.z));
    vec3 inside = clamp(at, vec3(0.0), volume_size - 1.0);
    return at == inside ? texelFetch(sites, ivec3(inside), 0) : vec4(0.0);
}

float presence_of(vec3 site) {
    float above = layers_above(site);
    float presence = above == 0.0 ? solid : above < 0.0 ? other_layers.x : other_layers.y;
    return texel_of(site).a > 0.0 ? presence : hidden;
}

// The step that brings a site nearest to a point, and in w by how much.
vec4 nearer(vec4 best, vec3 move, vec3 from_center) {
    vec3 apart = site_to_space * move;
    float gain = dot(apart, from_center - 0.5 * apart);
    return gain > best.w ? vec4(move, gain) : best;
}

vec3 nearest_site(vec3 point) {
    vec3 guess = space_to_site * point + origin_site;
    float layer = floor(guess.z + 0.5);
    float shift = letter_of(layer).x;
    vec3 site = vec3(floor((guess.xy - shift) / 3.0 + 0.5) * 3.0 + shift, layer);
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
    return site;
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
