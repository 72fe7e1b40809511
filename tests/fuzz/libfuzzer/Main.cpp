// What libFuzzer calls. It passes over arguments with two dashes, so these are ours:
//
//     --target=NAME     Without it, the names are listed.
//     --prepare=FOLDER  Writes the target's seeds/ and its dictionary there, and ends. Run it in the checkout.

#include "core/base/Text.h"
#include "fuzz/Seeds.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace {

using namespace kiln;

const fuzz::Target* chosen = nullptr;

std::string optionIn(std::span<char*> arguments, std::string_view start)
{
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(start))
            return std::string(argument.substr(start.size()));
    }
    return {};
}

void prepare(const fuzz::Target& target, const std::filesystem::path& folder)
{
    create_directories(folder / "seeds");
    int number = 0;
    for (const std::string& seed : seedsOf(target, "."))
        std::ofstream(folder / "seeds" / concat(++number), std::ios::binary) << seed;

    constexpr std::string_view digits = "0123456789abcdef";
    std::ofstream dictionary(folder / "dictionary");
    dictionary << "\"\\x00\"\n"; // libFuzzer refuses an empty one.
    for (const std::string& word : target.words) {
        dictionary << '"';
        for (const unsigned char each : word)
            dictionary << "\\x" << digits[each / 16] << digits[each % 16];
        dictionary << "\"\n";
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls them so.

extern "C" int LLVMFuzzerInitialize(int* count, char*** words)
{
    const std::span arguments(*words, *count);
    const auto found = std::ranges::find(fuzz::targets(), optionIn(arguments, "--target="), &fuzz::Target::name);
    if (found == fuzz::targets().end()) {
        for (const fuzz::Target& target : fuzz::targets())
            std::puts(target.name.c_str());
        std::exit(*count == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    chosen = &*found;
    if (const std::string folder = optionIn(arguments, "--prepare="); !folder.empty()) {
        prepare(*chosen, folder);
        std::exit(EXIT_SUCCESS);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    chosen->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
