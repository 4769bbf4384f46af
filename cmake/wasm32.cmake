# Toolchain for the page's module: clang and wasm-ld, with no C library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32)
set(CMAKE_C_COMPILER_WORKS ON)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Only features that wasm2js translates: CMakeLists.txt has the one exception. Bulk memory stands in
# for memcpy and memset. These are set outright, because the environment's CFLAGS and build type
# are meant for the host's compiler.
set(CMAKE_C_FLAGS "-mcpu=mvp -mbulk-memory -flto" CACHE STRING "" FORCE)
set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
set(CMAKE_C_FLAGS_RELEASE "-Oz" CACHE STRING "")

# wasm-ld is called directly because the clang driver would run wasm-opt without bulk memory.
# With the stack first, an overflow traps instead of overwriting data.
find_program(WASM_LD wasm-ld REQUIRED)
set(CMAKE_C_LINK_EXECUTABLE
    "${WASM_LD} --no-entry --stack-first -z stack-size=1048576 --strip-debug <OBJECTS> -o <TARGET>")
