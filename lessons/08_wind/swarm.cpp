#include "lessons/08_wind/swarm.hpp"

#include "lessons/08_wind/view_uniforms.hpp"

namespace {

GlBuffer make_buffer(int particle_count) {
    GlBuffer buffer;
    glGenBuffers(1, buffer.put());
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(sizeof(glm::vec2)) * std::max(particle_count, 1), nullptr,
                 GL_DYNAMIC_COPY);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    return buffer;
}

}  // namespace

Swarm::Swarm(Kind kind, Method method, Projection projection) : method(method) {
    const std::string definitions =
        projection_definition(projection) + (kind == Kind::streaks ? "#define STREAKS 1\n" : "#define STREAKS 0\n");
    if (method == Method::compute) {
        program = Program("08_wind/particles.comp", Definitions{definitions});
        glGenTextures(1, buffer_as_image.put());
    } else {
        program = Program("08_wind/points.vert", "08_wind/points.frag", {"moved"}, Definitions{definitions});
        glGenVertexArrays(1, vertex_array.put());
    }
}

void Swarm::resize(int particle_count, glm::ivec2 frame_size) {
    if (target.size() != frame_size) {
        target = method == Method::compute ? Framebuffer(frame_size, GL_R32F, GL_NONE, {GL_NEAREST})
                                           : Framebuffer(frame_size, GL_NONE, GL_DEPTH_COMPONENT32F);
    }
    if (particle_count == count && newest != 0) return;
    count = particle_count;
    newest = make_buffer(count);
    if (method == Method::compute) {
        glBindTexture(GL_TEXTURE_BUFFER, buffer_as_image);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32F, newest);
    } else {
        spare = make_buffer(count);
    }
}

void Swarm::clear_stamps() {
    const glm::vec4 long_ago(0.0f);
    target.bind();
    glClearBufferfv(method == Method::compute ? GL_COLOR : GL_DEPTH, 0, &long_ago.x);
}

Program& Swarm::begin() {
    program.use();
    program.set("count", count);
    if (method == Method::points) {
        target.bind();
        if (!context.es) glEnable(GL_PROGRAM_POINT_SIZE);
        program.set("frame_size", glm::vec2(target.size()));
    }
    return program;
}

void Swarm::step() {
    if (count > 0) method == Method::compute ? step_by_compute() : step_by_points();
}

void Swarm::step_by_points() {
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, newest);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, spare);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GREATER);  // the latest stamp wins
    glBeginTransformFeedback(GL_POINTS);
    const int batch = context.point_batch(count);
    for (int first = 0; first < count; first += batch) {
        if (first > 0) glFlush();
        glDrawArrays(GL_POINTS, first, std::min(batch, count - first));
    }
    glEndTransformFeedback();
    glDisable(GL_DEPTH_TEST);

    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    std::swap(newest, spare);
}

void Swarm::step_by_compute() {
    glBindImageTexture(0, buffer_as_image, 0, GL_FALSE, 0, GL_READ_WRITE, GL_RG32F);
    glBindImageTexture(1, target.colour, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    glDispatchCompute((count + 255) / 256, 1, 1);
    // OpenGL does not wait for a shader's own writes to memory unless it is told who will use them next.
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
}
