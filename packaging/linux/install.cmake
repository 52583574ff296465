set(app_id org.tilewright.Tilewright)
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES linux/${app_id}.desktop DESTINATION ${share}/applications)
install(FILES linux/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES linux/mime.xml DESTINATION ${share}/mime/packages RENAME ${app_id}.xml)
install(FILES ../resources/icons/tilewright.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES linux/completion.bash DESTINATION ${share}/bash-completion/completions RENAME tilewright-cli)
install(FILES linux/completion.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _tilewright-cli)
install(CODE "
    set(program \"$<TARGET_FILE:tilewright-cli>\")
    set(work_folder \"${CMAKE_CURRENT_BINARY_DIR}\")
    set(man_folder \"${CMAKE_INSTALL_MANDIR}/man1\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/man_pages.cmake\")")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION "Paint levels as colour-coded images, turn point maps into ordered boards, and arrange
tiles by drag and drop. The command-line tool does the same conversions in a build.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The line above finds what is linked. These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libqt6svg6, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, fonts-noto-cjk")
