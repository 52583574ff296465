# Compiled into the editor, so that it finds its icons, examples and manual wherever it is installed.
# A library of their own keeps a new icon from recompiling the editor.
add_library(tilewright_resources OBJECT)
set_target_properties(tilewright_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(tilewright_resources PRIVATE Qt6::Core)

foreach(folder icons examples thumbnails)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
    if(files)
        qt_add_resources(tilewright_resources ${folder} PREFIX / FILES ${files})
    endif()
endforeach()

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(tilewright_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${manual})
