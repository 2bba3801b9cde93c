// Where a ray meets a site's body, as in the core's cast_ray. Rays are relative to the site's centre.
// One of BODY_SPHERE, BODY_BALL_AND_STICK and BODY_CELL is defined.

uniform mat3 site_to_rest; // Without the spread.
uniform vec2 radii;        // Of a ball and of a stick.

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

#if defined(BODY_SPHERE)

Surface meet_body(vec3 site, vec3 start, vec3 direction) { return meet_sphere(start, direction, 0.5); }

float distance_to_seam(vec3 site, vec3 point) { return never; }

#elif defined(BODY_BALL_AND_STICK)

Surface meet_half_stick(vec3 start, vec3 direction, vec3 to_neighbor) {
    float reach = length(to_neighbor);
    vec3 axis = to_neighbor / reach;
    vec3 sideways = direction - axis * dot(direction, axis);
    float speed = max(length(sideways), 1e-6);
    Surface side = meet_sphere(start - axis * dot(start, axis), sideways / speed, radii.y);
    float t = side.distance < never ? side.distance / speed : never;
    float along = dot(start, axis) + t * dot(direction, axis);
    side.distance = along >= 0.0 && along <= 0.5 * reach ? t : never;
    return side;
}

Surface meet_body(vec3 site, vec3 start, vec3 direction) {
    vec3 letter = letter_of(site.z);
    float presence = presence_of(site);
    Surface first = meet_sphere(start, direction, radii.x);
    float inset = first.inset;
#define TRY_STICK(move) { \
        Surface stick = meet_half_stick(start, direction, site_to_space * move); \
        if (stick.distance < never && presence_of(site + move) == presence) { \
            inset = max(inset, stick.inset); \
            first = stick.distance < first.distance ? stick : first; } }
    EACH_NEIGHBOR(TRY_STICK, letter)
    return Surface(first.distance, first.normal, inset);
}

float distance_to_seam(vec3 site, vec3 point) { return never; }

#else

Surface meet_body(vec3 site, vec3 start, vec3 direction) {
    vec3 letter = letter_of(site.z);
    vec4 front = vec4(0.0, 0.0, 1.0, -never);
    vec4 back = vec4(0.0, 0.0, 1.0, never);
#define CLIP_BY_FACE(move) { \
        vec3 normal = site_to_rest * move; \
        float approach = dot(normal, direction); \
        approach = abs(approach) < 1e-6 ? 1e-6 : approach; \
        float t = (0.5 - dot(normal, start)) / approach; \
        front = approach < 0.0 && t > front.w ? vec4(normal, t) : front; \
        back = approach > 0.0 && t < back.w ? vec4(normal, t) : back; }
    EACH_NEIGHBOR(CLIP_BY_FACE, letter)
    // The outline is the edge where those two faces meet.
    float slant = length(cross(cross(front.xyz, back.xyz), direction));
    float inset = (back.w - front.w) * abs(dot(front.xyz, direction) * dot(back.xyz, direction)) / max(slant, 1e-6);
    return Surface(front.w <= back.w ? front.w : never, front.xyz, inset);
}

// From a point on one face to the next face.
float distance_to_seam(vec3 site, vec3 point) {
    vec3 letter = letter_of(site.z);
    vec3 gaps = point * site_to_rest;
    vec2 nearest = vec2(never);
#define RANK_FACE(move) { \
        float gap = 0.5 - dot(move, gaps); \
        nearest = gap == nearest.x ? nearest : vec2(min(gap, nearest.x), clamp(gap, nearest.x, nearest.y)); }
    EACH_NEIGHBOR(RANK_FACE, letter)
    return nearest.y;
}

#endif
