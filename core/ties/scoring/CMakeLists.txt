tiescope_part(core_ties_scoring USES core_learn core_graph core_ties_labels)

qt_add_resources(core_ties_scoring pretrained PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/pretrained-ties.json)
