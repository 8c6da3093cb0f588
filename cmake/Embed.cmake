# Writes `output` with one {"path", "text"} initialiser for each file under `folder` that matches a
# pattern, so that an installed program needs nothing from the checkout.
function(mansuba_embed output folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  set(entries "")
  foreach(path ${paths})
    file(READ ${folder}/${path} text)
    string(APPEND entries "{\"${path}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${path})
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
endfunction()
