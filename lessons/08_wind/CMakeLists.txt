add_lesson(08_wind ASSETS wind maps LIBRARIES planet nlohmann_json::nlohmann_json)

# Builds readers/<format>.cpp if its library is here, and otherwise <format>_absent.cpp, which names the package.
function(optional_reader format library)
    find_path(${library}_INCLUDE_DIR ${library}.h)
    find_library(${library}_LIBRARY ${library})
    set(left_out readers/${format}.cpp)
    if(COURSE_PLATFORM STREQUAL "native" AND ${library}_INCLUDE_DIR AND ${library}_LIBRARY)
        set(left_out readers/${format}_absent.cpp)
        target_include_directories(08_wind_parts SYSTEM PUBLIC "${${library}_INCLUDE_DIR}")
        target_compile_definitions(08_wind_parts INTERFACE WITH_${format})  # for the tests
        target_link_libraries(08_wind_parts PUBLIC "${${library}_LIBRARY}")
    endif()
    set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

optional_reader(grib eccodes)
optional_reader(netcdf netcdf)
