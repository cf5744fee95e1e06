# Parts about drawing in general, each built in a step and reused from then on.
library_sources(sources)
add_library(render STATIC ${sources})
target_link_libraries(render PUBLIC common)
