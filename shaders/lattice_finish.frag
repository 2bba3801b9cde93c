// Puts the surfaces, their light, the ground and any ghost together. LIT and GHOST may be defined.
// Follows lattice_space.glsl.

uniform sampler2D surfaces;
uniform highp usampler2D distances;
uniform sampler2D ghost_surfaces;
uniform highp usampler2D ghost_distances;
uniform highp usampler2D lights;
uniform highp usampler2D ghost_lights;
uniform int light_spacing;
uniform int ghost_light_spacing;
uniform ivec2 piece_size;

uniform vec2 haze_range;
uniform vec4 hovered_ball;

uniform mat3 space_to_ground;
uniform vec2 ground_origin;
uniform bool ground_is_square;
uniform vec3 ground_line;
uniform float line_width;

out vec4 fragment;

// One sample's brightness times its weight, and that weight. It counts less the farther off its surface is.
vec2 weigh_light(uint texel, float share, float along, float tolerance) {
    float gap = min(abs(uintBitsToFloat(texel & 0xFFFFFF00u) - along) / tolerance, 1e4);
    float weight = (share + 0.01) / (1.0 + gap * gap * gap * gap);
    return weight * vec2(gap < 1e4 ? float(texel & 0xFFu) / 200.0 : 1.0, 1.0);
}

float light_at(highp usampler2D samples, int spacing, ivec2 pixel, float along) {
    vec2 place = (vec2(pixel) + 0.01) / float(spacing);
    ivec2 low = ivec2(place);
    ivec2 high = min(low + 1, piece_size / spacing);
    vec2 next = fract(place);
    float tolerance = 0.6 + 1.5 * float(spacing) * pixel_at(along);
    vec2 sum = weigh_light(texelFetch(samples, low, 0).r, (1.0 - next.x) * (1.0 - next.y), along, tolerance) +
               weigh_light(texelFetch(samples, ivec2(high.x, low.y), 0).r, next.x * (1.0 - next.y), along, tolerance) +
               weigh_light(texelFetch(samples, ivec2(low.x, high.y), 0).r, (1.0 - next.x) * next.y, along, tolerance) +
               weigh_light(texelFetch(samples, high, 0).r, next.x * next.y, along, tolerance);
    return sum.x / sum.y;
}

// Cells that would be too small give way to ones four times as wide.
float ground_lines(Ray ray, float along) {
    float pixel = pixel_at(along) * inversesqrt(max(abs(dot(ray.direction, ground_plane.xyz)), 0.02));
    float side = exp2(2.0 * clamp(ceil(0.5 * log2(12.0 * line_width / zoom)), 0.0, 6.0));
    vec2 place = ((space_to_ground * (ray.start + ray.direction * along)).xy + ground_origin) / side;
    vec2 rest = place - floor(place + 0.5);
    float outward = max(abs(rest.x), abs(rest.y));
    vec2 mend = floor(rest + 0.5 * rest.yx + 0.5);
    rest -= abs(rest.x) >= abs(rest.y) ? vec2(mend.x, 0.0) : vec2(0.0, mend.y);
    vec3 to_sides = abs(vec3(rest + 0.5 * rest.yx, 0.5 * (rest.x - rest.y)));
    outward = ground_is_square ? outward : max(to_sides.x, max(to_sides.y, to_sides.z));
    return clamp(0.5 * line_width + 0.5 - (0.5 - outward) * side / pixel, 0.0, 1.0) *
           (1.0 - smoothstep(0.1, 0.3, pixel / side));
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Ray ray = ray_through(gl_FragCoord.xy);
    vec4 solid = texelFetch(surfaces, pixel, 0);
    vec2 ground = meet_ground(ray);
#ifndef GHOST
    if (solid.a + ground.y == 0.0) {
        discard;
    }
#endif
    float to_solid = uintBitsToFloat(texelFetch(distances, pixel, 0).r);
    float along = min(solid.a > 0.0 ? to_solid : ground.x, 1e6);
    vec3 floor_color = mix(background, ground_line, 0.3 + 0.6 * ground_lines(ray, min(ground.x, 1e6)));
#ifdef LIT
    vec3 point = ray.start + ray.direction * along;
    
    float light = light_at(lights, light_spacing, pixel, along);
    floor_color *= mix(1.0, min(light, 1.0), background.g > 0.5 ? 0.5 : 1.0);
    // Sunlight is a little warm, and shade a little cool.
    solid.rgb *= light * mix(vec3(0.9, 0.97, 1.1), vec3(1.02, 1.0, 0.97), smoothstep(0.4, 1.0, light));
    solid.rgb = distance(point, hovered_ball.xyz) < hovered_ball.w ? 1.1 * solid.rgb + 0.1 * solid.a : solid.rgb;
    float depth = dot(point - target, view_axes[2]);
    solid.rgb = mix(solid.rgb, background * solid.a, 0.25 * smoothstep(haze_range.x, haze_range.y, depth));
#endif
    vec3 color = solid.rgb + (1.0 - solid.a) * mix(background, floor_color, ground.y);
#ifdef GHOST
    vec4 ghost = texelFetch(ghost_surfaces, pixel, 0);
    float to_ghost = min(uintBitsToFloat(texelFetch(ghost_distances, pixel, 0).r), 1e6);
    ghost.rgb *= 0.3 + 0.75 * light_at(ghost_lights, ghost_light_spacing, pixel, to_ghost);
    float opacity = to_ghost > to_solid + 0.05 ? 0.38 : 0.8;
    color = color * (1.0 - opacity * ghost.a) + opacity * ghost.rgb;
#endif
    fragment = vec4(color, 1.0);
}
