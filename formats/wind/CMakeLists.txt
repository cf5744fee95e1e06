add_format(wind absent.cpp calendar.cpp field.cpp flows.cpp json_formats.cpp regrid.cpp regrid_curved.cpp variable.cpp
           vectors.cpp weather_file.cpp)
target_link_libraries(formats_wind PUBLIC nlohmann_json::nlohmann_json PRIVATE plain_pictures)

# optional_part(part library source...) builds the sources if the library is here; otherwise absent.cpp stands in.
# Whatever links formats_wind gets the library too, and WITH_<part> defined.
function(optional_part part library)
    find_path(${library}_INCLUDE_DIR ${library}.h PATH_SUFFIXES ${library})
    find_library(${library}_LIBRARY ${library})
    if(COURSE_PLATFORM STREQUAL "native" AND ${library}_INCLUDE_DIR AND ${library}_LIBRARY)
        target_sources(formats_wind PRIVATE ${ARGN})
        target_include_directories(formats_wind SYSTEM PUBLIC "${${library}_INCLUDE_DIR}")
        target_compile_definitions(formats_wind PUBLIC WITH_${part})
        target_link_libraries(formats_wind PUBLIC "${${library}_LIBRARY}")
    endif()
endfunction()

optional_part(grib eccodes grib.cpp)
optional_part(netcdf netcdf netcdf.cpp netcdf_array.cpp netcdf_grid.cpp netcdf_names.cpp)
optional_part(projections proj projections.cpp)
optional_part(units udunits2 units.cpp)
