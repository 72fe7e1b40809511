#pragma once

#include "core/base/Result.h"

#include <nlohmann/json_fwd.hpp>

namespace kiln::shipping {

struct Job;

/// Runs a task of languages/python/_kiln_export.py, which says what each takes and gives.
Result<nlohmann::json> askPythonHelper(const std::string& task, const nlohmann::json& request, const Job& job);

} // namespace kiln::shipping
