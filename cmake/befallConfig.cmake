include(${CMAKE_CURRENT_LIST_DIR}/befallTargets.cmake)

if(NOT TARGET befall::befall)
    if(BUILD_SHARED_LIBS)
        add_library(befall::befall ALIAS befall::shared)
    else()
        add_library(befall::befall ALIAS befall::static)
    endif()
endif()
