// The scene and its sky, and tracing them onto the film.
#pragma once

#include "common/runner/frame.hpp"
#include "lessons/20_path_tracer/accumulator.hpp"
#include "lessons/20_path_tracer/aim.hpp"
#include "lessons/20_path_tracer/scenery.hpp"
#include "lessons/20_path_tracer/sky_chances.hpp"
#include "lessons/20_path_tracer/steps/20j_conditions.hpp"
#include "lessons/render/film.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/split_sum_table.hpp"

class World {
public:
    World(Conditions& chosen, formats::Panorama light, std::vector<Prop> things)
        : now(chosen), sky(std::move(light)), props(std::move(things)) {}

    void load_shaders() {
        film.load_shaders();
        const Definitions needs = scenery.maps.definitions();
        program = Program("include/full_screen.vert", "20_path_tracer/steps/20j_trace.frag", {}, needs);
        traced = {};
    }

    void trace(const Frame& frame) {
        const CameraPose& pose = now.camera.pose();
        const View view{frame.size,   pose.eye,    pose.target, pose.field_of_view_degrees,
                        now.aperture, now.bounces, now.sampling};
        if (std::exchange(traced, view) != view) picture.restart(frame.size);
        program.use();
        aim(program, pose, frame.aspect());
        program.set("bounces", now.bounces);
        panorama.bind(program);
        scenery.bind(program);
        split_sum.bind(program);
        chances.bind(program);
        program.set("sampling", now.sampling);
        program.set("focus_distance", static_cast<float>(pose.distance()));
        program.set("lens_radius", now.aperture * static_cast<float>(pose.distance()));
        picture.add_rows(program, now.samples * frame.size.y);
    }

    void show(const Frame& frame) { film.show(frame, picture.mean()); }

    int samples() const { return picture.samples(); }

private:
    /// If any of this changes, the samples so far are of another picture.
    struct View {
        glm::ivec2 size;
        glm::dvec3 eye, target;
        double field_of_view_degrees;
        float aperture;
        int bounces;
        int sampling;

        bool operator==(const View&) const = default;
    };

    Conditions& now;
    formats::Panorama sky;
    PanoramaTexture panorama{sky};
    std::vector<Prop> props;
    Scenery scenery{props};
    SplitSumTable split_sum;
    SkyChances chances{sky};
    Film film{now.film};
    Program program;
    View traced{};
    Accumulator picture;
};
