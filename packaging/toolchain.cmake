# Compiler flags and build accelerators shared by every target.

if(WIN32)
    enable_language(RC)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /fp:precise)
else()
    # Designated initialisers leave defaulted fields out on purpose. Fused multiply-add would make rendered
    # pixels and routes differ between processors.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    if(TILEWRIGHT_WERROR)
        add_compile_options(-Werror)
    endif()
    if(TILEWRIGHT_SANITIZE)
        add_compile_options(-fsanitize=${TILEWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_link_options(-fsanitize=${TILEWRIGHT_SANITIZE})
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache only caches files that use a precompiled header under these settings.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options(-fpch-preprocess)
    endif()
endif()

# Sets `result` to the C++ files under the given folders of the current directory.
function(tilewright_sources result)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    # A unity build compiles each folder as one unit, so file-local names must differ within a folder.
    foreach(file IN LISTS files)
        get_filename_component(folder ${file} DIRECTORY)
        file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

set(TILEWRIGHT_CORE_HEADERS
    <algorithm> <array> <atomic> <cmath> <functional> <map> <memory> <mutex> <optional> <span> <string> <thread>
    <unordered_map> <variant> <vector> <QtCore> <QColor> <QImage> <QPainter> <nlohmann/json.hpp> <tl/expected.hpp>)
