find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests spend their time in the libraries, so optimising them would only slow the build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
# Each test links the whole library, which takes the default linker longer than compiling the test.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold TILEWRIGHT_HAS_MOLD)
if(TILEWRIGHT_HAS_MOLD AND NOT WIN32)
    add_link_options(-fuse-ld=mold)
endif()
# The programs reuse a library's precompiled header, which only works under the library's flags.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
if(WIN32)
    list(FILTER support_sources EXCLUDE REGEX "/faults\\.cpp$")
endif()
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC tilewright_core Qt6::Test Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
set_source_files_properties(support/scratch.cpp support/cli_process.cpp PROPERTIES COMPILE_DEFINITIONS
    "TILEWRIGHT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TILEWRIGHT_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")
target_precompile_headers(test_support PRIVATE ${TILEWRIGHT_CORE_HEADERS} <QtWidgets> <QTest> <QSignalSpy>)

file(GLOB ui_support_sources CONFIGURE_DEPENDS support/ui/*.cpp support/ui/*.h)
add_library(ui_test_support STATIC ${ui_support_sources})
target_link_libraries(ui_test_support PUBLIC test_support tilewright_ui)
target_precompile_headers(ui_test_support REUSE_FROM test_support)

# One program per file, named after its folder and file: core/json_test.cpp gives core_json_test.
function(tilewright_programs folder pattern libraries result)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/${pattern})
    set(names)
    foreach(file IN LISTS files)
        get_filename_component(stem ${file} NAME_WE)
        set(name ${folder}_${stem})
        add_executable(${name} ${file})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_link_libraries(${name} PRIVATE ${libraries})
        target_precompile_headers(${name} REUSE_FROM test_support)
        list(APPEND names ${name})
    endforeach()
    set(${result} ${names} PARENT_SCOPE)
endfunction()

tilewright_programs(core *_test.cpp test_support core_tests)
tilewright_programs(cli *_test.cpp test_support cli_tests)
target_compile_definitions(cli_install_test PRIVATE TILEWRIGHT_CMAKE="${CMAKE_COMMAND}")
target_compile_definitions(cli_translations_test PRIVATE TILEWRIGHT_LUPDATE="${LUPDATE}")
tilewright_programs(ui *_test.cpp "ui_test_support;tilewright_resources;tilewright_translations" ui_tests)
tilewright_programs(benchmarks *_benchmark.cpp "ui_test_support;tilewright_resources;tilewright_translations" benchmarks)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The linker keeps the first copy of an inline function, which must be the libraries' optimised one.
    foreach(name IN LISTS benchmarks)
        target_link_options(${name} PRIVATE
            LINKER:--whole-archive,$<TARGET_FILE:tilewright_ui>,$<TARGET_FILE:tilewright_core>,--no-whole-archive)
    endforeach()
endif()
add_dependencies(cli_install_test tilewright)
foreach(name IN LISTS cli_tests ui_tests benchmarks)
    add_dependencies(${name} tilewright-cli)
endforeach()

foreach(name IN LISTS core_tests cli_tests ui_tests)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endforeach()

# What exercises the library and the command line without building the editor.
set(headless_tests ${core_tests} ${cli_tests})
list(REMOVE_ITEM headless_tests cli_install_test cli_translations_test)
set_tests_properties(${headless_tests} PROPERTIES LABELS headless)
add_custom_target(headless_tests DEPENDS ${headless_tests})
