// Where a point is among the waves.
uniform mat3 anchor_axes;   // east, up and south, at a fixed place near the eye
uniform float above_water;  // the eye's height, in metres

vec2 sea_xz(vec3 metres_from_eye) {
    return (metres_from_eye * anchor_axes).xz;
}
