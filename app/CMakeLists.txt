tilewright_sources(cli_sources cli)
add_executable(tilewright-cli ${cli_sources})
set_target_properties(tilewright-cli PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(tilewright-cli PRIVATE tilewright_core tilewright_translations CLI11::CLI11)
target_precompile_headers(tilewright-cli PRIVATE ${TILEWRIGHT_CORE_HEADERS} <CLI/CLI.hpp>)

add_executable(tilewright WIN32 MACOSX_BUNDLE editor_main.cpp)
target_link_libraries(tilewright PRIVATE tilewright_ui tilewright_resources tilewright_translations)
