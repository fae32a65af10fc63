# The plug-in that reads pictures. Linked into the programs, OpenCV and Qt PDF would slow every start.
option(SUDOKU_WITH_PICTURES "Read pictures, if OpenCV is found" ON)
find_path(OPENCV_INCLUDE_DIR opencv2/dnn/dnn.hpp PATH_SUFFIXES opencv5 opencv4)
foreach(module core imgproc dnn)
    find_library(OPENCV_${module}_LIBRARY opencv_${module})
    list(APPEND opencv_libraries ${OPENCV_${module}_LIBRARY})
endforeach()
# OpenCV 5 has moved the functions on contours into a module of their own.
if(EXISTS "${OPENCV_INCLUDE_DIR}/opencv2/geometry.hpp")
    find_library(OPENCV_geometry_LIBRARY opencv_geometry)
    list(APPEND opencv_libraries ${OPENCV_geometry_LIBRARY})
endif()
if(NOT SUDOKU_WITH_PICTURES OR NOT OPENCV_INCLUDE_DIR OR opencv_libraries MATCHES NOTFOUND)
    message(STATUS "Without OpenCV, the programs will not read pictures or PDF documents")
    return()
endif()

add_library(sudoku_pictures MODULE
    candidates.cpp
    digit_reader.cpp
    grid_finder.cpp
    grid_lines.cpp
    grid_record.cpp
    image_pages.cpp
    plugin.cpp
)
set_target_properties(sudoku_pictures PROPERTIES
    AUTOMOC ON
    CXX_VISIBILITY_PRESET hidden
    INSTALL_RPATH_USE_LINK_PATH ON
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    OUTPUT_NAME sudoku-pictures
    PREFIX ""
)
target_include_directories(sudoku_pictures SYSTEM PRIVATE ${OPENCV_INCLUDE_DIR})
target_link_libraries(sudoku_pictures PRIVATE sudoku::core Qt6::Gui ${opencv_libraries})
qt_add_resources(sudoku_pictures network PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/pictures/digits.onnx")

if(TARGET Qt6::Pdf)
    target_sources(sudoku_pictures PRIVATE pdf_pages.cpp)
    target_link_libraries(sudoku_pictures PRIVATE Qt6::Pdf)
    target_compile_definitions(sudoku_pictures PRIVATE SUDOKU_HAS_PDF)
    target_compile_definitions(sudoku_io INTERFACE SUDOKU_HAS_PDF)
    option(SUDOKU_WITH_QPDF "Read what was typed into PDF forms, if qpdf is found" ON)
    find_path(QPDF_INCLUDE_DIR qpdf/QPDF.hh)
    find_library(QPDF_LIBRARY qpdf)
    if(SUDOKU_WITH_QPDF AND QPDF_INCLUDE_DIR AND QPDF_LIBRARY)
        target_sources(sudoku_pictures PRIVATE flat_pdf.cpp)
        # Clang refuses the headers of qpdf 11.3 as C++20.
        set_source_files_properties(flat_pdf.cpp PROPERTIES
            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-std=c++17> SKIP_PRECOMPILE_HEADERS ON)
        target_include_directories(sudoku_pictures SYSTEM PRIVATE ${QPDF_INCLUDE_DIR})
        target_link_libraries(sudoku_pictures PRIVATE ${QPDF_LIBRARY})
        target_compile_definitions(sudoku_pictures PRIVATE SUDOKU_HAS_QPDF)
        target_compile_definitions(sudoku_io INTERFACE SUDOKU_HAS_QPDF)
    else()
        message(STATUS "Without qpdf, the programs will only warn of what was typed into PDF forms")
    endif()
else()
    message(STATUS "Without Qt PDF, the programs will not read PDF documents")
endif()
compile_by_folder(sudoku_pictures)

target_compile_definitions(sudoku_io INTERFACE SUDOKU_HAS_PICTURES)
add_dependencies(sudoku_io sudoku_pictures)
install(TARGETS sudoku_pictures LIBRARY DESTINATION ${plugin_folder})
