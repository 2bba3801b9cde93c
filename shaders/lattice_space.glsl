// The lattice and the camera, which every step of the 3D view needs. Row 0 is the view's top.
// A site is (3q + shift, 3r + shift, layer), counted from the corner of the volume: whole numbers in floats.
// A place in the grid is the same with q and r divided by 3.

uniform sampler3D sites; // Colour; alpha is 0 for nothing, 1 for a site and a little less for a marked one.
uniform vec3 volume_size;
uniform sampler2D letters; // Per letter of the stacking word: its shift, and the leans up and down plus 1.
uniform vec2 word;         // Its length, and the letter of the volume's first layer.

uniform vec3 origin_site;
uniform mat3 site_to_rest;  // Without the spread.
uniform mat3 site_to_space; // With it.
uniform mat3 space_to_site;

uniform vec4 layer_measure; // Gives the layers above the active one, from a place in the grid.
uniform vec2 solid_layers;  // The range of those that is solid.

uniform vec2 middle_pixel;
uniform mat3 view_axes; // Right, up and forward.
uniform vec3 target;
uniform float zoom;
uniform float convergence;
uniform vec3 background;

uniform vec4 ground_plane; // Its normal and its height.
uniform vec4 ground_disc;  // Its centre and its radius.

const float never = 1e30;
const vec3 site_to_grid = vec3(1.0 / 3.0, 1.0 / 3.0, 1.0);

vec3 letter_of(float layer) {
    float index = layer + word.y;
    index -= word.x * floor((index + 0.5) / word.x);
#if defined(STACKING_FCC)
    return vec3(index, 1.0, -1.0);
#elif defined(STACKING_HCP)
    return vec3(index, vec2(1.0 - 2.0 * index));
#else
    return floor(texelFetch(letters, ivec2(index, 0), 0).xyz * 255.0 + 0.5) - vec3(0.0, 1.0, 1.0);
#endif
}

vec3 in_grid(vec3 point) { return (space_to_site * point + origin_site) * site_to_grid; }

// It starts level with the target, and `eye` is the distance along it to the eye.
struct Ray {
    vec3 start;
    vec3 direction;
    float eye;
};

Ray ray_through(vec2 pixel) {
    vec2 from_middle = (pixel - middle_pixel) / zoom;
    vec3 aside = view_axes * vec3(from_middle.x, -from_middle.y, 0.0);
    vec3 heading = view_axes[2] + aside * convergence;
    return Ray(target + aside, normalize(heading), -length(heading) / max(convergence, 1e-9));
}

// The width of a pixel, that far along a ray.
float pixel_at(float along) { return max(1.0 + along * convergence, 0.01) / zoom; }

// How far along the ray the ground is, and how strongly it shows there. From below it does not.
vec2 meet_ground(Ray ray) {
    float approach = min(dot(ground_plane.xyz, ray.direction), -1e-6);
    float along = (ground_plane.w - dot(ground_plane.xyz, ray.start)) / approach;
    float outward = distance(ray.start + ray.direction * along, ground_disc.xyz) / max(ground_disc.w, 1e-6);
    float strength = (1.0 - smoothstep(0.55, 1.0, outward)) * min(-8.0 * approach - 0.01, 1.0);
    return along > ray.eye && strength > 0.0 ? vec2(along, strength) : vec2(never, 0.0);
}
