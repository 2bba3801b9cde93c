// The light on the surfaces and the ground, at one pixel in every few. A texel has the distance of that
// surface, with the brightness in place of its last 8 bits.
// Follows lattice_space.glsl, lattice_fill.glsl and lattice_cues.glsl.

uniform highp usampler2D distances;
uniform int light_spacing;
uniform ivec2 piece_size;
uniform float contact; // How much bodies shade the creases between them.

out uint light;

void main() {
    ivec2 pixel = min(ivec2(gl_FragCoord.xy) * light_spacing, piece_size - 1);
    Ray ray = ray_through(vec2(pixel) + 0.5);
    float to_solid = uintBitsToFloat(texelFetch(distances, pixel, 0).r);
    float along = to_solid < never ? to_solid : meet_ground(ray).x;
    if (along >= never) {
        discard;
    }
    vec3 at = in_grid(ray.start + ray.direction * along);
    vec3 normal = to_solid < never ? broad_normal(at, -ray.direction) : sky;
    float level = brightness(at, normal, -ray.direction, along - ray.eye);
    // Small bodies' creases would fall between the pixels that are worked out.
    float crease = smoothstep(0.45, 1.1, site_fill(at) * solid_share(at, 1.0));
    level *= 1.0 - 0.4 * contact * crease * (1.0 - smoothstep(0.04, 0.14, pixel_at(along)));
    light = (floatBitsToUint(along) & 0xFFFFFF00u) | uint(min(level * 200.0 + 0.5, 255.0));
}
