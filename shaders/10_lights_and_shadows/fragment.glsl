// What each fragment shader that lights a prop is handed, and hands on.
in vec3 position;
in vec3 blended_normal;
in vec2 uv;
out vec4 pixel;
