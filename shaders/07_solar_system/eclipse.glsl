// The Earth and the Moon shade each other. These sizes and places are true, whatever the scale of the picture.
uniform vec4 partner;     // its centre and radius
uniform float sun_angle;  // the Sun's radius in the sky, in radians

// The share of the Sun's disc that can be seen from a place.
float uneclipsed(vec3 place, vec3 to_sun) {
    vec3 to_partner = partner.xyz - place;
    float partner_angle = partner.w / length(to_partner);
    float apart = distance(normalize(to_partner), to_sun);
    float overlap = 1.0 - smoothstep(abs(sun_angle - partner_angle), sun_angle + partner_angle, apart);
    return 1.0 - overlap * min(partner_angle * partner_angle / (sun_angle * sun_angle), 1.0);
}
