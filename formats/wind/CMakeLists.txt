add_format(wind field.cpp json_formats.cpp regrid.cpp variable.cpp weather_file.cpp)
target_link_libraries(formats_wind PUBLIC nlohmann_json::nlohmann_json PRIVATE date::date plain_pictures)

# Builds <part>.cpp if its library is here, and otherwise <part>_absent.cpp, which names the package.
# Whatever links formats_wind gets the library too, and WITH_<part> defined.
function(optional_part part library)
    find_path(${library}_INCLUDE_DIR ${library}.h)
    find_library(${library}_LIBRARY ${library})
    if(COURSE_PLATFORM STREQUAL "native" AND ${library}_INCLUDE_DIR AND ${library}_LIBRARY)
        target_sources(formats_wind PRIVATE ${part}.cpp)
        target_include_directories(formats_wind SYSTEM PUBLIC "${${library}_INCLUDE_DIR}")
        target_compile_definitions(formats_wind INTERFACE WITH_${part})
        target_link_libraries(formats_wind PUBLIC "${${library}_LIBRARY}")
    else()
        target_sources(formats_wind PRIVATE ${part}_absent.cpp)
    endif()
endfunction()

optional_part(grib eccodes)
optional_part(netcdf netcdf)
