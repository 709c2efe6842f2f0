# A unity build (-DCMAKE_UNITY_BUILD=ON) compiles several source files as one. It is several times
# quicker, because the compiler reads the shared headers once for the whole group.
#
# unity_groups(TARGET FOLDER...) makes a group of the target's sources for each FOLDER. A source
# that is under two of the folders goes with the later one, and the remaining sources form one more
# group. Two files in a group must not define the same file-local name.
function(unity_groups target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    set(group others)
    foreach(folder IN LISTS ARGN)
      if(source MATCHES "^${folder}/")
        string(MAKE_C_IDENTIFIER ${folder} group)
      endif()
    endforeach()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
