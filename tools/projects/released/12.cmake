if(NOT TARGET box2d::box2d)
    find_package(box2d 2.4.1...<3 CONFIG REQUIRED)
endif()
target_link_libraries(lesson_files PUBLIC box2d::box2d)
