// libFuzzer's way in. The build makes one program for each TARGET.
#include <cstdint>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    arcade::fuzz::TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
