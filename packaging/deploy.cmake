# Windows and macOS packages carry Qt and the image libraries with them.

if(APPLE)
    set(CPACK_GENERATOR DragNDrop)
    set_target_properties(tilewright PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME Tilewright
        MACOSX_BUNDLE_GUI_IDENTIFIER org.tilewright.Tilewright
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    # Inside the bundle, the command-line tool shares the editor's copy of Qt.
    set(editor tilewright.app)
    set(command_line tilewright.app/Contents/MacOS/tilewright-cli)
    install(TARGETS tilewright-cli RUNTIME DESTINATION tilewright.app/Contents/MacOS)
else()
    set(CPACK_GENERATOR ZIP)
    set(editor ${CMAKE_INSTALL_BINDIR}/tilewright.exe)
    set(command_line ${CMAKE_INSTALL_BINDIR}/tilewright-cli.exe)
    include(InstallRequiredSystemLibraries)
endif()

set(deploy_script ${CMAKE_CURRENT_BINARY_DIR}/deploy_qt.cmake)
file(GENERATE OUTPUT ${deploy_script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE \"${editor}\" ADDITIONAL_EXECUTABLES \"${command_line}\" GENERATE_QT_CONF)
")
install(SCRIPT ${deploy_script})
