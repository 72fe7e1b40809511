#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace kiln {

struct CustomShader;

/// Something that a screen filter may use without declaring it. docs/filters.md lists them all.
struct FilterInput {
    std::string_view name;
    std::string_view suppliedAs;  ///< Its name in shaders/filter/inputs.glsl.
    std::string_view uniformType; ///< Empty unless it is a uniform, which a filter may also declare itself.
};

std::span<const FilterInput> filterInputs();

/// Whether a filter's own declaration of a uniform stands for one of these.
bool isFilterInput(std::string_view type, std::string_view name);

/// A filter's shader with only the parameters that are the user's to set.
std::shared_ptr<const CustomShader> withoutFilterInputs(CustomShader shader);

} // namespace kiln
