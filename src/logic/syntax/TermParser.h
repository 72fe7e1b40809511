#pragma once

#include "logic/syntax/Syntax.h"

namespace kiln::logic {

class TokenReader;

/// Reads one expression. Its depth is limited, so whatever walks a Term may recurse.
Term parseTerm(TokenReader& tokens);

/// Reads `Name(...)`, where the name may be one that is an operator elsewhere, such as `And`.
Term parseCall(TokenReader& tokens);

} // namespace kiln::logic
