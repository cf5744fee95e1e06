find_package(Threads REQUIRED)
target_link_libraries(lesson_files PUBLIC Threads::Threads)
