find_package(GIF REQUIRED)

# For libraries that have no CMake package in Debian 12.
function(tilewright_find_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} lib${name} ${ARGN} REQUIRED)
    add_library(Found::${name} UNKNOWN IMPORTED)
    set_target_properties(Found::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
tilewright_find_library(isal isa-l/igzip_lib.h isa-l)
tilewright_find_library(webp webp/encode.h)
tilewright_find_library(zip zip.h)
tilewright_find_library(zstd zstd.h)
if(MINGW)
    # There libzip is a static library, which does not bring what it needs.
    target_link_libraries(Found::zip INTERFACE -l:libz.a)
endif()

tilewright_sources(sources .)
add_library(tilewright_core STATIC ${sources})
set_target_properties(tilewright_core PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
target_include_directories(tilewright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(tilewright_core PUBLIC TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewright_core
    PUBLIC Qt6::Core Qt6::Concurrent Qt6::Gui nlohmann_json::nlohmann_json tl::expected
    PRIVATE GIF::GIF Found::isal Found::webp Found::zip Found::zstd)
# At -O2, g++ leaves loops over rows of pixels scalar.
target_compile_options(tilewright_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
target_precompile_headers(tilewright_core PRIVATE ${TILEWRIGHT_CORE_HEADERS})
