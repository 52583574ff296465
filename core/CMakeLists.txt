find_package(PNG REQUIRED)
find_package(GIF REQUIRED)
find_package(Threads REQUIRED)
# Debian 12's libdeflate has no CMake package.
find_path(DEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)
find_library(DEFLATE_LIBRARY NAMES deflate libdeflate REQUIRED)

tilewright_sources(sources base image legend level board tile script art export check)
add_library(tilewright_core STATIC ${sources})
set_target_properties(tilewright_core PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
target_include_directories(tilewright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(tilewright_core SYSTEM PRIVATE ${DEFLATE_INCLUDE_DIR})
target_compile_definitions(tilewright_core PUBLIC TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewright_core
    PUBLIC Qt6::Core Qt6::Gui Qt6::Concurrent Threads::Threads nlohmann_json::nlohmann_json tl::expected
    PRIVATE PNG::PNG GIF::GIF ${DEFLATE_LIBRARY})
target_precompile_headers(tilewright_core PRIVATE ${TILEWRIGHT_CORE_HEADERS})
