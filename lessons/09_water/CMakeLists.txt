add_lesson(09_water ASSETS terrain LIBRARIES planet nlohmann_json::nlohmann_json)

# Builds readers/gdal.cpp if GDAL is here, and otherwise gdal_absent.cpp, which names the package.
if(COURSE_PLATFORM STREQUAL "native")
    find_package(GDAL CONFIG QUIET)
endif()
if(GDAL_FOUND)
    target_link_libraries(09_water_parts PUBLIC GDAL::GDAL)
    set_source_files_properties(readers/gdal_absent.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(readers/gdal.cpp "${PROJECT_SOURCE_DIR}/tests/09_water/gdal_test.cpp"
                                PROPERTIES HEADER_FILE_ONLY ON)
endif()
