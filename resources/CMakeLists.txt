# Compiled into the editor, so that it finds its icons, examples and manual wherever it is installed.
# A library of their own keeps a new icon from recompiling the editor.
add_library(tilewright_resources OBJECT)
set_target_properties(tilewright_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(tilewright_resources PRIVATE Qt6::Core)

foreach(name icons examples thumbnails)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    if(name STREQUAL icons AND TILEWRIGHT_DRAWN_ICONS)
        set(folder ${TILEWRIGHT_DRAWN_ICONS})
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    qt_add_resources(tilewright_resources ${name} PREFIX /${name} BASE ${folder} FILES ${files})
endforeach()

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(tilewright_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${manual})
