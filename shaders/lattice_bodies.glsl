// Where a ray meets a site's body, as in the core's cast_ray. Rays are relative to the site's centre.
// One of BODY_SPHERE, BODY_BALL_AND_STICK and BODY_CELL is defined.

uniform vec2 radii; // Of a ball and of a stick.

struct Surface {
    float distance;
    vec3 normal;
    float inset; // How far the ray passes inside the outline, for smooth edges.
};

const Surface missed = Surface(never, vec3(0.0, 0.0, 1.0), 0.0);

Surface meet_sphere(vec3 start, vec3 direction, float radius) {
    float closest = -dot(start, direction);
    float miss = length(start + direction * closest);
    float t = closest - sqrt(max(radius * radius - miss * miss, 0.0));
    return Surface(miss < radius ? t : never, (start + direction * t) / radius, radius - miss);
}

#ifndef BODY_BALL_AND_STICK
void prepare_bodies(vec3 direction) {}
#endif

#if defined(BODY_SPHERE)

Surface meet_body(vec3 site, vec3 start, vec3 direction) { return meet_sphere(start, direction, 0.5); }

#elif defined(BODY_BALL_AND_STICK)

// Three lines through a site's centre, each along a step to a neighbour, and how one ray slants to them.
struct Lines {
    vec3 q;
    vec3 r;
    float rise;
    vec3 square; // Of the step's length.
    vec3 slope;
    vec3 slant;
};

Lines level_lines;
Lines rising_lines;
Lines falling_lines;

Lines lines_along(vec3 q, vec3 r, float rise, vec3 direction) {
    mat3 metric = transpose(site_to_space) * site_to_space;
    vec3 heading = direction * site_to_space;
    vec3 square = 2.0 * half_squares(metric, q, r) + rise * (2.0 * (q * metric[2].x + r * metric[2].y) + rise * metric[2].z);
    vec3 slope = q * heading.x + r * heading.y + rise * heading.z;
    return Lines(q, r, rise, square, slope, 1.0 / max(square - slope * slope, 1e-9));
}

void prepare_bodies(vec3 direction) {
    float lean = abs(letter_of(0.0).y);
    level_lines = lines_along(side_q, side_r, 0.0, direction);
    rising_lines = lines_along(lean * hollow_q, lean * hollow_r, 1.0, direction);
    falling_lines = lines_along(lean * hollow_q, lean * hollow_r, -1.0, direction);
}

// Keeps the first stick that the ray enters between `after` and `best.w`, as its step and the distance.
// `reach` is how much of a step the sticks go back and forward. `nearest` and `moment` are the ray's closest
// point to the centre and its moment, as they multiply whole-number steps.
vec4 first_stick(vec4 best, Lines lines, vec2 reach, vec3 nearest, vec3 moment, float after) {
    vec3 q = lines.q;
    vec3 r = lines.r;
    float rise = lines.rise;
    vec3 along = q * nearest.x + r * nearest.y + rise * nearest.z;
    vec3 miss = q * moment.x + r * moment.y + rise * moment.z;
    vec3 inside = radii.y * radii.y - miss * miss * lines.slant;
    vec3 t = along * lines.slant * lines.slope - sqrt(max(inside * lines.square * lines.slant, 0.0));
    along += t * lines.slope;
    vec3 slack = min(min(inside, t - after), min(reach.y * lines.square - along, along + reach.x * lines.square));
    vec3 way = step(0.0, along) * 2.0 - 1.0;
    t = mix(vec3(never), t, greaterThan(slack, vec3(0.0)));
    best = t.x < best.w ? vec4(way.x * vec3(q.x, r.x, rise), t.x) : best;
    best = t.y < best.w ? vec4(way.y * vec3(q.y, r.y, rise), t.y) : best;
    return t.z < best.w ? vec4(way.z * vec3(q.z, r.z, rise), t.z) : best;
}

