tiescope_part(tests_support USES core_project opencv Catch2::Catch2)
target_compile_definitions(tests_support PRIVATE TIESCOPE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
# Test time is spent in the engine, so test code is compiled without optimisation, which builds faster.
target_compile_options(tests_support PUBLIC -O0)
