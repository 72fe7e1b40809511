#pragma once

#include <string>
#include <vector>

namespace kiln::test {

/// Each means something to rich text, QString::arg(), a menu, a shell, a language or a command line. None has a slash,
/// so each can name a file. One that gets run leaves a file called "ran".
inline const std::vector<std::string> oddTexts{
    "<img src=x>", "<b>&amp;",   "%1 %2 %f", "$(touch ran) `touch ran`", "\"; import os; open('ran', 'w') #",
    "-rf --help",  "two\nlines",
};

} // namespace kiln::test
