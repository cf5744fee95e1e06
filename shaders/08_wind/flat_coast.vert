// A grey coast on the flat map.
layout(location = 0) in vec2 lon_lat_degrees;
uniform vec2 map_scale;
out vec3 light;

void main() {
    light = vec3(0.16);
    gl_Position = vec4(map_scale * lon_lat_degrees / vec2(180.0, 90.0), 0.0, 1.0);
}
