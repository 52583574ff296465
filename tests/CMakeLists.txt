find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests spend their time in the libraries, so optimising them would only slow the build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC tilewright_core Qt6::Test Qt6::Widgets)
set_source_files_properties(support/scratch.cpp support/cli_process.cpp PROPERTIES COMPILE_DEFINITIONS
    "TILEWRIGHT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TILEWRIGHT_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")
target_precompile_headers(test_support PRIVATE ${TILEWRIGHT_CORE_HEADERS} <QtWidgets> <QTest> <QSignalSpy>)

# One program per file, named after its folder and file: core/json_test.cpp gives core_json_test.
function(tilewright_programs folder pattern library result)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/${pattern})
    set(names)
    foreach(file IN LISTS files)
        get_filename_component(stem ${file} NAME_WE)
        set(name ${folder}_${stem})
        add_executable(${name} ${file})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_link_libraries(${name} PRIVATE ${library})
        target_precompile_headers(${name} REUSE_FROM ${library})
        list(APPEND names ${name})
    endforeach()
    set(${result} ${names} PARENT_SCOPE)
endfunction()

tilewright_programs(core *_test.cpp test_support core_tests)
tilewright_programs(cli *_test.cpp test_support cli_tests)
foreach(name IN LISTS cli_tests)
    add_dependencies(${name} tilewright-cli)
endforeach()

foreach(name IN LISTS core_tests cli_tests)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endforeach()
