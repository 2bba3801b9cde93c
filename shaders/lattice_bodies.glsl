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

Surface joined(Surface body, Surface part, bool part_exists) {
    if (!part_exists || part.distance == never) {
        return body;
    }
    return Surface(min(body.distance, part.distance), part.distance < body.distance ? part.normal : body.normal,
                   max(body.inset, part.inset));
}

Surface meet_body(vec3 site, vec3 start, vec3 direction) {
    vec3 letter = letter_of(site.z);
    float presence = presence_of(site);
    Surface first = meet_sphere(start, direction, radii.x);
#define ADD_STICK(move) first = joined(first, meet_half_stick(start, direction, site_to_space * move), presence_of(site + move) == presence);
    EACH_NEIGHBOR(ADD_STICK)
    return first;
}

float distance_to_seam(vec3 site, vec3 point) { return never; }

#else

// `front` and `back` are the faces by which the ray enters and leaves, with their distances in w.
void clip_by_face(vec3 normal, vec3 start, vec3 direction, inout vec4 front, inout vec4 back) {
    float approach = dot(normal, direction);
    approach = abs(approach) < 1e-6 ? 1e-6 : approach;
    float t = (0.5 - dot(normal, start)) / approach;
    front = approach < 0.0 && t > front.w ? vec4(normal, t) : front;
    back = approach > 0.0 && t < back.w ? vec4(normal, t) : back;
}

Surface meet_body(vec3 site, vec3 start, vec3 direction) {
    vec3 letter = letter_of(site.z);
    vec4 front = vec4(0.0, 0.0, 1.0, -never);
    vec4 back = vec4(0.0, 0.0, 1.0, never);
#define CLIP(move) clip_by_face(site_to_rest * move, start, direction, front, back);
    EACH_NEIGHBOR(CLIP)
    // The outline is the edge where those two faces meet.
    float slant = length(cross(cross(front.xyz, back.xyz), direction));
    float inset = (back.w - front.w) * abs(dot(front.xyz, direction) * dot(back.xyz, direction)) / max(slant, 1e-6);
    return Surface(front.w <= back.w ? front.w : never, front.xyz, inset);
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
