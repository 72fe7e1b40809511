#pragma once

#include "core/reflect/Value.h"
#include "script/FunctionName.h"

#include <map>

namespace kiln::script {

/// The bricks that the rules of one function link it to, by the names that it knows them by.
struct Links {
    StringList sensors;
    StringList actuators;
};

/// The source of a new module. Each function does what the controller And would, in lines that are easy to change.
std::string skeletonOf(LanguageKind language, const std::string& module, const std::map<std::string, Links>& functions);

} // namespace kiln::script
