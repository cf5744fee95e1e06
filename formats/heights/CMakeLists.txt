# The grid is a library of its own, so that a lesson which needs no more does not wait for GDAL.
add_library(formats_height_grid STATIC height_grid.cpp)
target_link_libraries(formats_height_grid PUBLIC basics)

add_format(heights heights.cpp raster.cpp survey.cpp)
target_link_libraries(formats_heights PUBLIC formats_height_grid PRIVATE nlohmann_json::nlohmann_json)

if(COURSE_PLATFORM STREQUAL "native")
    find_package(GDAL CONFIG QUIET GLOBAL)  # global, for learners' own readers
endif()
if(TARGET GDAL::GDAL)
    target_sources(formats_heights PRIVATE gdal.cpp gdal_band.cpp gdal_units.cpp)
    target_link_libraries(formats_heights PRIVATE GDAL::GDAL)
else()
    target_sources(formats_heights PRIVATE gdal_absent.cpp)
endif()

if(COURSE_TESTS)
    # The tests borrow the shape of the Earth, as a lesson does.
    target_sources(formats_heights_test PRIVATE "${PROJECT_SOURCE_DIR}/lessons/planet/geodesy.cpp")
    target_link_libraries(formats_heights_test PRIVATE $<TARGET_NAME_IF_EXISTS:GDAL::GDAL>)
    if(NOT TARGET GDAL::GDAL)
        set_source_files_properties("${PROJECT_SOURCE_DIR}/tests/formats_heights/gdal_test.cpp"
                                    PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endif()
