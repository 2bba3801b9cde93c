include(${PROJECT_SOURCE_DIR}/cmake/Features.cmake)

# A row for each folder. Tabs are in this order, and later rows get the first chance at a click or a key.
hexscope_add_features(
    coordinates
    rotation
    storage
    lattices
    algorithms
    code

    paint
    balance
    trace
    check
    identify
    lessons
    ring_game
    help

)

file(GLOB lessons CONFIGURE_DEPENDS lessons/built_in/*.hexlesson)
hexscope_embed(hexscope_feature_lessons lessons ${lessons})
hexscope_embed(hexscope_feature_lessons ready_made_tasks ${CMAKE_CURRENT_SOURCE_DIR}/lessons/ready_made_tasks.hexlesson)
hexscope_embed(hexscope_feature_trace sample_trace ${PROJECT_SOURCE_DIR}/docs/examples/battle.jsonl)
hexscope_embed(hexscope_feature_check sample_log ${PROJECT_SOURCE_DIR}/docs/examples/tactics.jsonl)

set(manual window browser lessons code debugging traces design building maps files tables levels figures coordinates algorithms lattices command-line)
list(TRANSFORM manual REPLACE ".+" "${PROJECT_SOURCE_DIR}/docs/\\0.md")
hexscope_embed(hexscope_feature_help manual ${manual} ${PROJECT_SOURCE_DIR}/third_party/README.md)
target_compile_definitions(hexscope_feature_help PRIVATE HEXSCOPE_VERSION="${PROJECT_VERSION}")
