add_executable(befall-bench EXCLUDE_FROM_ALL turn_bench.cpp)
target_link_libraries(befall-bench PRIVATE befall_runtime befall_options)
