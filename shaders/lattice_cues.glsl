// Ambient occlusion and a soft shadow, from how full space is at several scales.
// Figures compile this file as C++, so it keeps to what GLSL and GLM share. It needs `site_fill`, `block_fill`,
// `layer_measure`, `solid_layers`, `rest_to_grid`, `sun`, `sky`, `lamp` and `spread`.

// Layers that are cut away or faded cast no shade.
float solid_share(vec3 at, float side) {
    float above = dot(layer_measure, vec4(at, 1.0F));
    return clamp((solid_layers.y - above) / side + 0.5F, 0.0F, 1.0F) -
           clamp((solid_layers.x - above) / side + 0.5F, 0.0F, 1.0F);
}

float solid_fill(vec3 at, float side) { return block_fill(at, side) * solid_share(at, side); }

// The corners of a tetrahedron.
vec3 corner(int index) {
    float x = index == 0 || index == 1 ? 0.58F : -0.58F;
    float y = index == 0 || index == 2 ? 0.58F : -0.58F;
    return vec3(x, y, x * y / 0.58F);
}

// Away from the solid, over a few cells. The facets of the cells say little about that.
vec3 broad_normal(vec3 at, vec3 to_eye) {
    // From a groove in a thin wall, the far side would seem as open as this one.
    vec3 front = at + rest_to_grid * to_eye * 0.7F;
    vec3 near = 0.15F * to_eye;
    vec3 far = vec3(0.0F);
    float thickest = 0.0F;
    for (int i = 0; i < 8; ++i) {
        vec3 way = corner(i % 4) * (i < 4 ? 1.0F : -1.0F);
        vec3 place = front + rest_to_grid * way * 1.6F;
        near -= way * site_fill(place) * solid_share(place, 1.0F);
        float side = i < 4 ? 2.0F : 4.0F;
        float fill = solid_fill(at + rest_to_grid * way * (0.6F * side), side);
        far -= way * fill * (2.0F / side);
        thickest = max(thickest, i < 4 ? 0.0F : fill);
    }
    // Blocks blur a thin wall to one side or the other, so they count only where the solid is thick.
    return normalize(near + far * clamp(20.0F * (thickest - 0.35F), 0.0F, 4.0F));
}

// How much of the open air a place sees, along four widening cones.
float openness(vec3 at, vec3 normal) {
    float open = 0.0F;
    for (int i = 0; i < 4; ++i) {
        vec3 way = rest_to_grid * normalize(normal + 0.8F * corner(i));
        float depth = 0.0F;
        for (int level = 1; level <= 4; ++level) {
            float side = exp2(float(level));
            depth += solid_fill(at + (way + 0.3F * rest_to_grid * normal) * side, side) * (2.6F - 0.4F * float(level));
        }
        open += 0.25F * exp(-depth);
    }
    return open;
}

// How much of the sun it sees. Blocks grow with the distance, and so the shadow softens.
float sunlight(vec3 at, vec3 normal) {
    vec3 way = rest_to_grid * sun;
    vec3 from = at + rest_to_grid * normal * 0.8F;
    float depth = 0.0F;
    for (int i = 0; i < 6; ++i) {
        vec3 place = from + way * (0.7F + 0.8F * float(i));
        depth += 0.8F * site_fill(place) * solid_share(place, 1.0F);
    }
    float reached = 5.1F;
    for (int i = 0; i < 20; ++i) {
        float side = i < 8 ? 2.0F : i < 13 ? 4.0F : i < 17 ? 8.0F : 16.0F;
        depth += side * solid_fill(from + way * (reached + 0.5F * side), side);
        reached += side;
    }
    return exp(-1.8F * depth);
}

// What a surface's colour is multiplied by. `to_eye` is a unit vector.
float brightness(vec3 at, vec3 normal, vec3 to_eye, float eye_distance) {
    float open = openness(at, normal);
    float ambient = (0.06F + 0.94F * open) * (0.36F + 0.1F * dot(normal, sky) + 0.14F * max(dot(normal, to_eye), 0.0F));
    float direct = 0.7F * max(dot(normal, sun), 0.0F) * sunlight(at, normal);
    // A walker's lamp matters only where the day does not reach.
    float lamplight = lamp * (1.0F - open) * (0.35F + 0.65F * max(dot(normal, to_eye), 0.0F)) /
                      (1.0F + eye_distance * eye_distance / 40.0F);
    // A root is near enough to undoing linear light. Spread layers let it all in.
    return mix(1.0F, sqrt(ambient + direct + 1.3F * lamplight), 1.0F / (spread * spread));
}
