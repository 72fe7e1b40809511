#pragma once

#include "import/legacy/assets/Allowance.h"
#include "import/legacy/assets/action/Actions.h"
#include "import/legacy/assets/material/Finishes.h"

namespace kiln::legacy::assets {

/// What the making of all models and clips shares.
struct Workshop {
    explicit Workshop(Conversion& shared) : conversion(shared), images(shared), finishes(shared, images) {}

    /// They are read when first needed, by when the game's objects are known.
    Actions& actions() { return m_actions ? *m_actions : m_actions.emplace(conversion); }

    Conversion& conversion;
    Images images;
    Finishes finishes;

    // Each is several seconds of work.
    Allowance growth{40'000'000};         ///< For modifiers, as Polygons::cost() counts.
    Allowance sampling{40'000'000};       ///< Evaluations of curves.
    Allowance clipping{100'000'000'000U}; ///< For cutting up polygons: the cube of their corners, for each.

private:
    std::optional<Actions> m_actions;
};

} // namespace kiln::legacy::assets
