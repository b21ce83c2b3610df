# The component "editor" makes the .deb, and "sdk" the archive for a game's programmers.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/befall)

install(TARGETS befall befall-editor RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} BUNDLE DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples schemas DESTINATION ${data}/befall PATTERN .befall EXCLUDE)
install(FILES befall-editor.desktop DESTINATION ${data}/applications)
install(FILES befall.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES app.befall.editor.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES befall.1 befall-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES befall.bash DESTINATION ${data}/bash-completion/completions RENAME befall)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/qml/fonts/LICENSE DESTINATION ${docs} RENAME LICENSE-fonts)
install(FILES ${PROJECT_SOURCE_DIR}/qml/icons/LICENSE DESTINATION ${docs} RENAME LICENSE-icons)
foreach(component editor sdk)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md
            ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md LICENSE-json DESTINATION ${docs}
            COMPONENT ${component})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs} COMPONENT ${component})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/games ${PROJECT_SOURCE_DIR}/runtime/dart DESTINATION ${data}/befall COMPONENT sdk
        PATTERN .dart_tool EXCLUDE PATTERN pubspec.lock EXCLUDE)

# Nothing links QML modules, plugins or programs, so dpkg-shlibdeps cannot find these.
file(STRINGS debian-packages.txt lines REGEX "^build ")
string(REGEX MATCHALL "qml6-module-[a-z-]+" needed "${lines}")
list(APPEND needed libqt6svg6 qt6-qpa-plugins qt6-translations-l10n libgl1-mesa-dri graphviz)
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/ByGenerator.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME befall)
set(CPACK_PACKAGE_CONTACT "The Befall authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Editor for the random and choice events of turn-based games")
set(CPACK_PACKAGE_DESCRIPTION "Build events as cards and forms, play them at once, forecast what they do to
the game, translate them, and export a pack that the game plays.")
set(CPACK_PACKAGE_FILE_NAME befall-sdk-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_BEFALL_BUILD ${PROJECT_BINARY_DIR})
include(CPack)
