// Shades each body by itself. The light that falls on the solid as a whole comes later.

uniform bool lit;
uniform float dimming; // Of the layers that are not active.
uniform vec3 steps_across_cut[4]; // From a layer that leans forward. A hexagonal one has only three.

layout(location = 0) out vec4 surface_color; // Alpha is how much of the pixel is covered.
layout(location = 1) out uint surface_distance;

// Shading within a site fades out as it shrinks to a pixel, where it would only make moire.
float detail(float pixel) { return lit ? clamp(1.5 - 2.5 * pixel, 0.0, 1.0) : 0.0; }

vec3 key_light() { return view_axes * normalize(vec3(-0.45, 0.7, -0.6)); }

// Small cells' faces differ little, so that they do not drown the shape of the whole.
float relief(vec3 normal, vec3 key, float pixel) {
#ifdef BODY_CELL
    return 1.02 + mix(0.24, 0.12, min(pixel * 25.0, 1.0)) * (dot(normal, key) - 1.0);
#else
    return sqrt(0.38 + 0.78 * max(dot(normal, key), 0.0));
#endif
}

vec3 body_color(vec4 texel, float above, vec3 normal, vec3 key, float pixel) {
    vec3 color = texel.rgb * mix(lit ? 0.92 : 1.0, relief(normal, key, pixel), detail(pixel));
    return mix(color, background, lit && above != 0.0 && texel.a == 1.0 ? dimming : 0.0);
}

// What a ray has met so far. The surface with the largest share of the pixel stands for them all.
struct Seen {
    vec4 color;
    float count;
    float chief_share;
    vec3 chief_site;
    vec3 chief_normal;
    float chief_distance;
};

// A site that has lost two or more neighbours to the cut is flat and hatched, as a section is in a drawing.
vec3 as_cut_face(vec3 color, vec3 site, float cover) {
    float lean = letter_of(site.z).y;
    float lost = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec3 move = steps_across_cut[i];
        lost += move != vec3(0.0) ? texel_of(site + move * vec3(lean, lean, 1.0)).a : 0.0;
    }
    vec2 pixel = gl_FragCoord.xy - middle_pixel;
    float stripe = clamp(abs(fract((pixel.x + pixel.y) / 9.0) - 0.5) * 9.0 - 0.5, 0.0, 1.0);
    vec3 flat_color = mix(color, texel_of(site).rgb * cover, 0.6);
    return lit && lost > 1.5 && layers_above(site) == 0.0 ? flat_color * mix(0.42, 0.68, stripe) : color;
}

void write_surface(Ray ray, Seen seen) {
    float pixel = pixel_at(seen.chief_distance);
    vec3 color = seen.color.rgb;
#ifdef BODY_CELL
    vec3 point = ray.start + ray.direction * seen.chief_distance - center_of(seen.chief_site);
    float seam = clamp(1.1 - distance_to_seam(seen.chief_site, point) / pixel, 0.0, 1.0);
    color *= 1.0 - (lit ? 0.2 : 0.0) * seam * (1.0 - smoothstep(0.02, 0.12, pixel));
#else
    float gloss = pow(max(dot(seen.chief_normal, normalize(key_light() - ray.direction)), 0.0), 48.0);
    color += 0.2 * gloss * seen.chief_share * detail(2.0 * pixel);
#endif
    // This keeps the site itself in use after the walk's loops. Without it, Mesa 22's software renderer lets the
    // rays that have stopped see the cells of those that go on.
    color = seen.chief_site.z < 0.0 || seen.chief_site.x + seen.chief_site.y < 0.0 ? vec3(0.0) : color;
#ifdef HATCHED
    color = as_cut_face(color, seen.chief_site, seen.color.a);
#endif
    surface_color = seen.color.a > 0.97 ? vec4(color / seen.color.a, 1.0) : vec4(color, seen.color.a);
    surface_distance = floatBitsToUint(seen.chief_distance);
}
