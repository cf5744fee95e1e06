// Names the mistakes in shaders that compile and link, and then draw black or nothing. The diagnostics' hooks call
// these.
#pragma once

#include "common/gl.hpp"

void on_program_linked(GLuint program);
void on_program_used(GLuint program);
void on_program_deleted(GLuint program);
void on_uniform_located(GLuint program, const char* name, GLint location);
/// A program of 0 means the one in use.
void on_uniform_set(GLuint program, GLint location);
/// Before a draw call, or the dispatch of a compute shader.
void on_program_run();

/// At the end of a frame, for each program that first ran in it.
void warn_of_unset_uniforms();
