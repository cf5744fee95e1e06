# The tests that belong to no one lesson. add_lesson() registers those in tests/NN_name/.
add_folder_tests(common "common" common)
add_folder_tests(planet "planet" planet)
add_folder_tests(assets "assets")
add_folder_tests(docs "docs")
add_folder_tests(tools "tools")
add_subdirectory(fuzz)
add_subdirectory(runner)
add_subdirectory(shaders)
