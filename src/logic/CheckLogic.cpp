#include "logic/CheckLogic.h"

#include "core/project/CurrentProject.h"
#include "logic/compile/Compiler.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Parser.h"
#include "logic/syntax/Printer.h"

namespace kiln {

std::vector<Error> checkLogic(std::string_view text, const Location& firstLine, const ProjectSettings* project)
{
    World world;
    World game;
    game.service<CurrentProject>().settings = project;
    logic::Runtime runtime(world, game.create("game"));
    std::vector<Error> errors = logic::compile(text, runtime)->errors;
    for (Error& error : errors)
        error.location = logic::locateLine(firstLine, error.location.line);
    return errors;
}

Result<std::string> formatLogic(std::string_view text, const Location& firstLine)
{
    const logic::Parsed parsed = logic::parse(text);
    if (parsed.errors.empty())
        return logic::print(parsed.syntax);
    const Error& first = parsed.errors.front();
    return Error{logic::locateLine(firstLine, first.location.line), first.message};
}

} // namespace kiln
