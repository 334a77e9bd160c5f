# Runs lupdate over the sources. It writes every text to WORK/faro.ts, for a new translation to start
# from, and brings the files listed in TRANSLATIONS up to date.
#
# Core has no Qt, and writes message("…") where the rest writes tr("…"). So lupdate reads a copy of
# the sources in which each such text is marked in Qt's own way, under the context "Message". One
# that has "(s)" is marked as having plural forms.
file(REMOVE_RECURSE ${WORK})
file(GLOB_RECURSE files RELATIVE ${SOURCE} ${SOURCE}/core/*.cpp ${SOURCE}/core/*.h ${SOURCE}/ui/*.cpp ${SOURCE}/ui/*.h)
foreach(file IN LISTS files)
    file(READ ${SOURCE}/${file} code)
    string(REGEX REPLACE "message\\([ \n]*((\"[^\"]*\"[ \n]*)+)" "(QT_TRANSLATE_NOOP(\"Message\", \\1)" code "${code}")
    string(REGEX REPLACE "QT_TRANSLATE_NOOP(\\(\"Message\", (\"[^\"]*\"[ \n]*)*\"[^\"]*\\(s\\))" "QT_TRANSLATE_N_NOOP\\1" code "${code}")
    file(WRITE ${WORK}/${file} "${code}")
endforeach()

# The lessons' titles and sentences are marked likewise, under the context "Lesson".
file(GLOB lessons RELATIVE ${SOURCE}/resources ${SOURCE}/resources/lessons/*.faro)
foreach(file IN LISTS lessons)
    file(READ ${SOURCE}/resources/${file} data)
    string(REGEX REPLACE "\"(title|sentence)\": (\"[^\"]*\")" "QT_TRANSLATE_NOOP(\"Lesson\", \\2)" data "${data}")
    file(WRITE ${WORK}/ui/${file}.cpp "${data}")
endforeach()

function(run_lupdate)
    execute_process(COMMAND_ERROR_IS_FATAL ANY ERROR_VARIABLE warnings COMMAND ${LUPDATE} -silent -locations none -no-obsolete
        -I ${WORK}/ui/figures -I ${WORK}/ui/model -I ${WORK}/ui/widgets ${WORK}/core ${WORK}/ui ${ARGN})
    # A text that lupdate warns of is filed under the wrong context, and would stay English.
    if(warnings)
        message(FATAL_ERROR "${warnings}")
    endif()
endfunction()

run_lupdate(-ts ${WORK}/faro.ts)
foreach(translation IN LISTS TRANSLATIONS)
    if(translation MATCHES "_en\\.ts$") # The sources are English, but for their plural forms.
        run_lupdate(-pluralonly -ts ${translation})
    else()
        run_lupdate(-ts ${translation})
    endif()
endforeach()
