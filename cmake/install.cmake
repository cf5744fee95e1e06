# An installed tree can be moved: the programs in bin/ look for their files in ../share/point-to-planet/.
install(DIRECTORY shaders assets "${PROJECT_BINARY_DIR}/assets" DESTINATION share/point-to-planet
        REGEX "/(derivation|derive\\.py|__pycache__)$" EXCLUDE)
install(FILES LICENSE DESTINATION share/point-to-planet)

set(CPACK_GENERATOR "TGZ")
set(CPACK_PACKAGE_NAME "point-to-planet")
include(CPack)
