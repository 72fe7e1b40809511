#include "logic/model/Formulas.h"

namespace kiln::logic {

Term formulaInput(std::size_t position)
{
    return {.literal = static_cast<std::int64_t>(position + 1)};
}

Term joinInputs(Operator joint, std::size_t count)
{
    if (count < 2)
        return count == 0 ? Term() : formulaInput(0);
    Term chain{.kind = Term::Kind::Chain, .operators = std::vector(count - 1, joint)};
    for (std::size_t position = 0; position < count; ++position)
        chain.parts.push_back(formulaInput(position));
    return chain;
}

std::optional<Term> fillInputs(const Term& formula, const std::function<std::optional<Term>(std::size_t)>& replace)
{
    if (!formula.isLogical()) {
        const auto* number = formula.literal.getIf<std::int64_t>();
        std::optional<Term> filled = number ? replace(*number - 1) : std::nullopt;
        if (filled)
            filled->bracketed |= formula.bracketed;
        return filled;
    }
    Term filled{.kind = formula.kind, .bracketed = formula.bracketed};
    for (const Term& part : formula.parts) {
        if (std::optional<Term> kept = fillInputs(part, replace))
            filled.parts.push_back(std::move(*kept));
    }
    if (filled.parts.empty())
        return std::nullopt;
    if (filled.kind == Term::Kind::Chain && filled.parts.size() == 1)
        return std::move(filled.parts.front());
    filled.operators.assign(std::max<std::size_t>(filled.parts.size() - 1, 1), formula.operators.front());
    return filled;
}

} // namespace kiln::logic
