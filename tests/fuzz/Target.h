#pragma once

#include "core/reflect/Value.h"

#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace kiln::fuzz {

/// One parser, with what uses its results first. libFuzzer and FuzzReplayTest both run these.
struct Target {
    std::string name;
    /// Takes any bytes, and returns whether the parser accepted them. Throws only BrokenPromise.
    bool (*run)(std::string_view bytes) = nullptr;
    /// Good inputs to start from, beside those in seeds/NAME. It is given the checkout's folder.
    StringList (*seeds)(const std::filesystem::path& root) = nullptr;
    /// For libFuzzer's dictionary.
    StringList words;
};

const std::vector<Target>& targets();

Target blendTarget();
Target codecTarget();
Target cookedTarget();
Target expressionTarget();
Target glslTarget();
Target graphTarget();
Target inputTarget();
Target linkTarget();
Target logicTarget();
Target mergeTarget();
Target packetTarget();
Target sceneTarget();
Target surfaceTarget();
Target teamTarget();

struct BrokenPromise : std::logic_error {
    using logic_error::logic_error;
};

void require(bool holds, std::string_view promise, std::string_view evidence = {});
void requireSame(std::string_view first, std::string_view second, std::string_view promise);

} // namespace kiln::fuzz
