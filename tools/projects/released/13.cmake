# formats_routes is what finds libcsv.
target_link_libraries(lesson_files PUBLIC formats_routes csv)
