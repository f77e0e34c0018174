# Reprise::web links a game for a page.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(reprise_web STATIC ${sources})
add_library(Reprise::web ALIAS reprise_web)
target_link_libraries(reprise_web PUBLIC reprise_host)

# They share one scope. loader.js runs as it is read, so it comes last.
set(scripts curtain display keyboard typing pointer pads sound saves network loop loader)
list(TRANSFORM scripts REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/page/\\0.js")
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
set_property(TARGET reprise_web PROPERTY INTERFACE_LINK_DEPENDS ${scripts} ${imports}
                                         ${CMAKE_CURRENT_SOURCE_DIR}/page.html.in)
list(TRANSFORM scripts PREPEND --pre-js=)
target_link_options(
  reprise_web INTERFACE ${scripts} --js-library=${imports} -sENVIRONMENT=web -sFILESYSTEM=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sMALLOC=emmalloc -sTEXTDECODER=2 -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=arguments,instantiateWasm,postRun,printErr)
