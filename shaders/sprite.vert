// The corners of tile pictures. Row 0 is the view's top.

layout(location = 0) in vec2 pixel;
layout(location = 1) in vec3 atlas_place; // In texels; z is the pixels per texel, or 1 if that is less.
layout(location = 2) in vec4 straight_tint;

uniform vec2 half_viewport;

out vec2 texel;
flat out float sharpness;
flat out vec4 tint;

void main() {
    gl_Position = vec4(pixel / half_viewport, 0.0, 1.0);
    texel = atlas_place.xy;
    sharpness = atlas_place.z;
    tint = vec4(straight_tint.rgb * straight_tint.a, straight_tint.a);
}
