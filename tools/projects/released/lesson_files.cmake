# The lesson's files are a library, so that the linker takes only those that are used.
set(lesson_sources ${sources})
list(FILTER lesson_sources INCLUDE REGEX "/lessons/@lesson@_[a-z_]+/(readers/)?[^/]+$")
list(REMOVE_ITEM sources ${lesson_sources})
set_property(TARGET @target@ PROPERTY SOURCES ${sources})
add_library(lesson_files STATIC ${lesson_sources})
target_link_libraries(lesson_files PUBLIC @libraries@)
course_program(lesson_files)
target_link_libraries(@target@ PRIVATE lesson_files)
