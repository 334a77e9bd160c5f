# Builds core with Qt out of reach, installs it, and builds and runs a program against it.
function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${WORK}/prefix ${WORK}/outside)
run(${CMAKE_COMMAND} -S ${SOURCE} -B ${WORK}/core -G ${GENERATOR} --no-warn-unused-cli
    -DFARO_CORE_ONLY=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_BUILD_TYPE=None
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
run(${CMAKE_COMMAND} --build ${WORK}/core)
run(${CMAKE_COMMAND} --install ${WORK}/core --prefix ${WORK}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE}/tests/package -B ${WORK}/outside -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${WORK}/prefix)
run(${CMAKE_COMMAND} --build ${WORK}/outside)
run(${WORK}/outside/outside)
if(NOT output STREQUAL "1a2b3c4d 52\n")
    message(FATAL_ERROR "The outside program printed: ${output}")
endif()
