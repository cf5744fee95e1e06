#include "lessons/10_lights_and_shadows/studio.hpp"

#include "lessons/10_lights_and_shadows/shapes.hpp"

Studio::Studio() {
    const auto add = [&](Mesh mesh, const glm::mat4& where, glm::vec3 colour) {
        props.push_back({"", &meshes.emplace_back(std::move(mesh)), where, {Material::lambert, colour}});
    };
    add(make_pear(), placed({0.0f, 0.0f, 0.04f}), {0.5f, 0.55f, 0.05f});
    add(make_stalk(), placed({0.0f, 0.0f, 0.04f}), {0.1f, 0.05f, 0.02f});
    add(make_ball(40), placed({0.13f, 0.04f, 0.0f}, 0.0f, 0.0f, glm::vec3(0.04f)), {0.8f, 0.17f, 0.04f});
    add(make_block({0.1f, 0.13f, 0.004f}, 0.0f), placed({-0.17f, 0.065f, 0.02f}, 55.0f), {0.7f, 0.66f, 0.58f});
    add(make_block({1.4f, 0.02f, 0.8f}, 0.0f), placed({0.0f, -0.01f, 0.1f}), {0.42f, 0.3f, 0.2f});
    add(make_block({1.4f, 0.5f, 0.02f}, 0.0f), placed({0.0f, 0.23f, -0.26f}), {0.12f, 0.22f, 0.25f});
}

void Studio::draw(Program& program, const Frame& frame, const OrbitCamera& camera) const {
    begin_picture(program, frame, camera);
    for (const Prop& prop : props) prop.draw(program);
}

void begin_picture(Program& program, const Frame& frame, const OrbitCamera& camera) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program.set("clip_from_world", camera.clip_from_view(frame, 0.05, 8.0) * camera.view_from_world());
}
