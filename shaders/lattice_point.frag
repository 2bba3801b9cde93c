// One of the pixels over a site that is drawn as a point. It gives what lattice_trace.frag would, but for
// smooth edges. Follows lattice_space.glsl, lattice_walk.glsl, lattice_bodies.glsl and lattice_surface.glsl.

flat in vec3 drawn_site;
flat in vec4 drawn_texel;
flat in float drawn_distance;

#ifdef SPECKS

// A body of a pixel or two has no shape to find.
void main() {
    surface_color = vec4(body_color(drawn_texel, layers_above(drawn_site), vec3(0.0), vec3(0.0), 1.0), 1.0);
    surface_distance = floatBitsToUint(drawn_distance);
}

#else

void main() {
    Ray ray = ray_through(gl_FragCoord.xy);
    prepare_bodies(ray.direction);
    vec3 from_center = ray.start - center_of(drawn_site);
    float closest = -dot(from_center, ray.direction);
    Surface surface = meet_body(drawn_site, from_center + ray.direction * closest, ray.direction);
    if (surface.distance > 0.5 * never) {
        discard;
    }
    float along = closest + surface.distance;
    vec3 color = body_color(drawn_texel, layers_above(drawn_site), surface.normal, key_light(), pixel_at(along));
    write_surface(ray, Seen(vec4(color, 1.0), 1.0, 1.0, drawn_site, surface.normal, along));
}

#endif
