# Runs at install time. The command-line tool's page takes its commands and flags from --help, so the two cannot disagree.

execute_process(COMMAND ${CMAKE_COMMAND} -E env TILEWRIGHT_LANGUAGE=en ${program} --help
    OUTPUT_VARIABLE summary COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+  " names "${summary}")
list(TRANSFORM names STRIP)

set(commands "")
foreach(command IN LISTS names)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env TILEWRIGHT_LANGUAGE=en ${program} ${command} --help
        OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "\n  ([^ \n][^\n]*[^ \n])  +([^\n]+)" "\n.TP\n.B \"\\1\"\n\\2" help "${help}")
    string(REGEX REPLACE "\n  ([^ \n][^\n]*)\n   +([^\n]+)" "\n.TP\n.B \"\\1\"\n\\2" help "${help}")
    string(REGEX REPLACE "\n+(Usage|Positionals|Options|Example):" "\n.PP\n\\1:" help "${help}")
    string(STRIP "${help}" help)
    string(APPEND commands ".SS ${command}\n${help}\n")
endforeach()

foreach(page tilewright.1 tilewright-cli.1)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${page}.in ${work_folder}/${page} @ONLY)
    execute_process(COMMAND gzip -9nf ${work_folder}/${page} COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(ABSOLUTE_PATH man_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE destination)
    file(INSTALL ${work_folder}/${page}.gz DESTINATION ${destination})
endforeach()
