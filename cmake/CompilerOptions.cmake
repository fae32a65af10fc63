option(SUDOKU_WERROR "Treat compiler warnings as errors" OFF)
option(SUDOKU_UNITY_BUILD "Compile the sources of each folder as one" ON)
set(SUDOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${SUDOKU_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers $<$<BOOL:${SUDOKU_WERROR}>:-Werror>)
endif()

# GCC 12 warns falsely inside std::string's operator+ and std::optional's swap when it optimises.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(SUDOKU_SANITIZE)
    add_compile_options(-fsanitize=${SUDOKU_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SUDOKU_SANITIZE})
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH $<$<BOOL:${MSVC}>:NOMINMAX>)

# Most of the compiler's time goes to Qt's headers, so the sources of a folder are compiled as one. Names in their
# unnamed namespaces must therefore differ. Call this after the target's last source has been added.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SUDOKU_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER "folder_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
