# A toolchain file that builds for 64-bit Windows on Debian:
#
#     cmake -B build/windows --toolchain cmake/MinGW.cmake -DKILN_MINIMAL=ON
#
# Debian has no Qt or Bullet for MinGW, so only the minimal build is possible with its packages alone.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# The other variant has no std::thread.
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GNU's archiver and linker take minutes over objects with as many sections as Kiln's, and LLVM's take seconds.
set(llvm /usr/lib/llvm-22/bin)
set(CMAKE_AR ${llvm}/llvm-ar)
set(CMAKE_RANLIB ${llvm}/llvm-ranlib)
# Debian's compiler ignores -fuse-ld.
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/lld.specs" CONTENT "*linker:\n${llvm}/ld.lld\n")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -fno-use-linker-plugin \"-specs=${CMAKE_BINARY_DIR}/lld.specs\"")

# CMake's trial builds read this file too, in folders that do not last.
get_property(isTrial GLOBAL PROPERTY IN_TRY_COMPILE)
if(isTrial)
    return()
endif()

# Libraries that are only headers suit any system, but they lie among those of Linux's C library. So they are linked
# into a prefix of their own, with what find_package() and pkg-config look for.
set(borrowed "${CMAKE_BINARY_DIR}/borrowed")
file(MAKE_DIRECTORY "${borrowed}/include")
foreach(folder CLI glm nlohmann toml++)
    file(CREATE_LINK "/usr/include/${folder}" "${borrowed}/include/${folder}" SYMBOLIC)
endforeach()
foreach(package CLI11 glm nlohmann_json)
    file(CONFIGURE OUTPUT "${borrowed}/lib/cmake/${package}/${package}Config.cmake" @ONLY CONTENT [[
add_library(@package@::@package@ INTERFACE IMPORTED)
target_include_directories(@package@::@package@ INTERFACE "@borrowed@/include")
]])
endforeach()
file(CONFIGURE OUTPUT "${borrowed}/lib/pkgconfig/tomlplusplus.pc" CONTENT [[
Name: toml++
Description: Its headers alone
Version: 3
]])

list(APPEND CMAKE_FIND_ROOT_PATH "${borrowed}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${borrowed}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig")
