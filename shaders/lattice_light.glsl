// Light and depth cues.

uniform mat3 view_axes; // Right, up and forward.
uniform vec3 background;
uniform vec2 depth_range; // Of the whole solid, from the target.
uniform vec3 hovered_site;
uniform float dimming; // Of the layers that are not active.

// How much of the sky a point sees, judged by the touching neighbours and by sites further out.
float openness(vec3 site, vec3 point, vec3 normal) {
    vec3 letter = letter_of(site.z);
    float near = 0.0;
    vec2 far = vec2(0.0, 1e-6);
#define ADD_SHADE(move) { \
        vec3 apart = site_to_space * move; \
        vec3 toward = apart - point; \
        float closeness = inversesqrt(dot(toward, toward)); \
        float facing = max(dot(normal, toward) * closeness + 0.15, 0.0); \
        near += presence_of(site + move) == solid ? facing * closeness * closeness : 0.0; \
        float weight = max(dot(normal, apart), 0.0); \
        far += weight * vec2(presence_of(site + 3.0 * move) == solid, 1.0); }
    EACH_NEIGHBOR(ADD_SHADE, letter)
#ifdef BODY_BALL_AND_STICK
    near *= 0.2;
#endif
    return exp(-0.24 * near) * (1.0 - 0.6 * far.x / far.y);
}

vec3 light(vec3 site, vec3 point, vec3 normal, vec3 direction, float depth) {
    vec4 texel = texel_of(site);
    vec3 base = texel.rgb * texel.rgb; // Near enough to linear light.
    float emphasis = texel.a > 0.75 || layers_above(site) == 0.0 ? 1.0 : 1.0 - dimming;

    vec3 key = normalize(view_axes * vec3(-0.45, 0.7, -0.6));
    float open = openness(site, point, normal);
    float diffuse = max(dot(normal, key), 0.0);
    float sky = 0.5 + 0.5 * dot(normal, view_axes[1]);
    float gloss = pow(max(dot(normal, normalize(key - direction)), 0.0), 48.0);
    vec3 color = base * (0.72 * diffuse * mix(open, 1.0, 0.3) + (0.2 + 0.22 * sky) * open);
#ifndef BODY_CELL
    color += 0.2 * gloss * open;
#endif
    color = site == hovered_site ? color * 1.25 + 0.1 : color;

    float haze = 0.45 * smoothstep(mix(depth_range.x, depth_range.y, 0.3), depth_range.y + 2.0, depth);
    // Under a cut, each layer down is darker, which is what makes a cave readable.
    float sunk = other_layers.y == hidden ? 1.0 - exp(0.2 * min(layers_above(site), 0.0)) : 0.0;
    return mix(sqrt(color) * (1.0 - 0.5 * sunk), background, 1.0 - emphasis * (1.0 - haze));
}
