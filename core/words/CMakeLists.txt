find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibXml2 REQUIRED)
find_library(CLD2_LIBRARY cld2 REQUIRED)

tiescope_part(core_words USES core_export PRIVATE ICU::uc LibXml2::LibXml2 ${CLD2_LIBRARY})

file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/words/*/*.txt)
qt_add_resources(core_words words PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lists})