// It finds the first stick by geometry, and only then looks whether its neighbour is there. Mostly it is, so
// this reads one texel and not twelve.
Surface meet_body(vec3 site, vec3 start, vec3 direction) {
    vec3 letter = letter_of(site.z);
    float closest = -dot(start, direction);
    vec3 point = start + direction * closest;
    Surface ball = meet_sphere(point, direction, radii.x);
    vec3 nearest = point * site_to_space;
    vec3 moment = cross(point, direction) * site_to_space;
    bool is_solid = is_solid_layer(layers_above(site));
    vec4 stick = vec4(0.0, 0.0, 0.0, -never);
    bool is_there;
    int tries = 0;
    do {
        float after = stick.w + 1e-5;
        stick = first_stick(vec4(0.0, 0.0, 0.0, ball.distance), level_lines, vec2(0.5), nearest, moment, after);
        stick = first_stick(stick, rising_lines, 0.5 * step(0.0, vec2(-letter.z, letter.y)), nearest, moment, after);
#ifndef STACKING_FCC
        stick = first_stick(stick, falling_lines, 0.5 * step(0.0, vec2(-letter.y, letter.z)), nearest, moment, after);
#endif
        vec3 neighbor = site + stick.xyz;
        is_there = texel_of(neighbor).a > 0.0 && is_solid_layer(layers_above(neighbor)) == is_solid;
    } while (!is_there && stick.xyz != vec3(0.0) && ++tries < 12);

    vec3 axis = site_to_space * stick.xyz;
    vec3 outward = point + direction * stick.w;
    outward -= axis * dot(outward, axis) / dot(axis, axis);
    vec3 sideways = cross(direction, axis);
    float inset = radii.y - abs(dot(point, sideways)) * inversesqrt(dot(sideways, sideways));
    // With no stick, `stick.w` is still the ball's distance. WebGL has no ?: for structs.
    bool has_stick = stick.xyz != vec3(0.0);
    return Surface(closest + stick.w, has_stick ? outward / radii.y : ball.normal,
                   has_stick ? max(inset, ball.inset) : ball.inset);
}

#else

// `front` and `back` are the faces by which the ray enters and leaves, with their distances in w.
void clip_by_face(vec3 normal, vec3 start, vec3 direction, inout vec4 front, inout vec4 back) {
    float approach = dot(normal, direction);
    approach = abs(approach) < 1e-6 ? 1e-6 : approach;
    float t = (0.5 - dot(normal, start)) / approach;
    front = approach < 0.0 && t > front.w ? vec4(normal, t) : front;
    back = approach > 0.0 && t < back.w ? vec4(normal, t) : back;
}

// The outline is the edge where those two faces meet.
Surface between_faces(vec4 front, vec4 back, vec3 direction) {
    float slant = length(cross(cross(front.xyz, back.xyz), direction));
    float inset = (back.w - front.w) * abs(dot(front.xyz, direction) * dot(back.xyz, direction)) / max(slant, 1e-6);
    return Surface(front.w <= back.w ? front.w : never, front.xyz, inset);
}

Surface meet_body(vec3 site, vec3 start, vec3 direction) {
    vec3 letter = letter_of(site.z);
    vec4 front = vec4(0.0, 0.0, 1.0, -never);
    vec4 back = vec4(0.0, 0.0, 1.0, never);
#define CLIP(move) clip_by_face(site_to_rest * move, start, direction, front, back);
    EACH_NEIGHBOR(CLIP)
    return between_faces(front, back, direction);
}

vec2 two_least(vec2 least, float value) {
    return value == least.x ? least : vec2(min(value, least.x), clamp(value, least.x, least.y));
}

// From a point on one face to the next face.
float distance_to_seam(vec3 site, vec3 point) {
    vec3 letter = letter_of(site.z);
    vec3 gaps = point * site_to_rest;
    vec2 nearest = vec2(never);
#define RANK_FACE(move) nearest = two_least(nearest, 0.5 - dot(move, gaps));
    EACH_NEIGHBOR(RANK_FACE)
    return nearest.y;
}

#endif
