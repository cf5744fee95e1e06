// The things that are traced.
#pragma once

#include "lessons/render/model_posed.hpp"

struct Prop {
    formats::Model model;
    glm::mat4 world_from_model{1.0f};
};

/// One of the course's models, so high, turned, and standing on the floor at that x and z.
inline Prop standing(const std::string& name, float height, glm::vec2 place, float degrees) {
    formats::Model model = with_tangents(formats::read_model(find_data("assets/models/" + name)));
    const Bounds own = posed_bounds(model, rest_pose(model));
    glm::mat4 matrix = glm::translate(glm::mat4(1.0f), {place.x, 0.0f, place.y});
    matrix = glm::rotate(matrix, glm::radians(degrees), {0.0f, 1.0f, 0.0f});
    matrix = glm::scale(matrix, glm::vec3(height / (own.high.y - own.low.y)));
    return {std::move(model), glm::translate(matrix, -glm::vec3(own.centre().x, own.low.y, own.centre().z))};
}

inline Prop painted(Prop prop, glm::vec3 colour, float metallic, float roughness) {
    for (formats::Material& material : prop.model.materials) {
        material.base_colour = glm::vec4(colour, 1.0f);
        material.metallic = metallic;
        material.roughness = roughness;
    }
    return prop;
}

inline Prop square_floor(float reach) {
    formats::Primitive square;
    square.positions = {{-reach, 0, -reach}, {-reach, 0, reach}, {reach, 0, reach}, {reach, 0, -reach}};
    square.indices = {0, 1, 2, 0, 2, 3};
    Prop floor;
    floor.model.meshes.push_back({"floor", {square}});
    floor.model.materials.emplace_back();
    floor.model.nodes.emplace_back().mesh = 0;
    return floor;
}

inline std::vector<Prop> still_life() {
    std::vector<Prop> props;
    props.push_back(painted(square_floor(6.0f), {0.16f, 0.11f, 0.08f}, 0.0f, 0.16f));
    props.push_back(standing("fox.glb", 0.8f, {0.2f, 0.3f}, -34.0f));
    props.push_back(painted(standing("ball.glb", 0.85f, {1.15f, -0.5f}, -85.0f), {1.0f, 0.62f, 0.22f}, 1.0f, 0.14f));
    props.push_back(painted(standing("ball.glb", 0.5f, {-0.68f, 1.32f}, -15.0f), {0.02f, 0.25f, 0.4f}, 0.0f, 0.1f));
    Prop& lantern = props.emplace_back(standing("lantern.glb", 1.6f, {-0.9f, -0.3f}, 12.0f));
    lantern.model.materials[0].emissive *= glm::vec3(12.0f, 7.0f, 3.0f);
    return props;
}
