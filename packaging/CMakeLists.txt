include(GNUInstallDirs)

install(TARGETS tilewright tilewright-cli RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} BUNDLE DESTINATION .)
# The editor has these compiled in; the copies are for the command line and other readers.
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/tilewright)
install(DIRECTORY ../resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/tilewright)
install(DIRECTORY ../docs DESTINATION ${doc_folder})
install(FILES ../README.md DESTINATION ${doc_folder})
install(FILES ../LICENSE DESTINATION ${doc_folder} RENAME copyright)

set(CPACK_PACKAGE_NAME tilewright)
set(CPACK_PACKAGE_VENDOR "The Tilewright contributors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

if(CMAKE_CROSSCOMPILING)
    return() # packaging/windows gathers the files.
elseif(WIN32 OR APPLE)
    include(deploy.cmake)
else()
    include(linux/install.cmake)
endif()
include(CPack)
