# Warnings, sanitizers, and the tools that keep a build quick.

option(PASSLENS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "PassLens needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Name another in CXX, and configure with --fresh.")
endif()

# Clang lints and fuzzes. Left to itself it takes the system's libstdc++, which is too old.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET libgcc PARENT_PATH gcc_folder)
    string(APPEND CMAKE_CXX_FLAGS " --gcc-install-dir=${gcc_folder}")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and the scan would preprocess every file twice
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_link_options(LINKER:--as-needed)

if(PASSLENS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    # ccache handles precompiled headers only with these two relaxations.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold PASSLENS_HAS_MOLD)
if(PASSLENS_HAS_MOLD)
    set(CMAKE_LINKER_TYPE MOLD)
endif()
