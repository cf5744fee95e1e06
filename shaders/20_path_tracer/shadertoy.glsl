// What a Shadertoy-style shader expects to find, and the main that calls it.
uniform vec3 iResolution;
uniform float iTime, iTimeDelta;
uniform int iFrame;
uniform vec4 iMouse;
out vec4 shadertoy_pixel;

void mainImage(out vec4 colour, in vec2 place);

void main() {
    vec4 colour = vec4(0.0);
    mainImage(colour, gl_FragCoord.xy);
    shadertoy_pixel = vec4(colour.rgb, 1.0);
}
