# What Debian's policy wants besides: compressed man pages, and a changelog.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/befall/changelog "befall (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
           "  * Version ${CPACK_PACKAGE_VERSION}. README.md says what it does.\n\n -- ${CPACK_PACKAGE_CONTACT} <>  ${now}\n")
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/befall/changelog COMMAND_ERROR_IS_FATAL ANY)
