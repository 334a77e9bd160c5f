# Builds core with Qt out of reach and installs it. Then it builds and runs outside.cpp and each
# program of docs/library.md against the installed package.
function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_output program expected)
    run(${WORK}/outside/${program})
    if(NOT output STREQUAL expected)
        message(FATAL_ERROR "${program} printed:\n${output}and not:\n${expected}")
    endif()
endfunction()

file(REMOVE_RECURSE ${WORK}/prefix ${WORK}/outside ${WORK}/examples)

# Each block of C++ is a program, and the block of text after it is what that program prints.
file(READ ${SOURCE}/docs/library.md page)
set(count 0)
while(page MATCHES "```cpp\n([^`]*)```\n\n```text\n([^`]*)```(.*)")
    math(EXPR count "${count} + 1")
    file(WRITE ${WORK}/examples/example_${count}.cpp "${CMAKE_MATCH_1}")
    set(expected_${count} "${CMAKE_MATCH_2}")
    set(page "${CMAKE_MATCH_3}")
endwhile()
file(STRINGS ${SOURCE}/docs/library.md blocks REGEX "^```cpp")
list(LENGTH blocks block_count)
if(count EQUAL 0 OR NOT count EQUAL block_count)
    message(FATAL_ERROR "Only ${count} of ${block_count} programs are followed by their output.")
endif()

run(${CMAKE_COMMAND} -S ${SOURCE} -B ${WORK}/core -G ${GENERATOR} --no-warn-unused-cli
    -DFARO_CORE_ONLY=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_BUILD_TYPE=None
    -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
run(${CMAKE_COMMAND} --build ${WORK}/core)
run(${CMAKE_COMMAND} --install ${WORK}/core --prefix ${WORK}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE}/tests/package -B ${WORK}/outside -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${WORK}/prefix -DEXAMPLES=${WORK}/examples)
run(${CMAKE_COMMAND} --build ${WORK}/outside)

expect_output(outside "1a2b3c4d 52\n")
foreach(number RANGE 1 ${count})
    expect_output(example_${number} "${expected_${number}}")
endforeach()
