# The Python that generates glad and runs the tests. A machine often has several, so take the first that has glad.
function(has_glad result candidate)
    execute_process(COMMAND "${candidate}" -c "import glad.generator.c" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

find_program(COURSE_PYTHON NAMES python3 python NAMES_PER_DIR VALIDATOR has_glad NO_CMAKE_FIND_ROOT_PATH)
if(NOT COURSE_PYTHON)
    message(FATAL_ERROR "No Python with glad 2 was found. Install python3-glad, or run: pip install glad2")
endif()
