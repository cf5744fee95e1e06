// Coasts and borders, already projected and widened into strips by backdrop.cpp.
layout(location = 0) in vec2 clip;
layout(location = 1) in vec2 across_and_ink;
out vec2 stroke;

void main() {
    stroke = across_and_ink;
    gl_Position = vec4(clip, 0.0, 1.0);
}
