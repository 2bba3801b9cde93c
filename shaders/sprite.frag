// Magnified texels stay square, and blend only across the one pixel where they meet.

uniform sampler2D atlas; // Colours are multiplied by their alpha.
uniform float texel_size;

in vec2 texel;
flat in float sharpness;
flat in vec4 tint;

out vec4 fragment;

void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 place = seam + clamp((texel - seam) * sharpness, -0.5, 0.5);
    fragment = textureLod(atlas, place * texel_size, 0.0) * tint;
}
