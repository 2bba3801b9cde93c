// How full space is around a place in the grid, from 0 to 1. The figures' DepthCues has the same two.

uniform sampler3D fills; // The levels of an Occupancy, one after another along z.
uniform vec3 fills_size;
uniform vec3 padded_size; // The sites that each level covers.

// For lattice_cues.glsl.
uniform mat3 rest_to_grid;
uniform vec3 sun;
uniform vec3 sky;
uniform float lamp;
uniform float spread;

// Blends the texels around `at`, with nothing outside a box of `size` that begins `first_layer` in.
vec4 blended(sampler3D texels, vec3 texture_size, vec3 at, vec3 size, float first_layer) {
    vec3 inside = clamp(at, vec3(0.0), size - 1.0);
    vec3 share = max(1.0 - abs(at - inside), 0.0);
    return share.x * share.y * share.z * textureLod(texels, (inside + vec3(0.5, 0.5, first_layer + 0.5)) / texture_size, 0.0);
}

float layer_fill(vec2 at, float layer) {
    return blended(sites, volume_size, vec3(at - letter_of(layer).x / 3.0, layer), volume_size, 0.0).a;
}

float site_fill(vec3 at) {
    return mix(layer_fill(at.xy, floor(at.z)), layer_fill(at.xy, floor(at.z) + 1.0), fract(at.z));
}

// `side` is 2, 4, 8 or 16.
float block_fill(vec3 at, float side) {
    return blended(fills, fills_size, (at + 0.5) / side - 0.5, padded_size / side, padded_size.z * (1.0 - 2.0 / side)).r;
}
