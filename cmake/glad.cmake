# glad finds OpenGL's functions at run time. --debug wraps each one in the hooks that the diagnostics use.
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
    OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
    COMMAND "${COURSE_PYTHON}" -m glad --quiet --reproducible --merge --api gl:core=4.3,gles2=3.0
            --extensions GL_EXT_texture_filter_anisotropic --out-path "${glad_folder}" c --debug
    COMMENT "Generating glad"
    VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h")
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
