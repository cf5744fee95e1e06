if(NOT TARGET box2d::box2d)
    foreach(extra IN ITEMS UNIT_TESTS TESTBED)
        set(BOX2D_BUILD_${extra} OFF CACHE BOOL "")
    endforeach()
    find_or_fetch(box2d erincatto/box2d v2.4.1 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
                  2.4.1...<3)  # version 3 has another API
    if(NOT TARGET box2d::box2d)
        add_library(box2d::box2d ALIAS box2d)
    endif()
endif()

add_lesson(12_gravity_gallery
    ASSETS photos planets/earth.jpg planets/jupiter.jpg planets/mars.jpg
    LIBRARIES box2d::box2d formats_pictures render)
