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
    return floor(texelFetch(letters, ivec2(index, 0), 0).xyz * 255.0 + 0.5) - vec3(0.0, 1.0, 1.0);
}

// Runs VISIT(step) for the step to each neighbour. Written out, so that no compiler keeps an array.
#define EACH_HOLLOW(VISIT, lean, rise) \
    VISIT(vec3(lean, lean, rise)) VISIT(vec3(-2.0 * lean, lean, rise)) VISIT(vec3(lean, -2.0 * lean, rise))
#define EACH_NEIGHBOR(VISIT, letter) \
    VISIT(vec3(3, 0, 0)) VISIT(vec3(0, 3, 0)) VISIT(vec3(-3, 3, 0)) \
    VISIT(vec3(-3, 0, 0)) VISIT(vec3(0, -3, 0)) VISIT(vec3(3, -3, 0)) \
    EACH_HOLLOW(VISIT, letter.y, 1.0) EACH_HOLLOW(VISIT, letter.z, -1.0)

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

vec3 nearest_site(vec3 point) {
    vec3 guess = space_to_site * point + origin_site;
    float layer = floor(guess.z + 0.5);
    float shift = letter_of(layer).x;
    vec3 site = vec3(floor((guess.xy - shift) / 3.0 + 0.5) * 3.0 + shift, layer);
    for (int i = 0; i < 8; ++i) {
        vec3 letter = letter_of(site.z);
        vec3 from_center = point - center_of(site);
        vec4 best = vec4(0.0, 0.0, 0.0, 1e-5);
#define TRY_NEARER(move) { \
            vec3 apart = site_to_space * move; \
            float gain = dot(apart, from_center - 0.5 * apart); \
            best = gain > best.w ? vec4(move, gain) : best; }
        EACH_NEIGHBOR(TRY_NEARER, letter)
        if (best.xyz == vec3(0.0)) {
            break;
        }
        site += best.xyz;
    }
    return site;
}

// The step through the face by which the ray leaves the site's cell, and in w how far ahead that is.
vec4 cell_exit(vec3 site, vec3 point, vec3 direction) {
    vec3 letter = letter_of(site.z);
    // In these forms a dot product with a step in space is one with the step's whole numbers.
    vec3 from_center = (point - center_of(site)) * site_to_space;
    vec3 heading = direction * site_to_space;
    vec4 best = vec4(0.0, 0.0, 0.0, never);
#define TRY_FACE(move) { \
        vec3 apart = site_to_space * move; \
        float approach = dot(move, heading); \
        float ahead = (0.5 * dot(apart, apart) - dot(move, from_center)) / approach; \
        best = approach > 1e-5 && ahead < best.w ? vec4(move, ahead) : best; }
    EACH_NEIGHBOR(TRY_FACE, letter)
    return vec4(best.xyz, max(best.w, 0.0));
}
