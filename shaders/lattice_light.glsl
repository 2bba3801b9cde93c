// Light and depth cues.

uniform mat3 view_axes; // Right, up and forward.
uniform vec2 depth_range; // Of the whole solid, from the target.
uniform vec3 hovered_site;
uniform float dimming; // Of the layers that are not active.

// The shade cast by a touching neighbour, that cast by the site three steps out, and the latter's weight.
vec3 shade_along(vec3 move, vec3 site, vec3 point, vec3 normal) {
    vec3 apart = site_to_space * move;
    vec3 toward = apart - point;
    float closeness = inversesqrt(dot(toward, toward));
    float facing = max(dot(normal, toward) * closeness + 0.15, 0.0);
    float weight = max(dot(normal, apart), 0.0);
    return vec3(presence_of(site + move) == solid ? facing * closeness * closeness : 0.0,
                presence_of(site + 3.0 * move) == solid ? weight : 0.0, weight);
}

// How much of the sky a point sees, judged by the touching neighbours and by sites further out.
float openness(vec3 site, vec3 point, vec3 normal) {
    vec3 letter = letter_of(site.z);
    vec3 shade = vec3(0.0, 0.0, 1e-6);
#define ADD_SHADE(move) shade += shade_along(move, site, point, normal);
    EACH_NEIGHBOR(ADD_SHADE)
#ifdef BODY_BALL_AND_STICK
    return 1.0 - 0.4 * shade.y / shade.z;
#else
    return exp(-0.085 * shade.x) * (1.0 - 0.38 * shade.y / shade.z);
#endif
}

vec3 light(vec3 site, vec3 normal, vec3 direction) {
    vec3 base = texel_of(site).rgb;
    vec3 key = view_axes * normalize(vec3(-0.45, 0.7, -0.6));
    float sky = 0.5 + 0.5 * dot(normal, view_axes[1]);
    // Squaring is near enough to linear light.
    vec3 color = base * base * (0.85 * max(dot(normal, key), 0.0) + 0.24 + 0.24 * sky);
#ifndef BODY_CELL
    color += 0.22 * pow(max(dot(normal, normalize(key - direction)), 0.0), 48.0);
#endif
        color *= layers_above(site) == 0.0 ? 1.12 : 1.0;
    return sqrt(site == hovered_site ? color * 1.25 + 0.12 : color);
}

// How far a surface fades into the background.
float haze_at(vec3 site, float depth) {
    float above = layers_above(site);
    float distant = 0.35 * smoothstep(mix(depth_range.x, depth_range.y, 0.4), depth_range.y + 2.0, depth);
    // Under a cut, each layer down fades more, which is what makes a cave readable.
    float sunk = other_layers.y == hidden ? 0.5 * (1.0 - exp(0.45 * min(above, 0.0))) : 0.0;
    float dimmed = texel_of(site).a > 0.75 || above == 0.0 ? 0.0 : dimming;
    return 1.0 - (1.0 - distant) * (1.0 - sunk) * (1.0 - dimmed);
}
