# The reader is built if GDAL is here. Otherwise its _absent.cpp twin is, which names the package to install.
find_package(GDAL CONFIG QUIET)
set(left_out gdal)
if(GDAL_FOUND)
    set(left_out gdal_absent)
    target_link_libraries(lesson_files PUBLIC GDAL::GDAL)
endif()
set_source_files_properties("${COURSE_PROGRAM_FOLDER}/lessons/09_water/readers/${left_out}.cpp"
                            PROPERTIES HEADER_FILE_ONLY ON)
target_link_libraries(lesson_files PUBLIC nlohmann_json::nlohmann_json)
