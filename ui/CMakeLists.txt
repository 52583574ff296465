tilewright_sources(sources .)
add_library(tilewright_ui STATIC ${sources})
set_target_properties(tilewright_ui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
target_link_libraries(tilewright_ui PUBLIC tilewright_core Qt6::Concurrent Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
target_precompile_headers(tilewright_ui PRIVATE ${TILEWRIGHT_CORE_HEADERS} <QtWidgets>)
# The window spends its time in Qt and in the library, so more optimising would only slow the build.
target_compile_options(tilewright_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
