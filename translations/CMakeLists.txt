# Found as programs, since the LinguistTools package would need all of Qt's tools installed.
set(qt_tools ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS}
    ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${qt_tools} REQUIRED)
find_program(LUPDATE NAMES lupdate lupdate-qt6 HINTS ${qt_tools} REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${source} COMMAND ${LRELEASE} -silent ${source} -qm ${catalogue} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

add_library(tilewright_translations OBJECT)
set_target_properties(tilewright_translations PROPERTIES UNITY_BUILD OFF)
target_link_libraries(tilewright_translations PRIVATE Qt6::Core)
qt_add_resources(tilewright_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues})

# Brings the .ts files in line with the code. English holds only the plurals.
set(scan ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic similartext -I . app core ui)
list(FILTER sources EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND ${scan} -ts ${sources}
    COMMAND ${scan} -pluralonly -ts translations/tilewright_en.ts)
